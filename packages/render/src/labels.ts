import {
  failureOf,
  spanText,
  type Argument,
  type Predicate,
  type Proposition,
  type RecordError,
  type Scheme,
  type Sentence,
  type SentenceRecord,
  type Span,
} from '@semrole/core';

const SCHEME_NAMES: Readonly<Record<Scheme, string>> = {
  propbank: 'PropBank',
  framenet: 'FrameNet',
};

/** Rounding never claims certainty or impossibility. */
export function percentage(probability: number | undefined): string {
  if (probability === undefined) return '';
  if (probability > 0 && probability < 0.005) return '<1%';
  return `${Math.min(Math.round(100 * probability), probability < 1 ? 99 : 100)}%`;
}

export function inTextOrder(given: readonly Argument[]): Argument[] {
  return given.toSorted(({ span: first }, { span: second }) => first[0] - second[0]);
}

/** What is known of a role beside its name. */
export function roleNote({ gloss, core }: Argument): string {
  return [gloss, core === false && 'non-core'].filter(Boolean).join(', ');
}

/** The words of something that may be in pieces, as in "picked … up". */
export function piecesText(sentence: Sentence, spans: readonly Span[]): string {
  return spans.map((span) => spanText(sentence, span).text).join(' … ');
}

export function schemeName({ scheme }: Proposition): string | undefined {
  return scheme && SCHEME_NAMES[scheme];
}

/** The predicate's position, if its word occurs more than once. */
export function positionNote({ tokens }: Sentence, { token }: Predicate): string | undefined {
  const isRepeated = tokens.some(
    ({ text }, index) => text === tokens[token].text && index !== token,
  );
  return isRepeated ? `word ${token + 1}` : undefined;
}

/** Where a record came from, as far as it says. */
export function originNote({ id, file, line, sourceContext }: SentenceRecord): string {
  const page = sourceContext?.page;
  const place = [file, page && `page ${page}`, line !== undefined && `line ${line}`]
    .filter(Boolean)
    .join(', ');
  return [place, id === file ? '' : String(id ?? '')].filter(Boolean).join(' · ');
}

/** The error to show. A program may word its own, but a user's field of that name is none. */
export function shownError(record: SentenceRecord): RecordError | undefined {
  const { error, propositions } = record;
  return !propositions && error?.code && error.message ? error : failureOf(record);
}

/** What to say in place of an empty list, which differs from one that was never annotated. */
export function absenceNote(items: readonly unknown[] | undefined, name: string): string {
  return items ? `no ${name}` : `${name} not annotated`;
}
