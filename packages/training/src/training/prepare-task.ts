import {
  jsonTensor,
  nestTensors,
  type ClusterTable,
  type FrameLexicon,
  type Language,
  type Proposition,
  type Sentence,
  type Tensors,
} from '@semrole/core';
import { PredicateDetector, type VectorLookup } from '@semrole/frame-id';
import {
  encode,
  lexiconTensors,
  needsParser,
  parse,
  propose,
  type ProposedProblem,
  type TaskEntry,
} from '@semrole/pipeline';
import {
  batches,
  checkGivenTrees,
  checkRelations,
  FRAME_MODELS,
  PaperSystem,
  rolesNotListed,
  schemeOf,
  TAGGER_SETTINGS,
  TaggerEvidence,
  UNTUNED,
  type FramedProposition,
  type Problem,
} from '@semrole/pipeline/internal';
import type { Task } from '@semrole/span-candidates';
import type { Parser } from '@semrole/syntax';
import type { MarksReport } from '../marks/resolve.js';
import type { DevSentence } from './dev-set.js';
import {
  countSeen,
  fingerprint,
  forTask,
  fullyMarked,
  hasNoRoles,
  propositionsOf,
} from './corpus.js';
import { goldRoles, type GoldCounts } from './gold.js';
import type { Example } from './objectives.js';
import type { TaskData } from './options.js';
import { deriveSettings } from './task-settings.js';

/** The weight of the role tagger where there is no dev set to fit it on. */
const UNTUNED_TAGGER_WEIGHT = 0.5;

export interface TaskCorpus {
  data: TaskData & Pick<TaskSummary, 'marks'>;
  task: Task;
  train: Sentence[];
  dev: Sentence[];
  overLong: number;
}

interface SharedResources {
  language: Language;
  parser?: Parser;
  clusters?: ClusterTable;
  vectors?: VectorLookup;
  seed?: number;
}

/** What was read, and what of it could not be used. */
export interface TaskSummary extends GoldCounts {
  sentences: number;
  predicates: number;
  candidates: number;
  overLong: number;
  /** Predicates whose frame the lexicon lacks. */
  undefinedFrames: number;
  /** Arguments whose role the lexicon lacks for their frame. They are learnt all the same. */
  unlistedRoles: number;
  /** Sentences that say that they have no roles. */
  withoutRoles: number;
  /** The sentences of dev, and those of them that are in the training data too. */
  dev: { sentences: number; seen: number };
  /** Present if some texts gave character offsets. */
  marks?: MarksReport;
}

/** `propositions` are those that are learnt from, with their frames. */
export function summaryOf(
  { data, task, train, dev, overLong }: TaskCorpus,
  examples: readonly { spans: readonly unknown[] }[],
  counts: GoldCounts,
  { propositions, lexicon }: { propositions: readonly Proposition[]; lexicon?: FrameLexicon },
): TaskSummary {
  return {
    sentences: train.length,
    predicates: examples.length,
    candidates: examples.reduce((total, { spans }) => total + spans.length, 0),
    ...counts,
    overLong,
    undefinedFrames: propositions.filter(({ frame = '' }) => lexicon && !lexicon.frame(frame))
      .length,
    unlistedRoles: propositions.flatMap((each) => rolesNotListed(each, task, lexicon)).length,
    withoutRoles: train.filter(hasNoRoles).length,
    dev: { sentences: dev.length, seen: countSeen(dev, train) },
    marks: data.marks,
  };
}

export interface PreparedTask {
  entry: TaskEntry;
  /** The lexicon, the predicate detector, the frame identifier and the tagger's settings. */
  tensors: Tensors;
  /** For each parse of the corpus, the examples of each sentence. Epochs take the parses in turn. */
  parses: Example[][][];
  dev: DevSentence[];
  summary: TaskSummary;
}

/** A user's own data may name no frames; each lemma is then its own. */
function withFrames(sentence: Sentence): FramedProposition[] {
  return (sentence.propositions ?? []).map((proposition: Proposition) => {
    const { text, lemma = text } = sentence.tokens[proposition.predicate.token];
    return { ...proposition, frame: proposition.frame ?? `${lemma.toLowerCase()}.01` };
  });
}

export function noCounts(): GoldCounts {
  return { arguments: 0, notCandidates: 0, undefinedRoles: 0, violations: 0 };
}

function examplesOf({ propositions, problems }: DevSentence, counts: GoldCounts): Example[] {
  return propositions.flatMap(({ arguments: gold }, index) => {
    if (!gold) return [];
    const problem = { ...problems[index], taggerScores: undefined };
    return [{ ...problem, gold: goldRoles(problem, gold, counts) }];
  });
}

export function prepareTask(
  corpus: TaskCorpus,
  shared: SharedResources,
  onProgress: (share: number) => void,
): PreparedTask {
  const { data, task, train, dev } = corpus;
  const { lexicon, noisyParses = 0, noiseStrength } = data;
  const { language, clusters, vectors, seed } = shared;
  const parser = [...train, ...dev].some(needsParser) ? shared.parser : undefined;
  const settings = deriveSettings(data, task, train, parser);
  checkGivenTrees(dev, settings);
  checkRelations(
    shared.parser?.relations ?? [],
    settings,
    'give a `parser` for trees of that kind',
  );
  const tagger =
    parser && settings.tagger !== 'off' ? new TaggerEvidence(parser, TAGGER_SETTINGS) : undefined;
  const paper = new PaperSystem(settings, { language, lexicon, clusters, tagger });
  const toPlainData = (problem: ProposedProblem): Problem => ({
    spans: problem.spans,
    heads: problem.heads,
    frame: problem.frame,
    features: paper.describe(problem),
    taggerScores: settings.tagger === 'expert' ? tagger?.score(problem) : undefined,
  });
  const noiseSeeds =
    parser && noisyParses > 0
      ? Array.from({ length: noisyParses }, (_, index) => index + 1)
      : [undefined];

  let done = 0;
  const problemsOf = (sentences: Sentence[], noiseSeed?: number): DevSentence[] =>
    [...batches(sentences, ({ tokens }) => tokens.length)].flatMap((batch) => {
      const options = { forTreesOnly: !tagger, noiseSeed, noiseStrength };
      const parsed = parse(encode(batch, parser?.encoder, options), parser?.heads);
      const framed = parsed.map((each) => ({
        ...each,
        propositions: withFrames(forTask(each.sentence, task)),
      }));
      const proposed = propose(framed, paper, data.candidateSources);
      done += batch.length;
      onProgress(done / (train.length * (noiseSeeds.length + 1) + dev.length));
      return proposed.map(({ sentence, propositions, problems }) => ({
        gold: { ...sentence, propositions },
        propositions,
        problems: problems.map(toPlainData),
      }));
    });

  const counts = noiseSeeds.map(noCounts);
  let parsed: Sentence[] = [];
  const parses = noiseSeeds.map((noiseSeed, index) => {
    const prepared = problemsOf(train, noiseSeed);
    parsed = prepared.map(({ gold }) => gold);
    return prepared.map((sentence) => examplesOf(sentence, counts[index]));
  });
  const devSet = problemsOf(dev);

  const scheme = schemeOf(task);
  const { frameModel = scheme === 'framenet' && vectors ? 'wsabie' : 'log-linear' } = data;
  const detector = PredicateDetector.train(fullyMarked(parsed), {
    scheme,
    language,
    lexicon,
    seed,
  });
  const identifier = FRAME_MODELS[frameModel].train(parsed, {
    scheme,
    language,
    lexicon,
    vectors,
    seed,
    dev: devSet.map(({ gold }) => gold),
  });
  onProgress(1);

  const taggerWeight = settings.tagger === 'expert' ? UNTUNED_TAGGER_WEIGHT : 0;
  return {
    entry: {
      settings,
      decoding: { ...UNTUNED, taggerWeight },
      frameModel,
      experts: [],
      train: fingerprint(train),
      dev: dev.length > 0 ? fingerprint(dev) : undefined,
    },
    tensors: {
      ...(lexicon && lexiconTensors(lexicon)),
      ...(tagger && { tagger: jsonTensor(TAGGER_SETTINGS) }),
      ...nestTensors('detector', detector.toTensors()),
      ...nestTensors('frames', identifier.toTensors()),
    },
    parses,
    dev: devSet,
    summary: summaryOf(corpus, parses[0].flat(), counts[0], {
      propositions: propositionsOf(parsed),
      lexicon,
    }),
  };
}
