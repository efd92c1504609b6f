import {
  confidenceOf,
  evidenceOf,
  type Calibration,
  type Link,
} from '@semrole/coreference/training';
import { fitLogistic } from './logistic.js';

/** Above the 85% that is promised, since other genres are harder than those that were learnt. */
export const PRECISION = 0.88;

/** A link that was made in a document that the ranker had not learnt. */
export interface Trial {
  link: Link;
  isRight: boolean;
}

function shareRight(trials: readonly Trial[], isOwn: (link: Link) => unknown): number {
  const own = trials.filter(({ link }) => isOwn(link) && !link.through);
  return (own.filter(({ isRight }) => isRight).length + 1) / (own.length + 2);
}

/** The threshold is the lowest at which the pronouns that get a referent reach `PRECISION`. */
export function calibrate(trials: readonly Trial[]): Calibration {
  const ranked = trials.filter(({ link }) => link.by === 'ranker');
  const calibration: Calibration = {
    weights: fitLogistic(
      ranked.map(({ link }) => evidenceOf(link)),
      ranked.map(({ isRight }) => isRight),
    ),
    threshold: 1,
    name: shareRight(trials, ({ by }) => by === 'name'),
    speaker: shareRight(trials, ({ by }) => by === 'speaker'),
    backed: shareRight(trials, ({ isBacked }) => isBacked),
  };
  const surestFirst = ranked
    .map(({ link, isRight }) => ({ confidence: confidenceOf(link, calibration), isRight }))
    .sort((one, other) => other.confidence - one.confidence);
  let right = 0;
  surestFirst.forEach(({ confidence, isRight }, at) => {
    right += Number(isRight);
    // A name that is likelier wrong than right is never given.
    if (right / (at + 1) >= PRECISION) calibration.threshold = Math.max(confidence, 0.5);
  });
  return calibration;
}
