import type { Proposition, Sentence } from '@semrole/core';
import { isAuxiliary, isVerbal } from '@semrole/frame-id';
import type { LabelOptions } from '../labelling/options.js';
import { givenPropositions } from '../labelling/schemes.js';
import type { TaskModel } from '../model/task-model.js';
import type { FramedProposition } from '../task/problem.js';
import type { ParsedSentence } from './syntax.js';

export interface SentenceWithPredicates extends ParsedSentence {
  propositions: readonly Proposition[];
  /** Whether the input gave them, so that all must be kept. */
  areGiven: boolean;
}

export interface FramedSentence extends ParsedSentence {
  propositions: FramedProposition[];
}

export interface PredicateOptions extends Pick<LabelOptions, 'verbsOnly'> {
  /** All the tasks that label these sentences, which share out the given propositions. */
  tasks?: readonly TaskModel[];
}

/** Never a predicate, whatever a small model makes of it. `%` and `&` stand for words. */
const PUNCTUATION = /^(?![%&])\p{P}+$/u;

/** Detects the predicates of each sentence that gives none of the task's scheme. */
export function findPredicates(
  sentences: readonly ParsedSentence[],
  task: TaskModel,
  { verbsOnly = false, tasks = [task] }: PredicateOptions = {},
): SentenceWithPredicates[] {
  return sentences.map((parsed) => {
    const { sentence, analysis } = parsed;
    const given = givenPropositions(sentence, task, tasks);
    if (given || sentence.tokens.length === 0) {
      return { ...parsed, propositions: given ?? [], areGiven: true };
    }
    const hint = task.scheme === 'propbank' ? analysis?.predicateProbabilities : undefined;
    const propositions = task.detector
      .detect(sentence, hint, analysis?.states)
      .filter(({ token }) => !PUNCTUATION.test(sentence.tokens[token].text))
      .filter(({ token }) => !verbsOnly || isVerbal(sentence.tokens[token]))
      .map((predicate) => ({ scheme: task.scheme, predicate }));
    return { ...parsed, propositions, areGiven: false };
  });
}

/** Gives a frame to each predicate that lacks one, and drops the auxiliaries that were detected. */
export function identifyFrames(
  sentences: readonly SentenceWithPredicates[],
  task: TaskModel,
  { auxiliaries = false }: Pick<LabelOptions, 'auxiliaries'> = {},
): FramedSentence[] {
  return sentences.map(({ propositions, areGiven, ...parsed }) => {
    const { sentence, analysis } = parsed;
    const isShown = (proposition: Proposition): boolean =>
      areGiven || auxiliaries || !isAuxiliary(sentence, proposition, task.language);
    // Most auxiliaries are known by their relation, and are dropped before any work is spent on them.
    const framed = propositions
      .filter(isShown)
      .map((each) => withFrame(sentence, each, task, analysis?.states));
    return { ...parsed, propositions: framed.filter(isShown) };
  });
}

function withFrame(
  sentence: Sentence,
  proposition: Proposition,
  task: TaskModel,
  states?: Float32Array,
): FramedProposition {
  const { scheme } = task;
  const { token, lemma = task.detector.complete(sentence, token).lemma } = proposition.predicate;
  const predicate = { ...proposition.predicate, lemma };
  const frame = proposition.frame ?? task.identifier.identify(sentence, predicate, states);
  const framed = Object.assign({ scheme, frame }, proposition, { scheme, frame, predicate });
  delete framed.arguments;
  delete framed.alternatives;
  return framed;
}
