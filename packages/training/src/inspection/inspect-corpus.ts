import {
  DependencyTree,
  hasTree,
  isTokenised,
  LIMITS,
  type FrameLexicon,
  type LocatedRecord,
  type Sentence,
  type SourceLocation,
} from '@semrole/core';
import { discardLayers, encode, parse } from '@semrole/pipeline';
import { batches } from '@semrole/pipeline/internal';
import {
  CandidateRecall,
  findCandidates,
  predicatePhrases,
  treeConvention,
  type Miss,
  type Task,
  type TreeConvention,
} from '@semrole/span-candidates';
import type { Parser } from '@semrole/syntax';
import { commonest } from '../collections.js';
import { readerOf, resolveMarks, type MarksReport } from '../marks/resolve.js';
import { forTask, inferTask, propositionsOf } from '../training/corpus.js';
import { coverageOf } from '../training/task-settings.js';
import { violationsOf, type ViolationKind } from './violations.js';

export interface InspectOptions {
  /** By default it follows from the data. */
  task?: Task;
  /** Says which roles each frame has, and which are core. */
  lexicon?: FrameLexicon;
  /** For sentences without trees. Without it, they are left out of the candidate figures. */
  parser?: Parser;
  /** Discards given trees, and parses every sentence. */
  predictTrees?: boolean;
  /** Told the share that is done. */
  onProgress?: (share: number) => void;
}

/** What a corpus holds, and how much of it can be learnt. */
export interface CorpusInspection {
  task: Task;
  /** Present if some texts gave character offsets. */
  marks?: MarksReport;
  sentences: number;
  tokens: number;
  /** Sentences that came with a tree. */
  trees: number;
  /** The tokens of the longest sentence, and how many sentences are past the limit. */
  longest: number;
  overLong: number;
  predicates: number;
  /** Distinct frames. */
  frames: number;
  arguments: number;
  /** Commonest first. */
  roles: { role: string; count: number }[];
  /** What the rules over trees find of the gold arguments. Absent if there are no trees. */
  candidates?: { convention: TreeConvention; recall: number; perPredicate: number; misses: Miss[] };
  /** How many propositions break each rule, commonest first. */
  violations: { kind: ViolationKind; count: number; first: SourceLocation }[];
}

function measureCandidates(
  sentences: readonly Sentence[],
  { task, coversPredicates }: { task: Task; coversPredicates?: boolean },
  { parser, predictTrees, onProgress }: InspectOptions,
): CorpusInspection['candidates'] {
  const usable = sentences
    .map((sentence) => discardLayers(sentence, predictTrees ? ['trees'] : []) as Sentence)
    .filter(({ tokens, propositions }) => propositions?.length && (parser ?? hasTree(tokens)));
  const given = usable.flatMap(({ tokens }) => tokens.flatMap(({ deprel }) => deprel ?? []));
  const convention = treeConvention(parser?.relations ?? [...new Set(given)]) ?? 'ud';
  const recall = new CandidateRecall();
  let done = 0;
  for (const batch of batches(usable, ({ tokens }) => tokens.length)) {
    const parsed = parse(encode(batch, parser?.encoder, { forTreesOnly: true }), parser?.heads);
    for (const { sentence, secondChoices: alternatives } of parsed) {
      const { tokens, propositions = [] } = forTask(sentence, task);
      const tree = DependencyTree.fromTokens(tokens);
      for (const { predicate, arguments: gold } of propositions) {
        const input = { tokens, tree, predicate, alternatives };
        const phrases = coversPredicates ? predicatePhrases(input) : [];
        if (gold)
          recall.add(input, [...findCandidates(input, { task, convention }), ...phrases], gold);
      }
    }
    onProgress?.((done += batch.length) / usable.length);
  }
  if (recall.predicates === 0) return undefined;
  const { candidatesPerPredicate: perPredicate } = recall;
  return { convention, recall: recall.recall, perPredicate, misses: recall.commonestMisses() };
}

/** What a corpus holds, and how much of it a labeller could learn: to be seen before a long run. */
export function inspectCorpus(
  given: readonly LocatedRecord[],
  options: InspectOptions = {},
): CorpusInspection {
  const { corpora, report: marks } = resolveMarks(
    given.map(({ record }) => [record]),
    readerOf(options.parser),
  );
  const records = given.flatMap(({ location }, at) =>
    corpora[at].map((record) => ({ record, location })),
  );
  const tokenised = records.map(({ record }) => record).filter(isTokenised);
  const { task = inferTask(tokenised), lexicon } = options;
  const sentences = tokenised.map((sentence) => forTask(sentence, task));
  const lengths = sentences.map(({ tokens }) => tokens.length);
  const withinLimit = sentences.filter(({ tokens }) => tokens.length <= LIMITS.sentenceTokens);
  const propositions = propositionsOf(sentences);
  const roles = propositions.flatMap((each) => each.arguments ?? []).map(({ role }) => role);
  const { coversPredicates } = coverageOf(task, propositions);
  const violations = records.flatMap(({ record, location }) =>
    propositionsOf(isTokenised(record) ? [forTask(record, task)] : [])
      .flatMap((proposition) => violationsOf(proposition, task, lexicon))
      .filter((kind) => !coversPredicates || kind !== 'argument over its predicate')
      .map((kind) => ({ kind, location })),
  );
  return {
    task,
    marks,
    sentences: records.length,
    tokens: lengths.reduce((total, length) => total + length, 0),
    trees: sentences.filter(({ tokens }) => tokens.length > 0 && hasTree(tokens)).length,
    longest: lengths.reduce((most, length) => Math.max(most, length), 0),
    overLong: sentences.length - withinLimit.length,
    predicates: propositions.length,
    frames: new Set(propositions.flatMap(({ frame }) => frame ?? [])).size,
    arguments: roles.length,
    roles: commonest(roles, (role) => role).map(([role, all]) => ({ role, count: all.length })),
    candidates: measureCandidates(withinLimit, { task, coversPredicates }, options),
    violations: commonest(violations, ({ kind }) => kind).map(([kind, all]) => ({
      kind,
      count: all.length,
      first: all[0].location,
    })),
  };
}
