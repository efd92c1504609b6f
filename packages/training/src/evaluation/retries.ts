import { hasTree, type Sentence } from '@semrole/core';
import type { Layer } from '@semrole/pipeline';
import { hasWrongFrame, type Attempt, type Retry } from './attribution.js';

/** Labels a gold sentence with some layers predicted; undefined if the labeller refuses it. */
export type Relabel = (gold: Sentence, predict: readonly Layer[]) => Attempt | undefined;

function haveSameTokens({ gold, labelled }: Attempt): boolean {
  const rangesOf = ({ tokens }: Sentence): string =>
    tokens.map(({ start, end }) => `${start}-${end}`).join(' ');
  return rangesOf(gold) === rangesOf(labelled);
}

/** Labels a sentence again with gold's tokens, with its parse, and with its frames, where these were predicted. */
export function retriesOf(attempt: Attempt, predict: readonly Layer[], relabel: Relabel): Retry[] {
  const wrong = attempt.comparisons.filter(
    ({ missed, excess }) => missed.length + excess.length > 0,
  );
  if (wrong.length === 0) return [];
  const fromText = predict.includes('tokens');
  const later: readonly Layer[] = fromText
    ? ['predicates']
    : predict.filter((layer) => layer !== 'trees');
  const retry = (stage: Retry['stage'], layers: readonly Layer[]): Retry[] => {
    const again = relabel(attempt.gold, layers);
    return again ? [{ ...again, stage }] : [];
  };
  const isParsed = fromText || predict.includes('trees');
  return [
    ...(fromText && !haveSameTokens(attempt) ? retry('tokens', ['trees', ...later]) : []),
    ...(isParsed && hasTree(attempt.gold.tokens) ? retry('parse', later) : []),
    ...(wrong.some(hasWrongFrame) ? retry('sense', isParsed ? ['trees'] : []) : []),
  ];
}
