import { hasTree, SemroleError, type Language, type Sentence } from '@semrole/core';
import type { Parser } from '@semrole/syntax';
import { checkParserLanguage } from '../model/languages.js';
import type { Model } from '../model/model.js';
import type { TaskModel } from '../model/task-model.js';
import { encode, needsParser, parse, type ParsedSentence } from '../stages/index.js';
import { isEnglish } from './language.js';
import type { LabellerOptions } from './options.js';
import { checkGivenTrees, checkRelations } from './tree-check.js';

function missingParser(language: Language): SemroleError {
  const kind = isEnglish(language) ? '' : ` for the language "${language.tag}"`;
  return new SemroleError(
    'MISSING_LAYER',
    `the sentence has no tree, and the model no parser${kind}`,
    'give a `parser` (train-syntax makes one), or give each token a head and a deprel',
  );
}

/** A given tree may be the parser's own, and then has the same second choices as before. */
function doubtsTrees(tasks: readonly TaskModel[]): boolean {
  return tasks.some((task) => task.settings.secondChoices);
}

/** Gives sentences their trees and states: by the user's parser, else the model's, else a lent one. */
export class Analyser {
  private fallbackParser?: Parser;

  constructor(
    private readonly model: Model,
    private readonly options: Pick<LabellerOptions, 'parser' | 'fallbackParser'>,
  ) {
    if (options.parser) checkParserLanguage(options.parser, model.language.tag);
  }

  /** Refuses a sentence that neither has nor can get a tree that the task knows. */
  check(sentence: Sentence, { settings }: TaskModel): void {
    const { language } = this.model;
    if (needsParser(sentence) && !this.parser && isEnglish(language)) {
      this.fallbackParser = this.options.fallbackParser?.();
    }
    checkGivenTrees([sentence], settings);
    if (hasTree(sentence.tokens)) return;
    if (!this.parser) throw missingParser(language);
    if (this.parser === this.model.parser) return;
    checkRelations(
      this.parser.relations,
      settings,
      'for trees of that kind, give another `parser`',
    );
  }

  /** Whether the model's own parser must read the sentence, whether or not a component reads states. */
  needsEncoding(sentence: Sentence, tasks: readonly TaskModel[]): boolean {
    return this.parser === this.model.parser && (needsParser(sentence) || doubtsTrees(tasks));
  }

  /** The states stay those of the model's own encoder, whoever makes the trees. */
  analyse(encoded: readonly ParsedSentence[], tasks: readonly TaskModel[]): ParsedSentence[] {
    const { model, parser } = this;
    if (parser === model.parser) return parse(encoded, model.syntax);
    const sentences = encoded.map(({ sentence }) => sentence);
    const forTreesOnly = !doubtsTrees(tasks);
    const parsed = parse(encode(sentences, parser?.encoder, { forTreesOnly }), parser?.heads);
    const withTrees = parsed.map(({ sentence }, index) => ({ ...encoded[index], sentence }));
    return parse(withTrees, model.syntax).map(({ analysis }, index) =>
      analysis ? { ...parsed[index], analysis } : parsed[index],
    );
  }

  private get parser(): Parser | undefined {
    return this.options.parser ?? this.model.parser ?? this.fallbackParser;
  }
}
