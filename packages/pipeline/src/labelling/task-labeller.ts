import {
  spanText,
  type Argument,
  type FrameLexicon,
  type Proposition,
  type Sentence,
} from '@semrole/core';
import { isAuxiliary, isVerbal } from '@semrole/frame-id';
import type { Parser } from '@semrole/syntax';
import type { TaskModel } from '../model/task-model.js';
import { Decoder } from '../task/decoder.js';
import { glossOf } from '../task/glosses.js';
import {
  ProblemBuilder,
  type FramedProposition,
  type FramedSentence,
  type Problem,
} from '../task/problem-builder.js';
import type { LabelOptions } from './options.js';
import type { ParsedSentence } from './parsing.js';

/** Never a predicate, whatever a small model makes of it. `%` and `&` stand for words. */
const PUNCTUATION = /^(?![%&])\p{P}+$/u;

/** Takes parsed sentences through one task: predicates, frames, candidates, scores, decoding. */
export class TaskLabeller {
  readonly builder: ProblemBuilder;

  constructor(
    readonly task: TaskModel,
    parser?: Parser,
    private readonly glossary: FrameLexicon | undefined = task.lexicon,
  ) {
    const { settings, lexicon, clusters } = task;
    this.builder = new ProblemBuilder(settings, { lexicon, clusters, parser });
  }

  /** Completes the given propositions, or detects predicates when none are given. */
  findFrames(
    parsed: ParsedSentence,
    given: readonly Proposition[] | undefined,
    { auxiliaries = false, verbsOnly = false }: LabelOptions,
  ): FramedSentence {
    const { sentence, analysis } = parsed;
    const { scheme } = this.task;
    if (given) {
      return { ...parsed, propositions: given.map((each) => this.withFrame(sentence, each)) };
    }
    const hint = scheme === 'propbank' ? analysis?.predicateProbabilities : undefined;
    const propositions = this.task.detector
      .detect(sentence, hint)
      .filter(({ token }) => !PUNCTUATION.test(sentence.tokens[token].text))
      .filter(({ token }) => !verbsOnly || isVerbal(sentence.tokens[token]))
      .map((predicate) => this.withFrame(sentence, { predicate }))
      .filter((proposition) => auxiliaries || !isAuxiliary(sentence, proposition));
    return { ...parsed, propositions };
  }

  /** For each sentence, its propositions with their arguments. */
  findArguments(sentences: readonly FramedSentence[], options: LabelOptions): Proposition[][] {
    const problems = this.builder.build(sentences);
    return sentences.map(({ sentence, propositions }, index) =>
      propositions.map((proposition, position) =>
        this.decode(sentence, proposition, problems[index][position], options),
      ),
    );
  }

  private withFrame(sentence: Sentence, proposition: Proposition): FramedProposition {
    const { scheme } = this.task;
    const { token, lemma = this.task.detector.complete(sentence, token).lemma } =
      proposition.predicate;
    const predicate = { ...proposition.predicate, lemma };
    const frame = proposition.frame ?? this.task.identifier.identify(sentence, predicate);
    const framed = Object.assign({ scheme, frame }, proposition, { scheme, frame, predicate });
    delete framed.arguments;
    delete framed.alternatives;
    return framed;
  }

  private decode(
    sentence: Sentence,
    proposition: FramedProposition,
    problem: Problem,
    { kBest, onCandidates }: LabelOptions,
  ): Proposition {
    const { potential, decoding, scheme } = this.task;
    const decoder = new Decoder(problem, potential.score(problem.features), decoding);
    const frame = this.glossary?.frame(proposition.frame);
    const describe = ({ role, span, head, confidence }: Argument): Argument => {
      const { text, start, end } = spanText(sentence, span);
      const gloss = scheme === 'propbank' ? glossOf(role, frame) : undefined;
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
    onCandidates?.(labelled, problem.spans);
    return labelled;
  }
}
