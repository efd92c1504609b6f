import { parseArgs } from 'node:util';
import { SemroleError } from '@semrole/core';
import { ENGLISH_MODELS, isEnglishModel, type EnglishModel } from '@semrole/model-en';
import type { Benchmark } from './benchmark.js';

export interface Plan {
  chosen: Benchmark[];
  scale: number;
  repeats?: number;
  model: EnglishModel;
  help: boolean;
}

const OPTIONS = {
  long: { type: 'boolean', default: false },
  scale: { type: 'string', default: '1' },
  repeats: { type: 'string' },
  model: { type: 'string', default: 'english-fast' },
  help: { type: 'boolean', short: 'h', default: false },
} as const;

export function usage(benchmarks: readonly Benchmark[]): string {
  return [
    'Usage: npm run bench -- [NAME...] [--long] [--scale SHARE] [--repeats N] [--model NAME]',
    '',
    ...benchmarks.map(
      ({ name, title, isLong }) => `  ${name.padEnd(10)}${title}${isLong ? ' (long)' : ''}`,
    ),
    '',
    'Without a name the quick ones run, and with --long all of them.',
  ].join('\n');
}

function badUsage(problem: string): SemroleError {
  return new SemroleError('BAD_OPTION', problem, 'see --help');
}

function parse(
  args: string[],
): ReturnType<typeof parseArgs<{ options: typeof OPTIONS; allowPositionals: true }>> {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw badUsage((error as Error).message.split('. ')[0]);
  }
}

export function readPlan(args: string[], benchmarks: readonly Benchmark[]): Plan {
  // pnpm passes on the `--` that npm needs.
  const { values, positionals: names } = parse(args.filter((word) => word !== '--'));
  const unknown = names.find((name) => !benchmarks.some((known) => known.name === name));
  if (unknown !== undefined) throw badUsage(`there is no benchmark "${unknown}"`);
  const scale = Number(values.scale);
  if (!(scale > 0 && scale < Infinity)) throw badUsage('--scale needs a number above 0');
  if (values.repeats !== undefined && !/^[1-9]\d*$/.test(values.repeats)) {
    throw badUsage('--repeats needs a whole number above 0');
  }
  const { model } = values;
  if (!isEnglishModel(model)) throw badUsage(`--model needs ${ENGLISH_MODELS.join(' or ')}`);
  const chosen = benchmarks.filter(({ name, isLong }) =>
    names.length > 0 ? names.includes(name) : values.long || !isLong,
  );
  return {
    chosen,
    scale,
    repeats: values.repeats ? Number(values.repeats) : undefined,
    model,
    help: values.help,
  };
}
