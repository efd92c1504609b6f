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
  treeConvention,
  type Miss,
  type Task,
  type TreeConvention,
} from '@semrole/span-candidates';
import type { Parser } from '@semrole/syntax';
import { forTask, inferTask, propositionsOf } from '../training/corpus.js';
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

export interface CorpusInspection {
  task: Task;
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

/** Each distinct key with its number and its first item, commonest first. */
function tally<Item, Key>(
  items: readonly Item[],
  keyOf: (item: Item) => Key,
): { count: number; first: Item }[] {
  const groups = new Map<Key, { count: number; first: Item }>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.count++;
    else groups.set(keyOf(item), { count: 1, first: item });
  }
  return [...groups.values()].sort((one, other) => other.count - one.count);
}

function measureCandidates(
  sentences: readonly Sentence[],
  task: Task,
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
        if (gold) recall.add(input, findCandidates(input, { task, convention }), gold);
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
  records: readonly LocatedRecord[],
  options: InspectOptions = {},
): CorpusInspection {
  const tokenised = records.map(({ record }) => record).filter(isTokenised);
  const { task = inferTask(tokenised), lexicon } = options;
  const sentences = tokenised.map((sentence) => forTask(sentence, task));
  const lengths = sentences.map(({ tokens }) => tokens.length);
  const withinLimit = sentences.filter(({ tokens }) => tokens.length <= LIMITS.sentenceTokens);
  const propositions = propositionsOf(sentences);
  const roles = propositions.flatMap((each) => each.arguments ?? []).map(({ role }) => role);
  const violations = records.flatMap(({ record, location }) =>
    propositionsOf(isTokenised(record) ? [forTask(record, task)] : [])
      .flatMap((proposition) => violationsOf(proposition, task, lexicon))
      .map((kind) => ({ kind, location })),
  );
  return {
    task,
    sentences: records.length,
    tokens: lengths.reduce((total, length) => total + length, 0),
    trees: sentences.filter(({ tokens }) => tokens.length > 0 && hasTree(tokens)).length,
    longest: lengths.reduce((most, length) => Math.max(most, length), 0),
    overLong: sentences.length - withinLimit.length,
    predicates: propositions.length,
    frames: new Set(propositions.flatMap(({ frame }) => frame ?? [])).size,
    arguments: roles.length,
    roles: tally(roles, (role) => role).map(({ first: role, count }) => ({ role, count })),
    candidates: measureCandidates(withinLimit, task, options),
    violations: tally(violations, ({ kind }) => kind).map(({ first, count }) => ({
      kind: first.kind,
      count,
      first: first.location,
    })),
  };
}
