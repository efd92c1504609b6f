import type { Proposition, Span } from '@semrole/core';
import { choosePredicates, type PredicateReason } from './choose-predicates.js';
import type { Convention, ParsedMarks } from './convention.js';
import type { PlacedMark } from './place.js';

/** A predicate that was chosen for spans that had no relation to one. */
export interface ChosenPredicate {
  word: string;
  reason: PredicateReason;
  sentence: string;
}

/** Relations between two roles say only that they belong to one event. */
function linkedGroups(loose: ReadonlySet<PlacedMark>, links: ParsedMarks['links']): PlacedMark[][] {
  const groups = new Map([...loose].map((mark) => [mark, [mark]]));
  for (const { ends } of links.filter((link) => link.ends.every((end) => loose.has(end)))) {
    const joined = [...new Set(ends.flatMap((end) => groups.get(end) ?? []))];
    for (const mark of joined) groups.set(mark, joined);
  }
  return [...new Set(groups.values())];
}

/** The propositions that one sentence's marks stand for. */
export function propositionsFrom(
  parsed: ParsedMarks,
  { predicateLabels, roleOf }: Convention,
): { propositions: Proposition[]; chosen: ChosenPredicate[] } {
  const { marks, links, tree, sentence } = parsed;
  const propositions: Proposition[] = [];
  const propositionAt = (token: number, own?: PlacedMark): Proposition => {
    const known = propositions.find(({ predicate }) => predicate.token === token);
    if (known && !own) return known;
    const spans: Span[] = [own?.span ?? [token, token + 1]];
    const given = own ? structuredClone(own.predicateOf) : { arguments: [] };
    return propositions[propositions.push({ ...given, predicate: { token, spans } }) - 1];
  };
  const give = (proposition: Proposition, mark: PlacedMark, type?: string): void => {
    const argument = { role: roleOf(mark, type), span: mark.span };
    const isRepeat = proposition.arguments?.some(
      ({ role, span }) => role === argument.role && `${span}` === `${mark.span}`,
    );
    if (!isRepeat) (proposition.arguments ??= []).push(argument);
  };

  const isPredicate = (mark: PlacedMark): boolean =>
    !!mark.predicateOf || predicateLabels.includes(mark.label);
  const loose = new Set(marks.filter((mark) => !isPredicate(mark)));
  for (const mark of marks.filter(isPredicate)) {
    // A mark on "shall deliver" is of the predicate "deliver".
    const proposition = propositionAt(tree.spanHead(mark.span), mark.predicateOf && mark);
    for (const { ends, label } of links.filter((link) => link.ends.includes(mark))) {
      const other = ends.find((end) => !isPredicate(end));
      if (!other) continue;
      loose.delete(other);
      give(proposition, other, label);
    }
  }

  const groups = linkedGroups(loose, links);
  const marked = propositions.map(({ predicate }) => predicate.token);
  const events = [
    ...groups
      .filter(({ length }) => length > 1)
      .flatMap((group) => choosePredicates(parsed, group, marked, true)),
    ...choosePredicates(parsed, groups.filter(({ length }) => length === 1).flat(), marked),
  ];
  for (const { token, marks: own } of events)
    for (const mark of own) give(propositionAt(token), mark);
  return {
    propositions: propositions.sort((one, other) => one.predicate.token - other.predicate.token),
    chosen: events.map(({ token, reason }) => ({
      word: sentence.tokens[token].text,
      reason,
      sentence: sentence.text,
    })),
  };
}
