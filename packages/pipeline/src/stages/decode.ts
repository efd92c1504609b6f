import { spanText, type Argument, type Proposition, type Sentence } from '@semrole/core';
import type { LabellerOptions, LabelOptions } from '../labelling/options.js';
import type { TaskModel } from '../model/task-model.js';
import { Decoder } from '../task/decoder.js';
import { glossOf } from '../task/glosses.js';
import type { ScoredSentence } from './score.js';

export type DecodeOptions = Pick<LabelOptions, 'kBest' | 'onCandidates'> &
  Pick<LabellerOptions, 'lexicon'>;

/** Each sentence with the task's propositions alone, and their best arguments by the lattice. */
export function decode(
  sentences: readonly ScoredSentence[],
  task: TaskModel,
  { kBest, onCandidates, lexicon = task.lexicon }: DecodeOptions = {},
): (Sentence & { propositions: Proposition[] })[] {
  return sentences.map(({ sentence, propositions, problems, scores }) => ({
    ...sentence,
    propositions: propositions.map((proposition, index) => {
      const decoder = new Decoder(problems[index], scores[index], task.decoding);
      const frame = lexicon?.frame(proposition.frame);
      const describe = ({ role, span, head, confidence }: Argument): Argument => {
        const { text, start, end } = spanText(sentence, span);
        const gloss = task.scheme === 'propbank' ? glossOf(role, frame) : undefined;
        return gloss
          ? { role, span, head, text, start, end, gloss, confidence }
          : { role, span, head, text, start, end, confidence };
      };
      const labelled: Proposition = { ...proposition, arguments: decoder.best().map(describe) };
      if (kBest !== undefined) {
        labelled.alternatives = decoder
          .alternatives(kBest)
          .map((reading) => ({ ...reading, arguments: reading.arguments.map(describe) }));
      }
      onCandidates?.(labelled, problems[index].spans);
      return labelled;
    }),
  }));
}
