import { extended, spanText, type Argument, type Proposition, type Sentence } from '@semrole/core';
import { wordingOf } from '../glosses/wording.js';
import { isEnglish } from '../labelling/language.js';
import type { LabellerOptions, LabelOptions } from '../labelling/options.js';
import type { TaskModel } from '../model/task-model.js';
import { asideTokens, withoutAsides } from '../task/asides.js';
import { Decoder } from '../task/decoder.js';
import type { FramedProposition } from '../task/problem.js';
import type { ScoredSentence } from './score.js';

export type DecodeOptions = Pick<LabelOptions, 'kBest' | 'onCandidates'> &
  Pick<LabellerOptions, 'lexicon' | 'glosses'>;

/** Each sentence with the task's propositions alone, and their best arguments by the lattice. */
export function decode(
  sentences: readonly ScoredSentence[],
  task: TaskModel,
  { kBest, onCandidates, ...sources }: DecodeOptions = {},
): (Sentence & { propositions: Proposition[] })[] {
  const language = isEnglish(task.language) ? undefined : task.language.tag;
  return sentences.map(({ sentence, propositions, problems, scores, asides }) => {
    const label = (proposition: FramedProposition, index: number): Proposition => {
      const decoder = new Decoder(problems[index], scores[index], task.decoding);
      const { meaning, ofRole } = wordingOf(proposition.frame, task, sources);
      const describe = ({ role, span, head, confidence }: Argument): Argument => {
        const { text, start, end } = spanText(sentence, span);
        const argument: Argument = Object.assign(
          { role, span, head, text, start, end },
          ofRole(role),
        );
        argument.confidence = confidence;
        return argument;
      };
      const describeAll = (decoded: Argument[]): Argument[] => {
        asides ??= asideTokens(sentence, task.language);
        return withoutAsides(decoded, asides, problems[index].site.tree).map(describe);
      };
      const { scheme, frame } = proposition;
      const heading: Partial<Proposition> = language
        ? { scheme, language, frame }
        : { scheme, frame };
      if (meaning) heading.meaning = meaning;
      // The heading comes first for a reader's sake, and last to replace that of an earlier run.
      const labelled: Proposition = Object.assign({}, heading, proposition, heading);
      if (!language && 'language' in labelled) delete labelled.language;
      labelled.arguments = describeAll(decoder.best());
      if (kBest !== undefined) {
        labelled.alternatives = decoder
          .alternatives(kBest)
          .map((reading) => ({ ...reading, arguments: describeAll(reading.arguments) }));
      }
      onCandidates?.(labelled, problems[index].spans);
      return labelled;
    };
    return extended(sentence, { propositions: propositions.map(label) });
  });
}
