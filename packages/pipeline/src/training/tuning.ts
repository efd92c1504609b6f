import type { Potential, Tensors } from '@semrole/core';
import type { RoleProblem } from '@semrole/nn-potentials';
import { CalibrationScorer, createScorer, type Scorer } from '@semrole/scoring';
import { readStoredLexicon } from '../model/lexicon-tensor.js';
import type { TaskEntry } from '../model/manifest.js';
import { Decoder } from '../task/decoder.js';
import { measureDev, type DevSentence } from '../task/dev-set.js';
import type { Problem } from '../task/problem-builder.js';
import { schemeOf, type Decoding } from '../task/settings.js';

// For one expert; a product of K sums K scores, so they are multiplied by K. Ties go to the first.
const GRIDS: Record<keyof Decoding, number[]> = {
  taggerWeight: [0.35, 0, 0.2, 0.5, 0.75, 1],
  nullBias: [0, -0.4, -0.8, -1.2, -1.6, -2.2, 0.4],
  temperature: [1, 0.7, 0.85, 1.15, 1.3, 1.5, 1.7, 2, 2.3, 2.7, 3.2],
};

/** A task with its dev set. */
export interface DevTask {
  entry: TaskEntry;
  tensors: Tensors;
  dev: readonly DevSentence[];
}

/** Makes fresh scorers of the task's own metric. */
export function taskScorer({ entry: { settings }, tensors }: DevTask): () => Scorer {
  if (settings.task === 'heads') return () => createScorer('conll2009');
  if (settings.task === 'spans') return () => createScorer('end-to-end');
  const lexicon = readStoredLexicon(tensors, 'framenet');
  return () => createScorer('framenet', { lexicon });
}

/** Fits the tagger's weight and the null bias for F1, and then the temperature for calibration. */
export function tuneDecoding(task: DevTask, potential: Potential<RoleProblem>): Decoding {
  const { entry, dev } = task;
  if (dev.length === 0) return entry.decoding;
  const problems = dev.flatMap((sentence) => sentence.problems);
  const scores = new Map(problems.map((problem) => [problem, potential.score(problem.features)]));
  const decoder = (problem: Problem, decoding: Decoding): Decoder =>
    new Decoder(problem, scores.get(problem) ?? new Float32Array(), decoding);

  const newScorer = taskScorer(task);
  const f1 = (decoding: Decoding): number =>
    measureDev(dev, newScorer(), (problem) => decoder(problem, decoding).bareBest()).result().f1;
  const calibration = (decoding: Decoding): number => {
    const scorer = new CalibrationScorer(schemeOf(entry.settings.task));
    return -measureDev(dev, scorer, (problem) => decoder(problem, decoding).best()).result().error;
  };

  const vary = (from: readonly Decoding[], name: keyof Decoding): Decoding[] =>
    from.flatMap((decoding) =>
      GRIDS[name].map((value) => ({ ...decoding, [name]: value * entry.experts.length })),
    );
  // The tagger's weight and the null bias trade against each other, so every pair is tried.
  const weighed =
    entry.settings.tagger === 'expert' ? vary([entry.decoding], 'taggerWeight') : [entry.decoding];
  const biased = bestOf(vary(weighed, 'nullBias'), f1);
  return bestOf(vary([biased], 'temperature'), calibration);
}

function bestOf(tried: readonly Decoding[], merit: (decoding: Decoding) => number): Decoding {
  const merits = tried.map(merit);
  return tried[merits.indexOf(Math.max(...merits))];
}
