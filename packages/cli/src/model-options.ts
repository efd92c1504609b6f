import type { ModelChoice } from '@semrole/io';
import { bundledPath, englishSource } from '@semrole/model-en';
import { DEVICES, ENGINES } from '@semrole/pipeline';
import { LabellerPool } from '@semrole/pipeline/node';
import type { Command } from 'commander';
import { choiceOption } from './option-values.js';
import { interruptibly } from './terminal/signals.js';

export interface ModelOptions extends ModelChoice {
  /** An option of each labelling call, and no part of the source. */
  taskName?: string;
}

export function addSyntaxOption(command: Command): Command {
  return command.option(
    '--syntax <file>',
    'a parser for text without trees: a file from train-syntax, english or english-fast',
  );
}

export function addModelOptions(command: Command): Command {
  command
    .option(
      '--model <model>',
      'english (the default), english-fast, or a file from train or ensemble',
    )
    .option('--task-name <name>', "one of the model's tasks, as inspect lists them")
    .option('--lexicon <path>', 'frame files, whose descriptions replace the bundled glosses')
    .addOption(choiceOption('--engine <engine>', 'what runs the encoder (default: wasm)', ENGINES))
    .addOption(
      choiceOption('--device <device>', 'where the onnx engine runs (default: cpu)', DEVICES),
    );
  return addSyntaxOption(command);
}

export function modelPath(model: string): string {
  return bundledPath(model) ?? model;
}

/** Unless several workers are asked for, it starts on this thread, where Ctrl-C can break in. */
export function startPool(options: ModelOptions & { workers?: number }): LabellerPool {
  const { workers } = options;
  const startsAlone = (workers ?? 1) === 1;
  return new LabellerPool(englishSource(options), {
    workers,
    startsAlone,
    runAlone: interruptibly,
  });
}
