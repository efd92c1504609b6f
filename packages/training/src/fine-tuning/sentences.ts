import type { Argument, CandidateSource, ParsedSentence, Sentence } from '@semrole/core';
import {
  encode,
  findPredicates,
  identifyFrames,
  parse,
  propose,
  type FramedSentence,
  type ProposedProblem,
  type TaskModel,
} from '@semrole/pipeline';
import { batches, checkGivenTrees, type FramedProposition } from '@semrole/pipeline/internal';
import type { Task } from '@semrole/span-candidates';
import type { Parser } from '@semrole/syntax';
import { forTask, requireTrees } from '../training/corpus.js';

/** A sentence with its states and its tree. `sentence.propositions` are gold, as they were given. */
export interface AnalysedSentence extends FramedSentence {
  /** `propositions` are those that have arguments, each with a frame; these are their arguments. */
  gold: Argument[][];
  /** Whether what it leaves unmarked has no roles. The start's other predicates are then among `propositions`. */
  isComplete: boolean;
}

export function sentencesOf(all: readonly AnalysedSentence[]): Sentence[] {
  return all.map(({ sentence }) => sentence);
}

export function goldPropositions({ propositions, gold }: AnalysedSentence): FramedProposition[] {
  return propositions.map((each, at) => ({ ...each, arguments: gold[at] }));
}

/** The predicates that the task finds by itself, without auxiliaries. */
function detected({ sentence, analysis }: ParsedSentence, task: TaskModel): FramedProposition[] {
  const bare = { sentence: { ...sentence, propositions: undefined }, analysis };
  return identifyFrames(findPredicates([bare], task), task)[0].propositions;
}

/** Encodes and parses once for the whole run. A predicate that names no frame takes the task's own choice. */
export function analyse(
  sentences: readonly Sentence[],
  task: TaskModel,
  {
    kind,
    parser,
    isComplete,
  }: { kind: Task; parser?: Parser; isComplete(sentence: Sentence): boolean },
  onBatch: (count: number) => void,
): AnalysedSentence[] {
  requireTrees(sentences, parser);
  checkGivenTrees(sentences, task.settings);
  return [...batches(sentences, ({ tokens }) => tokens.length)].flatMap((batch) => {
    const encoded = encode(batch, parser?.encoder, { forTreesOnly: !task.readsStates });
    const given = parse(encoded, parser?.heads).map((parsed) => {
      const sentence = forTask(parsed.sentence, kind);
      const marked = sentence.propositions ?? [];
      const unmarked = (isComplete(sentence) ? detected(parsed, task) : []).filter(
        ({ predicate }) => marked.every((each) => each.predicate.token !== predicate.token),
      );
      const propositions = [...marked.filter((each) => each.arguments), ...unmarked];
      return { ...parsed, sentence, propositions, areGiven: true };
    });
    onBatch(batch.length);
    return identifyFrames(given, task).map((framed, index) => ({
      ...framed,
      isComplete: isComplete(framed.sentence),
      gold: given[index].propositions.map((each) => each.arguments ?? []),
    }));
  });
}

/** The sentence's problems, with the gold spans among their candidates. */
export function problemsWithGold(sentence: AnalysedSentence, task: TaskModel): ProposedProblem[] {
  const spansOf = new Map(
    sentence.propositions.map(({ predicate }, at) => [predicate, sentence.gold[at]]),
  );
  const gold: CandidateSource = {
    propose: ({ predicate }) =>
      (spansOf.get(predicate) ?? []).map(({ span }) => ({ span, rule: 'encoder' })),
  };
  return propose([sentence], task, [gold])[0].problems;
}
