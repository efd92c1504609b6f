import { SemroleError } from '@semrole/core';
import type { Parser } from '@semrole/syntax';
import type { TrainingListener } from '../training/events.js';
import {
  expertOptions,
  EXPERT_DEFAULTS,
  type ExpertOptions,
  type TaskData,
} from '../training/options.js';

const DEFAULTS = { epochs: 10, patience: 4, rate: 0.05 };

export interface FineTuneOptions {
  seed?: number;
  /** The most passes over the data: 10 by default. */
  epochs?: number;
  /** Stops after this many epochs without a gain on dev: 4 by default. */
  patience?: number;
  /** The learning rate: 0.05 by default. */
  rate?: number;
  /** For sentences without trees, if the model has no parser. */
  parser?: Parser;
  /** Only checked: it must be the model's. */
  language?: string;
  onEvent?: TrainingListener;
}

/** What makes a new model, and is settled in one that exists. */
const SETTLED = [
  ...['features', 'frameModel', 'secondChoices', 'tagger', 'noisyParses', 'noiseStrength'],
  ...['candidateSources', 'vectors', 'clusters', 'experts', 'shares', 'minCount', 'maxFeatures'],
  ...Object.keys(EXPERT_DEFAULTS).filter((name) => name !== 'seed' && !(name in DEFAULTS)),
];

/** Refuses an option that would have no effect. One at its default says nothing, and passes. */
export function refuseSettled(given: TaskData | FineTuneOptions): void {
  const defaults: Record<string, unknown> = { ...EXPERT_DEFAULTS, experts: 1, noisyParses: 0 };
  const [name] =
    Object.entries(given).find(
      ([key, value]) => SETTLED.includes(key) && value !== undefined && value !== defaults[key],
    ) ?? [];
  if (name === undefined) return;
  const problem = `\`${name}\` has no effect with \`init\`, whose model settles it`;
  throw new SemroleError('BAD_OPTION', problem, 'leave out one of the two');
}

export type Schedule = ExpertOptions & { epochs: number };

/** Checked, and in the form in which a model records how a part was trained. */
export function scheduleOf(options: FineTuneOptions): Schedule {
  const {
    seed,
    epochs = DEFAULTS.epochs,
    patience = DEFAULTS.patience,
    rate = DEFAULTS.rate,
  } = options;
  return {
    ...expertOptions({ seed, epochs, patience, rate, potential: 'linear', minCount: 1 }),
    epochs,
  };
}
