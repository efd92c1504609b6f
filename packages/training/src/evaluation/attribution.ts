import { spanText, type Argument, type Proposition, type Sentence, type Span } from '@semrole/core';
import type { PropositionComparison, ScoredArgument } from '@semrole/scoring';

/** An argument that only one side has. Its spans count the tokens of that side's sentence. */
export interface ArgumentError {
  role: string;
  span: Span;
  /** All the words that are scored, of which `span` is the first piece. */
  spans?: readonly Span[];
  /** The proposition's arguments that it is made of. */
  pieces?: readonly Argument[];
  kind: 'missed' | 'excess';
  /** The first stage that went wrong on the way to this argument. */
  stage: 'tokens' | 'parse' | 'predicate' | 'sense' | 'candidate' | 'label';
}

/** Gold against predicted for one predicate. */
export interface PropositionErrors {
  sentence: Sentence;
  /** The sentence as it was labelled, whose tokens `system` and the excess arguments count. */
  systemSentence?: Sentence;
  /** Absent for a spurious predicate. */
  gold?: Proposition;
  /** Absent for a missed one. */
  system?: Proposition;
  errors: ArgumentError[];
}

/** One labelling of a gold sentence, compared with it. */
export interface Attempt {
  gold: Sentence;
  labelled: Sentence;
  comparisons: PropositionComparison[];
}

/** The same sentence labelled again, with gold's answer in place of one stage's. */
export interface Retry extends Attempt {
  stage: 'tokens' | 'parse' | 'sense';
}

type Kind = ArgumentError['kind'];

export function hasWrongFrame({ gold, system }: PropositionComparison): boolean {
  return gold?.frame !== undefined && system !== undefined && gold.frame !== system.frame;
}

function charactersOf(sentence: Sentence, spans: readonly Span[]): string {
  return spans
    .map((span) => spanText(sentence, span))
    .map(({ start, end }) => `${start}-${end}`)
    .join(' ');
}

function predicatePlace(attempt: Attempt, { gold, system }: PropositionComparison): string {
  const { token } = ((gold ?? system) as Proposition).predicate;
  return charactersOf(gold ? attempt.gold : attempt.labelled, [[token, token + 1]]);
}

/** An excess argument that only moves, or only takes another role, is not mended. */
function isMended(
  first: Attempt,
  comparison: PropositionComparison,
  retry: Retry,
  argument: ScoredArgument,
  kind: Kind,
): boolean {
  const place = predicatePlace(first, comparison);
  const again = retry.comparisons.filter((each) => predicatePlace(retry, each) === place);
  if (kind === 'missed') {
    return !again.some(({ missed }) =>
      missed.some(({ pieces }) => pieces[0] === argument.pieces[0]),
    );
  }
  const words = charactersOf(first.labelled, argument.spans);
  const persists = ({ role, spans }: ScoredArgument): boolean =>
    role === argument.role || charactersOf(retry.labelled, spans) === words;
  return !again.some(({ excess }) => excess.some(persists));
}

/**
 * Puts each error of one predicate down to its stage. `isCandidate` says whether a gold span was on
 * offer. The tokens, the parse or the sense are blamed only if the error goes away when gold's are given.
 */
export function attributeErrors(
  attempt: Attempt,
  comparison: PropositionComparison,
  retries: readonly Retry[],
  isCandidate: (span: Span) => boolean,
): ArgumentError[] {
  const { gold, system, missed, excess } = comparison;
  const unreachable = missed.filter(({ spans }) => !spans.every(isCandidate));
  const tests = retries.filter(({ stage }) => stage !== 'sense' || hasWrongFrame(comparison));
  const stageOf = (argument: ScoredArgument, kind: Kind): ArgumentError['stage'] => {
    const mending = tests.find((retry) => isMended(attempt, comparison, retry, argument, kind));
    if (mending) return mending.stage;
    if (!gold || !system) return 'predicate';
    // With the right span missing, the labeller gives its role to the nearest wrong one.
    const lacksCandidate =
      kind === 'missed'
        ? unreachable.includes(argument)
        : unreachable.some(({ role }) => role === argument.role);
    return lacksCandidate ? 'candidate' : 'label';
  };
  const describe =
    (kind: Kind) =>
    (argument: ScoredArgument): ArgumentError => ({
      ...argument,
      span: argument.spans[0],
      kind,
      stage: stageOf(argument, kind),
    });
  return [...missed.map(describe('missed')), ...excess.map(describe('excess'))];
}
