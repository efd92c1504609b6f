import type { Proposition, Sentence, Span } from '@semrole/core';
import type { PropositionComparison, ScoredArgument } from '@semrole/scoring';

export interface ArgumentError {
  role: string;
  span: Span;
  kind: 'missed' | 'excess';
  /** The first stage that went wrong on the way to this argument. */
  stage: 'predicate' | 'sense' | 'candidate' | 'label';
}

/** Gold against predicted for one predicate. */
export interface PropositionErrors {
  sentence: Sentence;
  /** Absent for a spurious predicate. */
  gold?: Proposition;
  /** Absent for a missed one. */
  system?: Proposition;
  errors: ArgumentError[];
}

/** Puts each error down to its stage. `isCandidate` says whether a gold span was on offer. */
export function attributeErrors(
  { gold, system, missed, excess }: PropositionComparison,
  isCandidate: (span: Span) => boolean,
): ArgumentError[] {
  const unreachable = missed.filter(({ spans }) => !spans.every(isCandidate));
  const stageOf = (
    argument: ScoredArgument,
    kind: ArgumentError['kind'],
  ): ArgumentError['stage'] => {
    if (!gold || !system) return 'predicate';
    // With the right span missing, the labeller gives its role to the nearest wrong one.
    const lacksCandidate =
      kind === 'missed'
        ? unreachable.includes(argument)
        : unreachable.some(({ role }) => role === argument.role);
    if (lacksCandidate) return 'candidate';
    return gold.frame !== undefined && gold.frame !== system.frame ? 'sense' : 'label';
  };
  const describe =
    (kind: ArgumentError['kind']) =>
    (argument: ScoredArgument): ArgumentError => ({
      role: argument.role,
      span: argument.spans[0],
      kind,
      stage: stageOf(argument, kind),
    });
  return [...missed.map(describe('missed')), ...excess.map(describe('excess'))];
}
