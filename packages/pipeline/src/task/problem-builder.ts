import {
  DependencyTree,
  type Candidate,
  type ClusterTable,
  type FrameLexicon,
  type Predicate,
  type Proposition,
  type Span,
} from '@semrole/core';
import { describePredicate, HashedSentence, type RoleProblem } from '@semrole/nn-potentials';
import { findCandidates } from '@semrole/span-candidates';
import type { Parser, RoleTags } from '@semrole/syntax';
import type { ParsedSentence } from '../labelling/parsing.js';
import { RoleInventory, type FrameRoles } from './role-inventory.js';
import type { TaskSettings } from './settings.js';
import { TaggerExpert, taggerGuides, withTaggerSpans } from './tagger-evidence.js';

export type FramedProposition = Proposition & { frame: string };

/** A parsed sentence with the predicates to label in it. */
export interface FramedSentence extends ParsedSentence {
  propositions: FramedProposition[];
}

/** One predicate's choice among spans and roles. Plain data, so that it crosses threads. */
export interface Problem {
  spans: Span[];
  heads: number[];
  frame: FrameRoles;
  features: RoleProblem;
  /** The role tagger's spans × roles scores, when it is an expert. */
  taggerScores?: Float32Array;
}

export interface TaskResources {
  lexicon?: FrameLexicon;
  clusters?: ClusterTable;
  parser?: Parser;
}

/** A FrameNet target of several words is known by its first, which need not be its head. */
function targetHead(tree: DependencyTree, { spans }: Predicate): number {
  const heads = spans.map((span) => tree.spanHead(span));
  return heads.reduce((best, head) => (tree.depths[head] < tree.depths[best] ? head : best));
}

/** Finds candidates and their features: the one path that training and labelling share. */
export class ProblemBuilder {
  readonly inventory: RoleInventory;
  private readonly taggerExpert?: TaggerExpert;

  constructor(
    private readonly settings: TaskSettings,
    private readonly resources: TaskResources,
  ) {
    this.inventory = new RoleInventory(settings, resources.lexicon);
    const roles = settings.tagger === 'expert' ? resources.parser?.roles : undefined;
    this.taggerExpert = roles && new TaggerExpert(roles);
  }

  /** For each sentence, the problem of each of its propositions. */
  build(sentences: readonly FramedSentence[]): Problem[][] {
    const tags = this.tagRoles(sentences);
    return sentences.map((framed) => {
      const { tokens } = framed.sentence;
      if (framed.propositions.length === 0) return [];
      const tree = DependencyTree.fromTokens(tokens);
      const hashed = new HashedSentence(tokens, tree, this.resources.clusters);
      return framed.propositions.map((proposition) =>
        this.buildOne(framed, hashed, proposition, tags.get(proposition)),
      );
    });
  }

  private tagRoles(sentences: readonly FramedSentence[]): Map<Proposition, RoleTags> {
    const { parser } = this.resources;
    if (this.settings.tagger === 'off' || !parser) return new Map();
    const requests = sentences.flatMap(({ analysis, propositions }) =>
      propositions.flatMap((proposition) =>
        analysis ? [{ analysis, predicate: proposition.predicate.token, proposition }] : [],
      ),
    );
    const tags = parser.tagRoles(requests);
    return new Map(requests.map(({ proposition }, index) => [proposition, tags[index]]));
  }

  private buildOne(
    { secondChoices }: ParsedSentence,
    sentence: HashedSentence,
    { predicate, frame: frameName }: FramedProposition,
    tags?: RoleTags,
  ): Problem {
    const { settings } = this;
    const { tokens, tree } = sentence;
    const alternatives = settings.secondChoices ? secondChoices : undefined;
    let candidates: Candidate[] = findCandidates(
      { tokens, tree, predicate, alternatives },
      settings,
    );
    if (tags) candidates = withTaggerSpans(candidates, tags, tree, predicate);
    const guides = tags && settings.tagger === 'guide' ? taggerGuides(candidates, tags) : undefined;
    const frame = this.inventory.forFrame(frameName);
    const input = {
      sentence,
      predicate: settings.task === 'framenet' ? targetHead(tree, predicate) : predicate.token,
      frame: frame.features,
      candidates,
      guides,
    };
    return {
      spans: candidates.map(({ span }) => span),
      heads: candidates.map(({ head }) => head),
      frame,
      features: describePredicate(input, settings.features),
      taggerScores: tags && this.taggerExpert?.score(candidates, tags, frame.roles),
    };
  }
}
