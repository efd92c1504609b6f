import {
  DependencyTree,
  SemroleError,
  spansOverlap,
  type Candidate,
  type CandidateSource,
  type PredicateSite,
  type Proposal,
  type Span,
  type SpanProblem,
} from '@semrole/core';
import type { Choice } from '../task/problem.js';
import type { RoleInventory } from '../task/role-inventory.js';
import { schemeOf, type TaskSettings } from '../task/settings.js';
import type { FramedSentence } from './frames.js';

/** What of a task is there before its experts are trained. */
export interface ProposingTask {
  settings: TaskSettings;
  inventory: RoleInventory;
  sources: readonly CandidateSource[];
}

export type ProposedProblem = SpanProblem & Choice;

export interface ProposedSentence extends FramedSentence {
  /** One for each proposition. */
  problems: ProposedProblem[];
}

/** Gives each predicate the candidates of the task's sources and of any `others`, united. */
export function propose(
  sentences: readonly FramedSentence[],
  { settings, inventory, sources: own }: ProposingTask,
  others: readonly CandidateSource[] = [],
): ProposedSentence[] {
  const sources = [...own, ...others];
  const sites = sentences.map((framed) => sitesOf(framed, settings));
  for (const source of sources) source.prepare?.(sites.flat());
  return sentences.map((framed, index) => ({
    ...framed,
    problems: sites[index].map((site) => {
      const candidates = unite(site, sources, settings);
      const frame = inventory.forFrame(site.frame);
      const [spans, heads] = [
        candidates.map(({ span }) => span),
        candidates.map(({ head }) => head),
      ];
      return { site, candidates, roles: frame.roles, frame, spans, heads };
    }),
  }));
}

function sitesOf(
  framed: FramedSentence,
  { task, coversPredicates = false }: TaskSettings,
): PredicateSite[] {
  const { sentence, analysis, secondChoices, propositions } = framed;
  if (propositions.length === 0) return [];
  const [tree, scheme] = [DependencyTree.fromTokens(sentence.tokens), schemeOf(task)];
  return propositions.map(({ predicate, frame }) => ({
    sentence,
    tree,
    analysis,
    secondChoices,
    scheme,
    predicate,
    frame,
    mayBeCovered: scheme === 'framenet' || coversPredicates,
  }));
}

/** No PropBank span lies over its own predicate, whichever source proposes it. */
function unite(
  site: PredicateSite,
  sources: readonly CandidateSource[],
  { task }: TaskSettings,
): Candidate[] {
  const { length } = site.sentence.tokens;
  const isBarred = (span: Span): boolean =>
    task === 'spans' &&
    !site.mayBeCovered &&
    site.predicate.spans.some((piece) => spansOverlap(piece, span));
  const found: Candidate[] = [];
  const keys = new Set<number>();
  for (const source of sources) {
    for (const proposal of source.propose(site, found)) {
      const { span, head } = checked(proposal, length);
      const key = span[0] * (length + 1) + span[1];
      if (keys.has(key) || isBarred(span)) continue;
      keys.add(key);
      found.push(
        head === undefined
          ? { ...proposal, head: site.tree.spanHead(span) }
          : (proposal as Candidate),
      );
    }
  }
  return found;
}

function checked(proposal: Proposal, length: number): Proposal {
  const {
    span: [start, end],
    head = start,
    rule,
  } = proposal;
  const isWhole = Number.isInteger(start) && Number.isInteger(end) && Number.isInteger(head);
  if (isWhole && start >= 0 && start <= head && head < end && end <= length) return proposal;
  throw new SemroleError(
    'BAD_SPAN',
    `the rule "${rule}" proposed [${start}, ${end}] with head ${head} in a sentence of ${length} tokens`,
    'propose half-open ranges, counted from 0, that hold their heads',
  );
}
