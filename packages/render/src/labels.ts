import {
  baseRole,
  hashText,
  spanText,
  type Argument,
  type Proposition,
  type Scheme,
  type Sentence,
} from '@semrole/core';

const SCHEME_NAMES: Readonly<Record<Scheme, string>> = {
  propbank: 'PropBank',
  framenet: 'FrameNet',
};

const PALETTE_SIZE = 5;

/** A role's place in the palette, the same in every sentence and view. Modifiers have none. */
export function paletteIndex(role: string): number | undefined {
  const base = baseRole(role);
  if (base.startsWith('ARGM')) return undefined;
  return (/^ARG\d$/.test(base) ? Number(base[3]) : hashText(base) >>> 0) % PALETTE_SIZE;
}

/** Rounding never claims certainty or impossibility. */
export function percentage(probability: number): string {
  if (probability > 0 && probability < 0.005) return '<1%';
  return `${Math.min(Math.round(100 * probability), probability < 1 ? 99 : 100)}%`;
}

export function inTextOrder(given: readonly Argument[]): Argument[] {
  return given.toSorted(({ span: first }, { span: second }) => first[0] - second[0]);
}

/** The predicate's words, as in "picked … up". */
export function predicateText(sentence: Sentence, { predicate }: Proposition): string {
  return predicate.spans.map((span) => spanText(sentence, span).text).join(' … ');
}

/** The scheme, and the predicate's position if its word occurs more than once. */
export function predicateNotes(sentence: Sentence, { scheme, predicate }: Proposition): string[] {
  const word = sentence.tokens[predicate.token].text;
  const isRepeated = sentence.tokens.some(
    ({ text }, index) => text === word && index !== predicate.token,
  );
  return [
    ...(scheme ? [SCHEME_NAMES[scheme]] : []),
    ...(isRepeated ? [`word ${predicate.token + 1}`] : []),
  ];
}

/** What to say in place of an empty list, which differs from one that was never annotated. */
export function absenceNote(items: readonly unknown[] | undefined, name: string): string {
  return items ? `no ${name}` : `${name} not annotated`;
}
