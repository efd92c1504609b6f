import { spanContains, type DependencyTree, type Token } from '@semrole/core';
import { isVerbal } from '@semrole/frame-id';
import { bestBy, groupBy } from '../collections.js';
import type { PlacedMark } from './place.js';

export interface Parsed {
  tokens: readonly Token[];
  tree: DependencyTree;
}

/** Why a word was taken for the predicate of spans that had no relation to one. */
export type PredicateReason = 'marked' | 'governs' | 'heads';

/** The predicate of the clause whose top is this word: a verb, an adjective after "be", or else that "be". */
function predicateAt({ tokens, tree }: Parsed, token: number): number | undefined {
  const copula = tree.children[token].find((child) => tree.relations[child] === 'cop');
  if (copula !== undefined) return tokens[token].upos === 'ADJ' ? token : copula;
  return isVerbal(tokens[token]) && !/^(aux|cop)/.test(tree.relations[token]) ? token : undefined;
}

/** The nearest predicate above a span; failing that its own, as in "pay the rent"; failing that the root. */
function governorOf(
  parsed: Parsed,
  { span }: PlacedMark,
  others: ReadonlySet<number> = new Set(),
): number {
  const { heads } = parsed.tree;
  let word = parsed.tree.spanHead(span);
  const own = predicateAt(parsed, word);
  if (own !== undefined && (others.has(own) || !spanContains(span, own))) return own;
  while (heads[word] >= 0) {
    const found = predicateAt(parsed, (word = heads[word]));
    if (found !== undefined) return found;
  }
  return own ?? word;
}

/**
 * Gives each span a predicate: the nearest that was `marked`, or else the verb that it depends on.
 *
 *     [The tenant] shall [pay the rent] .         pay: one span depends on it, and it heads the other
 *     [Acme] wants to buy [the mill] .            buy: spans with different labels are one event
 *     [Acme] sells and [Bo] buys .                sells, buys: a repeated label means several events
 */
export function choosePredicates(
  parsed: Parsed,
  marks: readonly PlacedMark[],
  marked: readonly number[],
  areOneEvent: boolean = new Set(marks.map(({ label }) => label)).size === marks.length,
): { token: number; marks: PlacedMark[]; reason: PredicateReason }[] {
  const { tree } = parsed;
  const distance = ({ span }: PlacedMark, token: number): number => {
    const { up, down } = tree.path(tree.spanHead(span), token);
    return up.length + 2 * down.length;
  };
  const above = new Set(marks.map((mark) => governorOf(parsed, mark)));
  const chosen = groupBy(marks, (mark) =>
    marked.length > 0
      ? bestBy(marked, (token) => -distance(mark, token))
      : governorOf(parsed, mark, above),
  );
  const events = [...chosen].map(([token, own]) => ({ token, marks: own }));
  const isMerged = areOneEvent && marked.length === 0 && events.length > 1;
  const main = bestBy(
    events,
    (each) => each.marks.length + tree.depths[each.token] / tree.depths.length,
  );
  return (isMerged ? [{ token: main.token, marks: [...marks] }] : events).map((event) => {
    const isInside = event.marks.some(({ span }) => spanContains(span, event.token));
    return { ...event, reason: marked.length > 0 ? 'marked' : isInside ? 'heads' : 'governs' };
  });
}
