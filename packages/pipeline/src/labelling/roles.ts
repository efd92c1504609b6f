import type { ParsedSentence } from '@semrole/core';
import type { TaskModel } from '../model/task-model.js';
import { decode, findPredicates, identifyFrames, propose, score } from '../stages/index.js';
import type { LabellerOptions, LabelOptions } from './options.js';
import { belongsTo } from './schemes.js';

/** Gives each sentence the propositions of all the tasks. Given ones of other schemes come last. */
export function labelRoles(
  batch: readonly ParsedSentence[],
  tasks: readonly TaskModel[],
  options: LabellerOptions & LabelOptions,
): ParsedSentence[] {
  const { candidateSources, potentials = [] } = options;
  const labelled = tasks.map((task) => {
    const found = findPredicates(batch, task, { ...options, tasks });
    const framed = identifyFrames(found, task, options);
    const proposed = propose(framed, task, candidateSources);
    return decode(score(proposed, [...task.potentials, ...potentials]), task, options);
  });
  return batch.map(({ sentence: { propositions = [], ...sentence }, ...parsed }, index) => {
    const own = labelled.flatMap((each) => each[index].propositions);
    const others = propositions.filter(
      (given) => !tasks.some((task) => belongsTo(given, task, tasks)),
    );
    return { ...parsed, sentence: { ...sentence, propositions: [...own, ...others] } };
  });
}
