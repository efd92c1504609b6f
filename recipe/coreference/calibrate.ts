import { evidenceOf, type Calibration, type Link } from '@semrole/coreference/training';
import { fitLogistic, logistic } from './logistic.js';

/** Above the 85% that is promised, since other genres are harder than those that were learnt. */
export const PRECISION = 0.88;

/** A link that was made in a document that the ranker had not learnt. */
export interface Trial {
  link: Link;
  isRight: boolean;
}

function shareRight(trials: readonly Trial[], by: Link['by']): number {
  const own = trials.filter(({ link }) => link.by === by && !link.through);
  return (own.filter(({ isRight }) => isRight).length + 1) / (own.length + 2);
}

/** The threshold is the lowest at which the pronouns that get a referent reach `PRECISION`. */
export function calibrate(trials: readonly Trial[]): Calibration {
  const ranked = trials.filter(({ link }) => link.by === 'ranker');
  const weights = fitLogistic(
    ranked.map(({ link }) => evidenceOf(link)),
    ranked.map(({ isRight }) => isRight),
  );
  const surestFirst = ranked
    .map(({ link, isRight }) => ({ confidence: logistic(weights, evidenceOf(link)), isRight }))
    .sort((one, other) => other.confidence - one.confidence);
  let [right, threshold] = [0, 1];
  surestFirst.forEach(({ confidence, isRight }, at) => {
    right += Number(isRight);
    if (right / (at + 1) >= PRECISION) threshold = confidence;
  });
  return {
    weights,
    // A name that is likelier wrong than right is never given.
    threshold: Math.max(threshold, 0.5),
    name: shareRight(trials, 'name'),
    speaker: shareRight(trials, 'speaker'),
  };
}
