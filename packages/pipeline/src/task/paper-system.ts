import type {
  CandidateSource,
  ClusterTable,
  DependencyTree,
  FrameLexicon,
  Language,
  Predicate,
  SpanProblem,
} from '@semrole/core';
import { describePredicate, HashedSentence, type RoleProblem } from '@semrole/nn-potentials';
import { findCandidates, predicatePhrases } from '@semrole/span-candidates';
import { RoleInventory } from './role-inventory.js';
import type { TaskSettings } from './settings.js';
import type { TaggerEvidence } from './tagger-evidence.js';

export interface PaperResources {
  language: Language;
  lexicon?: FrameLexicon;
  clusters?: ClusterTable;
  /** Present unless the task's tagger is off. */
  tagger?: TaggerEvidence;
}

/** A FrameNet target of several words is known by its first, which need not be its head. */
function targetHead(tree: DependencyTree, { spans }: Predicate): number {
  const heads = spans.map((span) => tree.spanHead(span));
  return heads.reduce((best, head) => (tree.depths[head] < tree.depths[best] ? head : best));
}

function treeRules(settings: TaskSettings): CandidateSource {
  return {
    propose({ sentence: { tokens }, tree, predicate, secondChoices }) {
      const alternatives = settings.secondChoices ? secondChoices : undefined;
      return findCandidates({ tokens, tree, predicate, alternatives }, settings);
    },
  };
}

/** The candidates and the features that the paper's experts see, in training and in labelling. */
export class PaperSystem {
  readonly inventory: RoleInventory;
  readonly sources: readonly CandidateSource[];
  private hashed?: HashedSentence;

  constructor(
    readonly settings: TaskSettings,
    private readonly resources: PaperResources,
  ) {
    this.inventory = new RoleInventory(settings, resources.lexicon);
    this.sources = [
      treeRules(settings),
      ...(settings.coversPredicates ? [{ propose: predicatePhrases }] : []),
      ...(resources.tagger ? [resources.tagger] : []),
    ];
  }

  describe(problem: SpanProblem): RoleProblem {
    const { settings, resources } = this;
    const { sentence, tree, predicate, frame } = problem.site;
    // A sentence's predicates come one after another, and share its tree.
    if (this.hashed?.tree !== tree) {
      this.hashed = new HashedSentence(
        sentence.tokens,
        tree,
        resources.clusters,
        resources.language,
      );
    }
    const input = {
      sentence: this.hashed,
      predicate: settings.task === 'framenet' ? targetHead(tree, predicate) : predicate.token,
      frame: this.inventory.forFrame(frame).features,
      candidates: problem.candidates,
      guides: settings.tagger === 'guide' ? resources.tagger?.guides(problem) : undefined,
    };
    return describePredicate(input, settings.features);
  }
}
