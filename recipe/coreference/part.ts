import { Random } from '@semrole/core';
import { Coreference } from '@semrole/coreference';
import { calibrate, type Trial } from './calibrate.js';
import type { Example } from './examples.js';
import type { Groundwork } from './groundwork.js';
import type { Reading } from './readings.js';
import { isRight } from './score.js';
import { Trainer } from './train.js';

const FOLDS = 3;
const EPOCHS = 4;
const RATE = 0.002;
/** So many of the groundwork's examples join each epoch, lest they be forgotten. */
const REHEARSED = 1000;

/** Trains the part on GUM as one encoder reads it, whose states have this `width`. */
export function trainPart(
  readings: readonly Reading[],
  width: number,
  groundwork: Groundwork,
): Coreference {
  const trainer = new Trainer(2 * width, groundwork.givenNames);
  const [random, known] = [new Random(1), [...groundwork.examples]];
  trainer.startFrom(groundwork.state);
  trainer.learnKinds(readings);
  const start = trainer.weights.state();
  const learn = (examples: Example[][], epochs: number): void => {
    const epoch = (): Example[] => {
      random.shuffle(known);
      return [...examples.flat(), ...known.slice(0, REHEARSED)];
    };
    trainer.weights.restore(start);
    trainer.learnRanking(Array.from({ length: epochs }, epoch), RATE);
  };
  // Some features tell of earlier pronouns' referents, so the questions are asked anew after a pass.
  learn(trainer.run(readings).examples, 1);
  const { examples } = trainer.run(readings);

  const trials: Trial[] = [];
  for (let fold = 0; fold < FOLDS; fold++) {
    learn(
      examples.filter((_, at) => at % FOLDS !== fold),
      EPOCHS,
    );
    const held = readings.filter((_, at) => at % FOLDS === fold);
    trainer.run(held).links.forEach((links, at) => {
      for (const link of links) {
        trials.push({ link, isRight: isRight(held[at], link.mention.offset, link.entity.offset) });
      }
    });
  }
  learn(examples, EPOCHS);
  return Coreference.of(
    trainer.weights.toTensors(),
    width,
    calibrate(trials),
    groundwork.givenNames,
  );
}
