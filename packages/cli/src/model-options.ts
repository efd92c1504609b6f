import { ENGLISH_MODEL_PATH } from '@semrole/model-en';
import type { LabellerSource } from '@semrole/pipeline/node';
import type { Command } from 'commander';

export interface ModelOptions {
  model?: string;
  syntax?: string;
  lexicon?: string;
}

export function addSyntaxOption(command: Command): Command {
  return command.option('--syntax <file>', 'a parser from train-syntax, for text without trees');
}

export function addModelOptions(command: Command): Command {
  command
    .option('--model <file>', 'a model from train or ensemble (default: the English model)')
    .option('--lexicon <path>', "PropBank frame files, to gloss roles in the lexicon's words");
  return addSyntaxOption(command);
}

/** The bundled model stands in for a missing --model, and lends its parser to one that has none. */
export function labellerSource({ model, syntax, lexicon }: ModelOptions): LabellerSource {
  return { model: model ?? ENGLISH_MODEL_PATH, syntax, lexicon, fallbackModel: ENGLISH_MODEL_PATH };
}
