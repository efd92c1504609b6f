import { hashText, mixHash, NO_HEAD, SemroleError, type Tensors } from '@semrole/core';
import { softmax, Workspace, type Matrix } from '@semrole/kernels';
import type { Analysis } from './analysis.js';
import { chooseArcs } from './choose-arcs.js';
import { Lemmatiser } from './lemmas/index.js';
import { Batch, runsOf } from './network/batch.js';
import { Network } from './network/network.js';
import { Pass } from './network/pass.js';
import type { RoleTagger } from './network/role-tagger.js';
import { startsOf } from './network/time-steps.js';
import { Variable } from './network/variable.js';
import { StoredWeights } from './network/weights.js';
import { joinParts, splitParts, type Parts } from './parts.js';
import { RoleTags } from './role-tags.js';
import { plainSpelling } from './words/spelling.js';
import { Vocabulary } from './words/vocabulary.js';

/** Enough rows for the recurrent products to run at full speed, and few enough to stay in cache. */
const BATCH_ROWS = 512;

export interface AnalyseOptions {
  /** Leaves dropout on, so that the training sentences get errors like those of new text. */
  noiseSeed?: number;
  /** How many times over that dropout is applied: 1, as in training, by default. */
  noiseStrength?: number;
}

export interface RoleRequest {
  analysis: Analysis;
  /** The index of the predicate's word. */
  predicate: number;
}

/** The column, among `columns`, where the row is highest. */
function bestColumn({ data, stride }: Matrix, row: number, columns: readonly number[]): number {
  let best = columns[0];
  for (const column of columns) {
    if (data[row * stride + column] > data[row * stride + best]) best = column;
  }
  return best;
}

function copyRows(matrix: Matrix, start: number, count: number): Float32Array {
  return matrix.data.slice(start * matrix.stride, (start + count) * matrix.stride);
}

/** A tagger, lemmatiser and dependency parser. No result depends on the batch that it came in. */
export class Parser {
  readonly relations: readonly string[];
  /** The role tagger's roles, if it was trained. The last is `OTHER_ROLE`. */
  readonly roles: readonly string[] | undefined;
  /** The length of a {@link wordVector}, or 0 if the parser has none. */
  readonly vectorDimensions: number;
  private readonly workspace = new Workspace();
  private readonly vocabulary: Vocabulary;
  private readonly network: Network;
  private readonly lemmatiser: Lemmatiser;

  private constructor(private readonly parts: Parts) {
    const { sizes, labels, words, weights, lemmas } = parts;
    this.vocabulary = Vocabulary.fromTensors(words);
    const { vectors } = this.vocabulary;
    const stored = new StoredWeights(this.workspace, weights);
    this.network = new Network(this.workspace, stored, sizes, labels, this.vocabulary);
    this.lemmatiser = Lemmatiser.fromTensors(lemmas, (word) => vectors.rowOf(word) >= 0);
    this.relations = labels.relations;
    this.roles = labels.roles;
    this.vectorDimensions = vectors.dimensions;
  }

  static fromTensors(tensors: Tensors): Parser {
    return new Parser(splitParts(tensors));
  }

  toTensors(): Tensors {
    return joinParts(this.parts);
  }

  /** The pretrained vector of the word, or else of its lower-case form. */
  wordVector(word: string): Float32Array | undefined {
    return this.vocabulary.vectors.vector(plainSpelling(word));
  }

  /** Tags and parses sentences of words. Every tree is well formed and has one root. */
  analyse(sentences: readonly (readonly string[])[], options: AnalyseOptions = {}): Analysis[] {
    return runsOf(sentences, (words) => words.length, BATCH_ROWS).flatMap((run) =>
      this.workspace.scoped(() => this.analyseBatch(run, options)),
    );
  }

  /** Tags each predicate's arguments. Neighbouring requests on one analysis share work. */
  tagRoles(requests: readonly RoleRequest[]): RoleTags[] {
    const [tagger, roles] = [this.network.roles, this.roles];
    if (!tagger || !roles) {
      throw new SemroleError(
        'MISSING_LAYER',
        'this parser has no role tagger',
        'train it on sentences that have propositions with arguments',
      );
    }
    requests.forEach((request) => this.checkRequest(request));
    const noiseOf = ({ analysis: { noiseSeed, noiseStrength = 1 } }: RoleRequest): number =>
      noiseSeed === undefined ? -1 : noiseStrength;
    const tags = new Map<RoleRequest, RoleTags>();
    for (const noise of new Set(requests.map(noiseOf))) {
      const alike = requests.filter((request) => noiseOf(request) === noise);
      for (const run of runsOf(alike, ({ analysis }) => analysis.words.length, BATCH_ROWS)) {
        const results = this.workspace.scoped(() => this.tagBatch(run, tagger, roles));
        run.forEach((request, index) => tags.set(request, results[index]));
      }
    }
    return requests.flatMap((request) => tags.get(request) ?? []);
  }

  private analyseBatch(
    sentences: readonly (readonly string[])[],
    { noiseSeed, noiseStrength }: AnalyseOptions,
  ): Analysis[] {
    const { network } = this;
    const { tags, relations, rootRelations, innerRelations } = this.parts.labels;
    const seeds =
      noiseSeed === undefined
        ? undefined
        : sentences.map((words) => words.map(hashText).reduce(mixHash, mixHash(0, noiseSeed)));
    const lengths = sentences.map((words) => words.length);
    const batch = new Batch(lengths, seeds);
    const pass = new Pass(this.workspace, false, noiseStrength);
    const states = network.encoder.encode(pass, batch, sentences.flat());
    const tagScores = pass.dense(network.tags, states).value;
    const predicates = network.predicates && pass.dense(network.predicates, states).value;
    if (predicates) softmax(predicates, predicates);

    const arcs = network.arcs.score(pass, batch, states).map(({ value }) => chooseArcs(value));
    const arcBatch = new Batch(arcs.map((own) => own.length));
    const relationScores = network.relations.score(pass, batch, states, {
      dependents: arcBatch.mapTokens((index, arc) => batch.starts[index] + arcs[index][arc].token),
      heads: arcBatch.mapTokens((index, arc) => batch.starts[index] + arcs[index][arc].head),
    }).value;

    const everyTag = [...tags.keys()];
    return sentences.map((words, sentence) => {
      const start = batch.starts[sentence];
      const labelled = arcs[sentence].map(({ token, head, probability }, arc) => {
        const allowed = head === token ? rootRelations : innerRelations;
        const relation = bestColumn(relationScores, arcBatch.starts[sentence] + arc, allowed);
        const deprel = relations[relation];
        return { token, head: head === token ? NO_HEAD : head, deprel, probability };
      });
      const analysis: Analysis = {
        words: words.map((word, token) => {
          const [upos, xpos] = tags[bestColumn(tagScores, start + token, everyTag)];
          const { head, deprel } = labelled[token];
          const lemma = this.lemmatiser.lemma(word, upos, xpos);
          return { lemma, upos, xpos, head: head === NO_HEAD ? null : head, deprel };
        }),
        alternatives: labelled.slice(words.length),
        states: copyRows(states.value, start, words.length),
      };
      if (predicates) {
        const pairs = copyRows(predicates, start, words.length);
        analysis.predicateProbabilities = pairs.filter((_, index) => index % 2 === 1);
      }
      if (seeds) Object.assign(analysis, { noiseSeed: seeds[sentence], noiseStrength });
      return analysis;
    });
  }

  private checkRequest({ analysis: { words, states }, predicate }: RoleRequest): void {
    if (!Number.isInteger(predicate) || predicate < 0 || predicate >= words.length) {
      throw new SemroleError(
        'BAD_SPAN',
        `the predicate ${predicate} is not one of the sentence's ${words.length} words`,
        'count words from 0',
      );
    }
    if (states.length !== words.length * 2 * this.parts.sizes.lstm) {
      throw new SemroleError(
        'MODEL_MISMATCH',
        'the analysis was made by another parser',
        'analyse the sentence with this one',
      );
    }
  }

  private tagBatch(
    requests: readonly RoleRequest[],
    tagger: RoleTagger,
    roles: readonly string[],
  ): RoleTags[] {
    const analyses = [...new Set(requests.map(({ analysis }) => analysis))];
    const seeds = analyses.flatMap(({ noiseSeed }) => noiseSeed ?? []);
    const lengths = analyses.map(({ words }) => words.length);
    const batch = new Batch(lengths, seeds.length > 0 ? seeds : undefined);
    const states = this.workspace.matrix(batch.size, 2 * this.parts.sizes.lstm);
    analyses.forEach((analysis, sentence) => {
      states.data.set(analysis.states, batch.starts[sentence] * states.columns);
    });
    const places = requests.map(({ analysis, predicate }) => ({
      sentence: analyses.indexOf(analysis),
      token: predicate,
    }));
    const pass = new Pass(this.workspace, false, analyses[0].noiseStrength);
    const scores = tagger.score(pass, batch, new Variable(states), places).value;
    const allScores = scores.data.slice();
    softmax(scores, scores);
    const allProbabilities = scores.data.slice();
    const starts = startsOf(places.map(({ sentence }) => lengths[sentence] * scores.columns));
    return places.map((_, index) => {
      const range = [starts[index], starts[index + 1]];
      return new RoleTags(roles, allScores.subarray(...range), allProbabilities.subarray(...range));
    });
  }
}
