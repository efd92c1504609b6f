import { statSync } from 'node:fs';
import { ENGLISH_MODEL_PATH, englishModelPath, isEnglishModel } from '@semrole/model-en';
import type { LabellerSource } from '@semrole/pipeline/node';
import type { Command } from 'commander';

export interface ModelOptions {
  model?: string;
  syntax?: string;
  lexicon?: string;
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
    .option('--lexicon <path>', 'frame files, whose descriptions replace the bundled glosses');
  return addSyntaxOption(command);
}

/** The file of a bundled model's name, unless the user has a file of that very name. */
export function bundledPath(given: string | undefined): string | undefined {
  const name = given?.toLowerCase() ?? '';
  if (!given || !isEnglishModel(name)) return undefined;
  return statSync(given, { throwIfNoEntry: false })?.isFile() ? undefined : englishModelPath(name);
}

export function modelPath(model: string): string {
  return bundledPath(model) ?? model;
}

/** The bundled model stands in for a missing --model, and lends its parser to one that has none. */
export function labellerSource({ model, syntax, lexicon }: ModelOptions): LabellerSource {
  const syntaxModel = bundledPath(syntax);
  return {
    model: modelPath(model ?? ENGLISH_MODEL_PATH),
    ...(syntaxModel ? { syntaxModel } : { syntax }),
    lexicon,
    fallbackModel: ENGLISH_MODEL_PATH,
  };
}
