import { join } from 'node:path';
import type { Scheme } from '@semrole/core';
import { dataRoot, resolveCorpus, resolveResource, type CorpusSource } from '@semrole/datasets';
import type { EnglishModel } from '@semrole/model-en';
import type { ParserOptions } from '@semrole/syntax';
import type { TrainOptions } from '@semrole/training';

export const SCHEMES = ['propbank', 'framenet'] as const;

export interface Sources {
  corpora: Record<Scheme, { train: CorpusSource; dev: CorpusSource; lexicon: string }>;
  /** FrameNet's exemplars as records, without the sentences of dev and test. */
  exemplars: string;
  vectors: string;
  clusters: string;
  /** The teacher's labels. If there is no such file, a teacher is trained and labels `text`. */
  modelLabelled: string;
  /** A folder of gzipped plain text, one paragraph a line. */
  text: string;
}

/** `networks/settings.py` says what each one means. */
export type NetworkSettings = typeof ENGLISH;

export interface Plan {
  sources: Sources;
  networks: Record<EnglishModel | 'teacher', NetworkSettings>;
  /** How much text the teacher labels. */
  teacherWords: number;
  /** The paper's experts in `english`. */
  experts: Record<Scheme, TrainOptions>;
  /** The role tagger that a parser offers to the models that users train on it. */
  tagger: ParserOptions;
}

const ENGLISH = {
  encoder: 'intfloat/e5-small-v2',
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
  exemplar_words: 500_000,
  seed: 1,
};

const FAST: NetworkSettings = {
  ...ENGLISH,
  encoder: 'bilstm',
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
  exemplar_words: 1_200_000,
};

const TEACHER: NetworkSettings = {
  ...ENGLISH,
  encoder: 'FacebookAI/roberta-base',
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
  exemplar_words: 0,
};

function corpus(name: string, lexicon: string): Sources['corpora'][Scheme] {
  const [train, dev] = ['train', 'dev'].map((split) => resolveCorpus(`${name}:${split}`));
  return { train, dev, lexicon: resolveResource(lexicon) };
}

/** The bundled models, from the data under `SEMROLE_DATA`. */
export function bundledPlan(): Plan {
  return {
    sources: {
      corpora: {
        propbank: corpus('ewt', 'propbank-frames'),
        framenet: corpus('framenet-1.7', 'framenet-1.7'),
      },
      exemplars: join(dataRoot(), 'framenet/exemplars-1.7.jsonl.gz'),
      vectors: resolveResource('vectors'),
      clusters: resolveResource('clusters'),
      modelLabelled: join(dataRoot(), 'model-labelled/text.jsonl.xz'),
      text: join(dataRoot(), 'text'),
    },
    networks: { english: ENGLISH, 'english-fast': FAST, teacher: TEACHER },
    teacherWords: 3_300_000,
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
    tagger: { epochs: 3 },
  };
}
