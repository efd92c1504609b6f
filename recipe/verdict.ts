import { existsSync, readFileSync } from 'node:fs';
import { Labeller, type Model } from '@semrole/pipeline';
import { readModel } from '@semrole/pipeline/node';
import { Evaluator } from '@semrole/training';
import { SCHEMES } from './plan.js';
import { writeWhole, type Work } from './work.js';

/** On dev, with tokens and predicates given, and to the one decimal that the docs show. */
function scoresOf(model: Model, { corpora }: Work): Record<string, number> {
  const labeller = new Labeller(model);
  const [propbank, framenet] = SCHEMES.map((scheme) =>
    new Evaluator(labeller, { scheme, predict: ['trees', 'frames'] })
      .add(corpora[scheme].dev)
      .result(),
  );
  const rounded = (score = 0): number => Number(score.toFixed(1));
  return {
    'PropBank F1': rounded(propbank.f1),
    LAS: rounded(propbank.stages.syntax?.las),
    'FrameNet F1': rounded(framenet.f1),
  };
}

/** Shows the new file's scores beside the old one's, and takes its place unless any is lower. */
export function replaceIfNoWorse(candidate: string, target: string, work: Work): boolean {
  const scores: Record<string, Record<string, number>> = {
    ...(existsSync(target) && { old: scoresOf(readModel(target), work) }),
    new: scoresOf(readModel(candidate), work),
  };
  console.table(scores);
  const worse = Object.keys(scores.old ?? {}).filter((name) => scores.new[name] < scores.old[name]);
  if (worse.length > 0) {
    console.error(`kept ${target}: ${candidate} is worse in ${worse.join(' and ')}`);
    return false;
  }
  writeWhole(target, readFileSync(candidate));
  console.log(`wrote ${target}`);
  return true;
}
