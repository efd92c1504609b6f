import {
  extended,
  type Analysis,
  type Predicate,
  type Proposition,
  type Sentence,
} from '@semrole/core';
import { isAuxiliary, isVerbal, type IdentifiedFrame } from '@semrole/frame-id';
import type { LabelOptions } from '../labelling/options.js';
import { givenPropositions } from '../labelling/schemes.js';
import type { TaskModel } from '../model/task-model.js';
import { asideTokens } from '../task/asides.js';
import type { FramedProposition } from '../task/problem.js';
import type { ParsedSentence } from './syntax.js';

export interface SentenceWithPredicates extends ParsedSentence {
  /** The tokens that stand beside the sentence's words, if they have been looked for. */
  asides?: ReadonlySet<number>;
  propositions: readonly Proposition[];
  /** Whether the input gave them, so that all must be kept. */
  areGiven: boolean;
}

export interface FramedSentence extends ParsedSentence, Pick<SentenceWithPredicates, 'asides'> {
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
      return extended(parsed, { propositions: given ?? [], areGiven: true });
    }
    const detected = task.detector.detect(
      sentence,
      detectionHint(analysis, task),
      analysis?.states,
    );
    const asides = detected.length > 0 ? asideTokens(sentence, task.language) : undefined;
    const isWanted = (token: number): boolean =>
      !asides?.has(token) &&
      !PUNCTUATION.test(sentence.tokens[token].text) &&
      (!verbsOnly || isVerbal(sentence.tokens[token]));
    const propositions = detected
      .filter(({ predicate }) => isWanted(predicate.token))
      .map(({ predicate, confidence }) => ({ scheme: task.scheme, predicate, confidence }));
    return extended(parsed, { asides, propositions, areGiven: false });
  });
}

/** The parser's own opinion of each word, which is of PropBank's predicates. */
export function detectionHint(
  analysis: Analysis | undefined,
  { scheme }: TaskModel,
): Float32Array | undefined {
  return scheme === 'propbank' ? analysis?.predicateProbabilities : undefined;
}

/**
 * Gives a frame to each predicate that lacks one, and drops the auxiliaries that were detected.
 * `confidence` becomes p(predicate) · p(frame), where what the input gave is certain.
 */
export function identifyFrames(
  sentences: readonly SentenceWithPredicates[],
  task: TaskModel,
  { auxiliaries = false }: Pick<LabelOptions, 'auxiliaries'> = {},
): FramedSentence[] {
  return sentences.map((found) => {
    const { sentence, analysis, propositions, areGiven } = found;
    const isShown = (proposition: Proposition): boolean =>
      areGiven || auxiliaries || !isAuxiliary(sentence, proposition, task.language);
    // Most auxiliaries are known by their relation, and are dropped before any work is spent on them.
    const framed = propositions
      .filter(isShown)
      // A given confidence was for a predicate and a frame, and is void without the frame.
      .map((each) =>
        areGiven && each.frame === undefined ? extended(each, { confidence: 1 }) : each,
      )
      .map((each) => withFrame(sentence, each, task, analysis?.states));
    return extended(found, { propositions: framed.filter(isShown) });
  });
}

function identify(
  sentence: Sentence,
  { frame, confidence = 1 }: Proposition,
  predicate: Predicate,
  task: TaskModel,
  states?: Float32Array,
): IdentifiedFrame {
  if (frame !== undefined) return { frame, confidence };
  const found = task.identifier.identify(sentence, predicate, states);
  return { frame: found.frame, confidence: Math.round(confidence * found.confidence * 1e4) / 1e4 };
}

function withFrame(
  sentence: Sentence,
  proposition: Proposition,
  task: TaskModel,
  states?: Float32Array,
): FramedProposition {
  const { scheme } = task;
  const { token, lemma = task.detector.complete(sentence, token).lemma } = proposition.predicate;
  const predicate = extended(proposition.predicate, { lemma });
  const { frame, confidence } = identify(sentence, proposition, predicate, task, states);
  const framed = Object.assign({ scheme, frame }, proposition, {
    scheme,
    frame,
    predicate,
    confidence,
  });
  if ('arguments' in framed) delete framed.arguments;
  if ('alternatives' in framed) delete framed.alternatives;
  return framed;
}
