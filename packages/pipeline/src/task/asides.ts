import {
  spanContains,
  type Argument,
  type DependencyTree,
  type Language,
  type Sentence,
  type Span,
} from '@semrole/core';

/** The tokens of bullets, clause numbers, timestamps and footnote marks, and those of white space. */
export function asideTokens({ text, tokens }: Sentence, language: Language): ReadonlySet<number> {
  const ranges = language.asides?.(text) ?? [];
  const found = new Set<number>();
  tokens.forEach(({ text: word, start, end }, token) => {
    if (word.trim() === '') found.add(token);
    else if (ranges.some((range) => range.start <= start && end <= range.end)) found.add(token);
  });
  return found;
}

/**
 * The arguments without asides at their edges. They are cut after decoding, since a network that
 * believes in "7.2 Neither party" may give "Neither party" no role at all.
 */
export function withoutAsides(
  decoded: Argument[],
  asides: ReadonlySet<number>,
  tree: DependencyTree,
): Argument[] {
  if (asides.size === 0) return decoded;
  const kept: Argument[] = [];
  for (const argument of decoded) {
    let [start, end] = argument.span;
    while (start < end && asides.has(start)) start++;
    while (start < end && asides.has(end - 1)) end--;
    if (start === end) continue;
    const span: Span = [start, end];
    const { head = start } = argument;
    // A later piece takes the place of a first one that was nothing but an aside.
    const base = argument.role.replace(/^C-/, '');
    const isOrphan =
      !kept.some(({ role }) => role === base) && decoded.some(({ role }) => role === base);
    kept.push({
      ...argument,
      role: isOrphan ? base : argument.role,
      span,
      head: spanContains(span, head) ? head : tree.spanHead(span),
    });
  }
  return kept;
}
