import { NO_HEAD, type Analysis, type Encoding, type SyntaxHeads } from '@semrole/core';
import { LONGEST_CACHED_WORD, type WordEncoder } from '@semrole/encoders';
import { softmax, Workspace, type Matrix } from '@semrole/kernels';
import { Batch, runsOf, StoredWeights, Tape, Variable } from '@semrole/kernels/layers';
import { chooseArcs } from './choose-arcs.js';
import type { Lemmatiser } from './lemmas/lemmatiser.js';
import { HeadLayers } from './network/head-layers.js';
import type { Parts } from './parts.js';

/** Enough rows for the products to run at full speed, and few enough to stay in cache. */
export const BATCH_ROWS = 512;
const CACHED_LEMMAS = 20_000;

/** The column, among `columns`, where the row is highest. */
function bestColumn({ data, stride }: Matrix, row: number, columns: readonly number[]): number {
  const start = row * stride;
  let best = columns[0];
  for (let at = 1, top = data[start + best]; at < columns.length; at++) {
    if (data[start + columns[at]] > top) top = data[start + (best = columns[at])];
  }
  return best;
}

/** A trained tagger, lemmatiser and dependency parser over one encoder's states. */
export class StoredHeads implements SyntaxHeads {
  private readonly workspace = new Workspace();
  private readonly layers: HeadLayers;
  /** For each tag, the lemmas of recent words. */
  private lemmas: Map<string, string>[] = [];
  private lemmaCount = 0;

  constructor(
    private readonly parts: Parts,
    private readonly encoder: WordEncoder,
    private readonly lemmatiser: Lemmatiser,
  ) {
    const weights = new StoredWeights(this.workspace, parts.weights);
    this.layers = new HeadLayers(weights, encoder.width, parts.sizes, parts.labels);
  }

  /** Every tree is well formed and has one root. Either all the encodings have noise, or none. */
  parse(encodings: readonly Encoding[]): Analysis[] {
    return runsOf(encodings, ({ words }) => words.length, BATCH_ROWS).flatMap((run) =>
      this.workspace.scoped(() => this.parseRun(run)),
    );
  }

  private parseRun(encodings: readonly Encoding[]): Analysis[] {
    const { layers, workspace } = this;
    const { tags, relations, rootRelations, innerRelations } = this.parts.labels;
    const batch = Batch.of(encodings);
    const tape = new Tape(workspace, false, encodings[0].noiseStrength);
    tape.masksDrawn = this.encoder.masksDrawn;
    const rows = encodings.map((encoding) => encoding.states);
    const states = new Variable(batch.stack(workspace, rows, this.encoder.width));
    const tagScores = tape.dense(layers.tags, states).value;
    const predicates = layers.predicates && tape.dense(layers.predicates, states).value;
    if (predicates) softmax(predicates, predicates);

    const chosen = layers.arcs.score(tape, batch, states).map(({ value }) => chooseArcs(value));
    const arcs = chosen.map(({ listed }) => listed);
    const arcBatch = new Batch(arcs.map((own) => own.length));
    const relationScores = layers.relations.score(tape, batch, states, {
      dependents: arcBatch.mapTokens((index, arc) => batch.starts[index] + arcs[index][arc].token),
      heads: arcBatch.mapTokens((index, arc) => batch.starts[index] + arcs[index][arc].head),
    }).value;

    const everyTag = [...tags.keys()];
    return encodings.map(({ words, noiseSeed, noiseStrength }, sentence) => {
      const labelled = arcs[sentence].map(({ token, head, probability }, arc) => {
        const allowed = head === token ? rootRelations : innerRelations;
        const relation = bestColumn(relationScores, arcBatch.starts[sentence] + arc, allowed);
        const deprel = relations[relation];
        return { token, head: head === token ? NO_HEAD : head, deprel, probability };
      });
      const analysis: Analysis = {
        words: words.map((word, token) => {
          const tag = bestColumn(tagScores, batch.starts[sentence] + token, everyTag);
          const [upos, xpos] = tags[tag];
          const { head, deprel } = labelled[token];
          const lemma = this.lemmaOf(word, tag);
          return { lemma, upos, xpos, head: head === NO_HEAD ? null : head, deprel };
        }),
        alternatives: labelled.slice(words.length),
        arcs: chosen[sentence].soft,
        states: rows[sentence],
      };
      if (predicates) {
        const pairs = batch.copyRows(predicates, sentence);
        analysis.predicateProbabilities = pairs.filter((_, index) => index % 2 === 1);
      }
      if (noiseSeed !== undefined) Object.assign(analysis, { noiseSeed, noiseStrength });
      return analysis;
    });
  }

  private lemmaOf(word: string, tag: number): string {
    const ofTag = (this.lemmas[tag] ??= new Map());
    const known = ofTag.get(word);
    if (known !== undefined) return known;
    const lemma = this.lemmatiser.lemma(word, ...this.parts.labels.tags[tag]);
    if (word.length <= LONGEST_CACHED_WORD) ofTag.set(word, lemma);
    if (++this.lemmaCount % CACHED_LEMMAS === 0) this.lemmas = [];
    return lemma;
  }
}
