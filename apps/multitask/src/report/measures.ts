import type { Figures } from '../experiment/schema.js';

export type MeasureName = keyof Figures;

/** The columns of a results table, in order. */
export const MEASURES: Record<MeasureName, string> = {
  precision: 'P',
  recall: 'R',
  f1: 'F1',
  f1WithoutSenses: 'F1, no senses',
  complete: 'Comp.',
  frameAccuracy: 'Frames',
};

/** The measures that any of `scores` has. */
export function measuresIn(scores: readonly (Figures | undefined)[]): MeasureName[] {
  const names = Object.keys(MEASURES) as MeasureName[];
  return names.filter((name) => scores.some((figures) => figures?.[name] !== undefined));
}

export const ABSENT = '–';

export function formatPercent(value: number | undefined, digits: number = 1): string {
  return value?.toFixed(digits) ?? ABSENT;
}
