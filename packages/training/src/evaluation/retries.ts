import { hasTree, type Sentence } from '@semrole/core';
import type { Layer } from '@semrole/pipeline';
import type { Attempt, Retry } from './attribution.js';

/** Labels a gold sentence with some layers predicted; undefined if the labeller refuses it. */
export type Relabel = (gold: Sentence, predict: readonly Layer[]) => Attempt | undefined;

function haveSameTokens({ gold, labelled }: Attempt): boolean {
  const rangesOf = ({ tokens }: Sentence): string =>
    tokens.map(({ start, end }) => `${start}-${end}`).join(' ');
  return rangesOf(gold) === rangesOf(labelled);
}

/** Labels a sentence again with gold's tokens, and then with its parse, where these were predicted. */
export function retriesOf(attempt: Attempt, predict: readonly Layer[], relabel: Relabel): Retry[] {
  const { gold, comparisons } = attempt;
  if (comparisons.every(({ missed, excess }) => missed.length + excess.length === 0)) return [];
  const fromText = predict.includes('tokens');
  const later: readonly Layer[] = fromText
    ? ['predicates']
    : predict.filter((layer) => layer !== 'trees');
  const retry = (stage: Retry['stage'], layers: readonly Layer[]): Retry[] => {
    const again = relabel(gold, layers);
    return again ? [{ ...again, stage }] : [];
  };
  const isParseChecked = (fromText || predict.includes('trees')) && hasTree(gold.tokens);
  return [
    ...(fromText && !haveSameTokens(attempt) ? retry('tokens', ['trees', ...later]) : []),
    ...(isParseChecked ? retry('parse', later) : []),
  ];
}
