import { join } from 'node:path';
import type { Scheme } from '@semrole/core';
import { dataRoot, resolveCorpus, resolveResource, type CorpusSource } from '@semrole/datasets';
import type { EnglishModel } from '@semrole/model-en';
import type { ParserOptions } from '@semrole/syntax';
import type { TrainOptions } from '@semrole/training';

export const SCHEMES = ['propbank', 'framenet'] as const;

/** Exemplars are the lexicon's own sentences, each of which marks one predicate. */
export const SPLITS = ['train', 'dev', 'exemplars'] as const;
type Split = (typeof SPLITS)[number];

export interface Sources {
  corpora: Record<Scheme, Record<Split, CorpusSource> & { lexicon: string }>;
  vectors: string;
  clusters: string;
  /** A teacher's labels. If there is no such file, `text` is labelled. */
  modelLabelled: string;
  /** A folder of plain text, perhaps gzipped, one paragraph a line. It need not be there. */
  text: string;
}

/** `networks/settings.py` says what each one means. */
export type NetworkSettings = typeof ENGLISH;

export interface Plan {
  /** The folder of the two models that are trained further. Without it, they start afresh. */
  start?: string;
  sources: Sources;
  networks: Record<EnglishModel | 'teacher', NetworkSettings>;
  /** How much text is labelled, if no labels are there. */
  labelledWords: number;
  /** The paper's experts in `english`. */
  experts: Record<Scheme, TrainOptions>;
  /** They see so many exemplars of each roleset, and of each verb of a frame. */
  expertExemplars: number;
  /** The role tagger that a parser offers to the models that users train on it. */
  tagger: ParserOptions;
  /** Whether each model gets a ranker for pronouns, trained on GUM, LitBank and GAP. */
  coreference?: boolean;
}

export function modelPath(folder: string, name: EnglishModel): string {
  return join(folder, `${name}.safetensors`);
}

/** From the pretrained encoder alone. */
const ENGLISH = {
  encoder: 'intfloat/e5-small-v2',
  revision: 'ffb93f3bd4047442299a41ebb6fa998a38507c52',
  layers: 6,
  frozen_layers: 0,
  lstm_width: 0,
  arc_width: 160,
  relation_width: 96,
  span_width: 192,
  dropout: 0.1,
  encoder_rate: 3e-4,
  head_rate: 1.5e-3,
  batch_size: 600,
  propbank_passes: 3,
  framenet_passes: 3,
  model_labelled_words: 1_850_000,
  restyled_words: 250_000,
  propbank_exemplar_words: 700_000,
  framenet_exemplar_words: 1_300_000,
  recast_words: 400_000,
  start_share: 0,
  seed: 1,
};

const FAST: NetworkSettings = {
  ...ENGLISH,
  encoder: 'bilstm',
  revision: '',
  layers: 2,
  lstm_width: 112,
  arc_width: 96,
  relation_width: 64,
  span_width: 96,
  dropout: 0.05,
  encoder_rate: 4e-3,
  head_rate: 3e-3,
  batch_size: 700,
  propbank_passes: 5,
  framenet_passes: 5,
  model_labelled_words: 5_000_000,
  restyled_words: 700_000,
};

const TEACHER: NetworkSettings = {
  ...ENGLISH,
  encoder: 'FacebookAI/roberta-base',
  revision: 'e2da8e2f811d1448a5b465c236feacd80ffbac7b',
  layers: 12,
  frozen_layers: 3,
  span_width: 256,
  encoder_rate: 7e-5,
  head_rate: 1e-3,
  batch_size: 700,
  propbank_passes: 5,
  framenet_passes: 5,
  model_labelled_words: 0,
  restyled_words: 0,
  propbank_exemplar_words: 0,
  framenet_exemplar_words: 0,
  recast_words: 0,
};

/** From trained models: shorter, at lower rates, and with text that the first run did not reach. */
const FURTHER: Record<EnglishModel, NetworkSettings> = {
  english: {
    ...ENGLISH,
    frozen_layers: 2,
    encoder_rate: 1.5e-4,
    head_rate: 8e-4,
    batch_size: 1000,
    model_labelled_words: 600_000,
    restyled_words: 200_000,
    propbank_exemplar_words: 550_000,
    framenet_exemplar_words: 900_000,
    start_share: 0.25,
    seed: 2,
  },
  'english-fast': {
    ...FAST,
    encoder_rate: 1e-3,
    head_rate: 1.5e-3,
    batch_size: 1400,
    propbank_passes: 3,
    framenet_passes: 3,
    model_labelled_words: 1_300_000,
    restyled_words: 200_000,
    propbank_exemplar_words: 450_000,
    framenet_exemplar_words: 700_000,
    recast_words: 300_000,
    start_share: 0.25,
    seed: 2,
  },
};

function corpus(name: string, lexicon: string, exemplars: string): Sources['corpora'][Scheme] {
  const [train, dev] = ['train', 'dev'].map((split) => resolveCorpus(`${name}:${split}`));
  return { train, dev, exemplars: resolveCorpus(exemplars), lexicon: resolveResource(lexicon) };
}

/** The bundled models, from the data under `SEMROLE_DATA`. */
export function bundledPlan(start: string | undefined): Plan {
  return {
    start,
    sources: {
      corpora: {
        propbank: corpus('ewt', 'propbank-frames', 'propbank-frames:examples'),
        framenet: corpus('framenet-1.7', 'framenet-1.7', 'framenet-1.7:exemplars'),
      },
      vectors: resolveResource('vectors'),
      clusters: resolveResource('clusters'),
      modelLabelled: join(dataRoot(), 'model-labelled/text.jsonl.xz'),
      text: join(dataRoot(), 'text'),
    },
    networks: { english: ENGLISH, 'english-fast': FAST, teacher: TEACHER, ...(start && FURTHER) },
    labelledWords: 3_300_000,
    experts: {
      propbank: { epochs: 5, spanSize: 64, maxFeatures: 50_000 },
      framenet: {
        epochs: 5,
        spanSize: 48,
        maxFeatures: 40_000,
        featureDropout: 0.35,
        frameDropout: 0.25,
      },
    },
    expertExemplars: 3,
    tagger: { epochs: 3 },
    coreference: true,
  };
}
