import {
  jsonTensor,
  nestTensors,
  stringsTensor,
  vectorTensor,
  WordVectors,
  type Scheme,
  type Sentence,
  type Tensors,
} from '@semrole/core';
import { listedWordRows } from '@semrole/encoders';
import {
  EncoderDetector,
  EncoderFrames,
  type DetectorSettings,
  type FrameWeights,
  type LogLinearFrames,
} from '@semrole/frame-id';
import { english } from '@semrole/lang-en';
import type { SpanNetworkSettings } from '@semrole/nn-potentials';
import { encode, lexiconTensors, parse, type ModelParts } from '@semrole/pipeline';
import { importParser, type Parser } from '@semrole/syntax';
import { fingerprint } from '@semrole/training';
import type { Exported } from './exported.js';
import { SCHEMES } from './plan.js';
import type { Corpus, Work } from './work.js';

/** Training saw about this many pieces in a sentence at most. */
const WINDOWS = { window: 160, margin: 32 };
/** Spans with lower log-odds are not proposed. The narrow bar halves the spans, at no cost in F1. */
export const PROPOSAL_THRESHOLDS = { wide: -7, narrow: -4 };
/** The BiLSTM's dropout here, as a share of that in the parsers that semrole trains. */
const RECURRENT_NOISE_SCALE = 0.15;
/** FrameNet leaves many targets unmarked, so its bar is low. */
const DETECTION: Record<Scheme, DetectorSettings> = {
  propbank: { threshold: 0, unlistedThresholds: { verbs: 0, others: 3 } },
  framenet: { threshold: -1.2, unlistedThresholds: { verbs: 5, others: 5 } },
};
const FRAME_WEIGHTS: Record<Scheme, FrameWeights> = {
  propbank: { sightings: 0.3, wordClass: 1, logLinear: 0.5 },
  framenet: { sightings: 0.3, wordClass: 2, logLinear: 0.5 },
};
const UNIVERSAL_TAGS = { v: 'VERB', n: 'NOUN', a: 'ADJ' };

function transformerTensors({ transformer, tensors }: Exported): Tensors | undefined {
  if (!transformer) return undefined;
  const own = tensors('transformer');
  const rows = Math.min(WINDOWS.window + 2, own.positions.shape[0]);
  for (const name of ['positions', 'positions:scales'].filter((each) => each in own)) {
    const { shape, data } = own[name];
    own[name] = { shape: shape.with(0, rows), data: data.subarray(0, rows * (shape[1] ?? 1)) };
  }
  const window = rows - 2;
  const settings = {
    ...transformer.settings,
    window,
    margin: (WINDOWS.margin * window) / WINDOWS.window,
  };
  return {
    ...own,
    settings: jsonTensor(settings),
    vocabulary: stringsTensor(transformer.vocabulary),
  };
}

/** One slip in the treebank would otherwise become an exception to the table of irregular forms. */
function withIrregularLemmas(sentence: Sentence): Sentence {
  const tokens = sentence.tokens.map((token) => ({
    ...token,
    lemma: english.irregularLemma(token.text.toLowerCase(), token.xpos ?? '') ?? token.lemma,
  }));
  return { ...sentence, tokens };
}

/** The encoder with its tagger and parser, and a lemmatiser that knows the lexicons' words. */
export function studentParser(exported: Exported, { corpora, words }: Work): Parser {
  const { recurrent, transformer, sizes, labels } = exported;
  const { dimensions, values } = words.vectors;
  const known = transformer?.vocabulary ?? words.vectors.words.slice(0, recurrent?.vectorWords);
  const rows =
    recurrent &&
    listedWordRows(
      recurrent.features,
      new WordVectors(known, dimensions, values),
      new Map(recurrent.clusters),
    );
  const units = SCHEMES.flatMap((scheme) =>
    corpora[scheme].lexicon.frames.flatMap((frame) => frame.units),
  );
  const listed = Object.entries(UNIVERSAL_TAGS).map(([kind, upos]) => [
    upos,
    units.flatMap(({ lemma, pos }) => (pos === kind && !lemma.includes(' ') ? lemma : [])),
  ]);
  const network = {
    sizes,
    labels,
    noiseScale: recurrent && RECURRENT_NOISE_SCALE,
    words: rows?.toTensors() ?? {},
    transformer: transformerTensors(exported),
    weights: exported.tensors('parser'),
  };
  return importParser(
    network,
    corpora.propbank.train.map(withIrregularLemmas),
    known,
    Object.fromEntries(listed),
  );
}

/** The corpus with the parser's trees wherever it has none of its own. */
export function withTrees(corpus: Corpus, { encoder, heads }: Parser): Corpus {
  const parsed = (sentences: Corpus['train']): Corpus['train'] =>
    sentences.map(
      (each) => parse(encode([each], encoder, { forTreesOnly: true }), heads)[0].sentence,
    );
  return { ...corpus, train: parsed(corpus.train), dev: parsed(corpus.dev) };
}

export function spanNetworkTensors(exported: Exported, scheme: Scheme, threshold: number): Tensors {
  const { frames, roleNames, traits, proposals } = exported.schemes[scheme];
  const offsets = new Int32Array(frames.length + 1);
  traits.forEach((pairs, frame) => (offsets[frame + 1] = offsets[frame] + pairs.length / 2));
  return {
    ...exported.tensors(`${scheme}.network`),
    settings: jsonTensor({
      proposals,
      threshold,
    } satisfies SpanNetworkSettings),
    frameNames: stringsTensor(frames),
    roleNames: stringsTensor(roleNames),
    traits: vectorTensor(Uint16Array.from(traits.flat())),
    traitOffsets: vectorTensor(offsets),
  };
}

/** A task's entry when nothing but an encoder's heads serve it. */
export function networkEntry(
  scheme: Scheme,
  { train }: Corpus,
  relations: readonly string[],
  roles: string[],
): ModelParts['tasks'][number]['entry'] {
  const task = scheme === 'propbank' ? 'spans' : 'framenet';
  return {
    settings: {
      task,
      name: task,
      features: 'extended',
      convention: 'ud',
      relations: [...relations],
      secondChoices: false,
      tagger: 'off',
      roles,
    },
    decoding: { nullBias: 0, taggerWeight: 0, networkWeight: 1, temperature: 1 },
    detector: 'encoder',
    frameModel: 'encoder',
    experts: [],
    train: fingerprint(train),
  };
}

/** One scheme's predicates, frames and roles, all from the encoder's states. `corpus` has trees. */
export function studentTask(
  exported: Exported,
  scheme: Scheme,
  corpus: Corpus,
  { threshold, logLinear }: { threshold: number; logLinear?: LogLinearFrames },
): ModelParts['tasks'][number] {
  const { train, lexicon } = corpus;
  const { frames, roles } = exported.schemes[scheme];
  const detector = EncoderDetector.tensorsOf(
    exported.tensors(`${scheme}.detector`),
    train,
    { scheme, lexicon },
    DETECTION[scheme],
  );
  const head = { ...exported.tensors(`${scheme}.frames`), names: stringsTensor(frames) };
  return {
    entry: networkEntry(scheme, corpus, exported.labels.relations, roles),
    tensors: {
      ...lexiconTensors(lexicon),
      ...nestTensors('detector', detector),
      ...nestTensors(
        'frames',
        EncoderFrames.tensorsOf(head, train, { scheme, lexicon }, FRAME_WEIGHTS[scheme], logLinear),
      ),
      ...nestTensors('network', spanNetworkTensors(exported, scheme, threshold)),
    },
  };
}
