import { figuresOf, printCost, type Cost } from './command.js';
import { interleave } from './measure.js';
import { counted, printRatio } from './report.js';

/** Measures a command on so many sentences and on ten times as many. `prepare` writes its input. */
export async function compareTenfold(
  sentences: number,
  repeats: number,
  prepare: (sentences: number) => Promise<() => Cost>,
): Promise<void> {
  const sides = [await prepare(sentences), await prepare(10 * sentences)];
  const [small, large] = await interleave(sides, repeats);
  printCost(`${counted(sentences)} sentences`, small);
  printCost(`${counted(10 * sentences)} sentences`, large);
  printRatio('growth in time', figuresOf(large, 'seconds'), figuresOf(small, 'seconds'));
  printRatio('growth in peak memory', figuresOf(large, 'megabytes'), figuresOf(small, 'megabytes'));
}
