import type { Potential, Tensors } from '@semrole/core';
import type { Decoding, TaskEntry } from '@semrole/pipeline';
import {
  Decoder,
  productOf,
  readStoredLexicon,
  schemeOf,
  weigh,
  type Choice,
  type Problem,
  type Scorers,
} from '@semrole/pipeline/internal';
import { CalibrationScorer, createScorer, type Scorer } from '@semrole/scoring';
import { bestBy } from '../collections.js';
import { measureDev, type DevSentence } from './dev-set.js';

// For one expert; a product of K sums K scores, so they are multiplied by K. Ties go to the first.
const GRIDS: Record<keyof Decoding, number[]> = {
  taggerWeight: [0.35, 0, 0.2, 0.5, 0.75, 1],
  networkWeight: [2, 1, 3, 4, 6, 10],
  nullBias: [0, -0.2, -0.4, -0.8, -1.2, -1.6, -2.2, -3, -4, 0.2, 0.4, 0.8],
  temperature: [1, 0.7, 0.85, 1.15, 1.3, 1.5, 1.7, 2, 2.3, 2.7, 3.2],
};

/** A task with its dev set. */
export interface DevTask<Kind extends Choice = Problem> {
  entry: TaskEntry;
  tensors: Tensors;
  dev: readonly DevSentence<Kind>[];
}

/** Makes fresh scorers of the task's own metric. */
export function taskScorer({ entry: { settings }, tensors }: DevTask<Choice>): () => Scorer {
  if (settings.task === 'heads') return () => createScorer('conll2009');
  if (settings.task === 'spans') return () => createScorer('end-to-end');
  const lexicon = readStoredLexicon(tensors, 'framenet');
  return () => createScorer('framenet', { lexicon });
}

function remembering<Kind>(potential: Potential<Kind> | undefined): Potential<Kind> | undefined {
  if (!potential) return undefined;
  const known = new Map<Kind, Float32Array>();
  return {
    score(problem) {
      if (!known.has(problem)) known.set(problem, potential.score(problem));
      return known.get(problem) as Float32Array;
    },
  };
}

/** Fits the scorers' weights and the null bias for F1, and then the temperature for calibration. */
export function tuneDecoding<Kind extends Choice>(
  task: DevTask<Kind>,
  given: Scorers<Kind>,
): Decoding {
  const { entry, dev } = task;
  if (dev.length === 0) return entry.decoding;
  const [experts, tagger, network] = [given.experts, given.tagger, given.network].map(remembering);
  const decoderFor = (decoding: Decoding): ((problem: Kind) => Decoder) => {
    const product = productOf(weigh({ experts, tagger, network }, decoding));
    return (problem) => new Decoder(problem, product(problem), decoding);
  };

  const newScorer = taskScorer(task);
  const f1 = (decoding: Decoding): number => {
    const decoder = decoderFor(decoding);
    return measureDev(dev, newScorer(), (problem) => decoder(problem).bareBest()).result().f1;
  };
  const calibration = (decoding: Decoding): number => {
    const [scorer, decoder] = [
      new CalibrationScorer(schemeOf(entry.settings.task)),
      decoderFor(decoding),
    ];
    return -measureDev(dev, scorer, (problem) => decoder(problem).best()).result().error;
  };

  const vary = (from: readonly Decoding[], name: keyof Decoding): Decoding[] =>
    from.flatMap((decoding) => {
      const isWeight = name === 'taggerWeight' || name === 'networkWeight';
      const scale = entry.experts.length + (isWeight ? 0 : (decoding.networkWeight ?? 0));
      return GRIDS[name].map((value) => ({ ...decoding, [name]: value * scale }));
    });
  // The weights and the null bias trade against each other, so every pairing is tried.
  let weighed = [entry.decoding];
  if (tagger) weighed = vary(weighed, 'taggerWeight');
  if (network && experts) weighed = vary(weighed, 'networkWeight');
  const biased = bestBy(vary(weighed, 'nullBias'), f1);
  return bestBy(vary([biased], 'temperature'), calibration);
}
