import { LAYERS } from '@semrole/pipeline';
import { grouped } from '@semrole/render/terminal';
import type { Evaluation } from '../evaluation/evaluator.js';

/** The scorers give every rate in percent; calibration goes by `confidence`, from 0 to 1. */
export function withFractionalCalibration(evaluation: Evaluation): Evaluation {
  const { error, count, bins } = evaluation.stages.calibration;
  const fractions = bins.map((bin) => ({
    ...bin,
    confidence: bin.confidence / 100,
    accuracy: bin.accuracy / 100,
  }));
  const calibration = { error: error / 100, count, bins: fractions };
  return { ...evaluation, stages: { ...evaluation.stages, calibration } };
}

/** What was given, and a figure for each stage that was predicted, by the name that people see. */
export function stageFigures({
  metric,
  given,
  failed,
  isTrainingData,
  stages,
}: Evaluation): Record<string, string> {
  const { syntax, predicates, candidates, calibration } = stages;
  const figures = {
    Metric: metric,
    'Measured on':
      isTrainingData && 'the sentences that were trained on; new text will score lower',
    Given: given.join(', ') || 'text',
    Predicted: [...LAYERS.filter((layer) => !given.includes(layer)), 'roles'].join(', '),
    'Sentences over the limit': failed > 0 && grouped(failed),
    'Token F1': !given.includes('tokens') && syntax?.tokens.f1.toFixed(2),
    UPOS: syntax?.upos?.toFixed(2),
    XPOS: syntax?.xpos?.toFixed(2),
    Lemmas: syntax?.lemmas?.toFixed(2),
    UAS: syntax?.uas?.toFixed(2),
    LAS: syntax?.las?.toFixed(2),
    'Predicate F1': !given.includes('predicates') && predicates?.f1.toFixed(2),
    'Frame accuracy': predicates?.frameAccuracy?.toFixed(2),
    'Candidate recall': candidates.recall.toFixed(2),
    'Candidates a predicate': candidates.perPredicate.toFixed(1),
    'Calibration error': calibration.error.toFixed(4),
  };
  return Object.fromEntries(
    Object.entries(figures).filter((entry): entry is [string, string] => !!entry[1]),
  );
}
