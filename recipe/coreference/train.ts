import { Random, type Tensors } from '@semrole/core';
import {
  Discourse,
  KINDS,
  Network,
  normalised,
  Ranker,
  stack,
  type Link,
  type Note,
  type Question,
  type ReadMention,
} from '@semrole/coreference/training';
import { AdamW, Workspace } from '@semrole/kernels';
import { integerArithmetic, Tape, TrainableWeights, type Variable } from '@semrole/kernels/layers';
import type { Gender } from '@semrole/lang-en/names';
import { exampleOf, type Answers, type Example } from './examples.js';
import type { Reading } from './readings.js';

const BATCH = 32;
const RATE = 0.003;
const WEIGHT_DECAY = 0.1;
/** A few thousand pronouns are soon learnt by heart from their states, so that layer moves slowly. */
const WARY = { rate: 0.1, weightDecay: 3 };
const GUM_KINDS: Record<string, string> = { substance: 'object', plant: 'object' };

/** Sets the gradient of -log P(right | right or wrong) for the rows from `first` on. */
function setGradient(scores: Variable, first: number, answers: Answers, weight: number): void {
  const own = scores.value.data.subarray(first, first + answers.length);
  const among = (isIn: (answer: Answers[0]) => boolean): number[] =>
    normalised(own.map((score, at) => (isIn(answers[at]) ? score : -Infinity)));
  const [known, right] = [among((answer) => answer !== undefined), among(Boolean)];
  scores.gradient.data.set(
    known.map((odds, at) => weight * (odds - right[at])),
    first,
  );
}

/** Trains the network, and runs it over texts as it stands. */
export class Trainer {
  private readonly workspace = new Workspace();
  private readonly random = new Random(1);
  readonly weights = new TrainableWeights(
    this.workspace,
    this.random,
    (matrix) => new AdamW(matrix),
    integerArithmetic,
  );
  private readonly network: Network;
  private readonly ranker: Ranker;
  private steps = 0;

  constructor(
    private readonly viewWidth: number,
    private readonly givenNames: ReadonlyMap<string, Gender>,
  ) {
    this.network = new Network(this.weights, viewWidth);
    this.ranker = new Ranker(this.workspace, this.network);
  }

  /** Takes over the layers that read no states from a network for another encoder. */
  startFrom(state: Tensors): void {
    for (const [name, { weights }] of this.weights.parameters) {
      if (/^(?:features|hidden|scores)/.test(name)) weights.data.set(state[`weights.${name}`].data);
    }
  }

  /** Learns from GUM what kind of thing a mention is. */
  learnKinds(readings: readonly Reading[]): void {
    const examples = readings.flatMap(({ seen }) =>
      [...seen].flatMap(([{ lemma }, { view, marked }]) => {
        const kind = marked?.kind ?? (lemma === 'it' ? 'nothing' : undefined);
        return kind
          ? { view, answers: KINDS.map((each) => each === (GUM_KINDS[kind] ?? kind)) }
          : [];
      }),
    );
    this.learn([examples, examples], RATE, /^kinds/, (tape, batch) => {
      const scores = this.network.kinds(
        tape,
        stack(
          this.workspace,
          batch.map(({ view }) => view),
          this.viewWidth,
        ),
      );
      batch.forEach(({ answers }, row) => setGradient(scores, row * KINDS.length, answers, 1));
    });
  }

  /** One pass over each of the lists. */
  learnRanking(epochs: readonly Example[][], rate: number = RATE): void {
    const seeds = (count: number): Int32Array =>
      new Int32Array(count).map(() => this.random.integer(2 ** 31));
    this.learn(epochs, rate, /^(?!kinds)/, (tape, batch) => {
      const views = batch.flatMap((example) => example.views);
      const input = stack(this.workspace, views, this.viewWidth);
      input.isFrozen = true;
      const vectors = this.network.vectors(tape, input, seeds(views.length));
      const rows = batch.reduce((sum, { answers }) => sum + answers.length, 0);
      const scores = this.network.scores(
        tape,
        batch.map(({ question }) => question),
        vectors,
        seeds(rows),
      );
      let first = 0;
      for (const { answers, weight } of batch) {
        setGradient(scores, first, answers, weight);
        first += answers.length;
      }
    });
  }

  /** Every link that the network makes in these texts, however unsure, and what it was asked. */
  run(readings: readonly Reading[]): { links: Link[][]; examples: Example[][] } {
    const { ranker } = this;
    const examples = readings.map((): Example[] => []);
    const linksIn = (reading: Reading, at: number): Link[] => {
      const rank = (question: Question): number[] => {
        const example = exampleOf(question, reading);
        if (example) examples[at].push(example);
        return ranker.rank(question);
      };
      const discourse = new Discourse(rank, this.givenNames);
      ranker.read(
        [...reading.seen.keys()],
        [...reading.seen.values()].map(({ view }) => view),
      );
      return reading.notes.flatMap((note) => discourse.next(note as Note<ReadMention>));
    };
    return { links: this.weights.scoped(() => readings.map(linksIn)), examples };
  }

  /** Moves the weights whose names match, at a rate that falls to nothing. */
  private learn<Item>(
    epochs: readonly Item[][],
    highestRate: number,
    moved: RegExp,
    run: (tape: Tape, batch: Item[]) => void,
  ): void {
    const parameters = [...this.weights.parameters].filter(([name]) => moved.test(name));
    epochs.forEach(([...items], epoch) => {
      this.random.shuffle(items);
      for (let start = 0; start < items.length; start += BATCH) {
        this.weights.scoped(() => {
          const tape = new Tape(this.workspace, true);
          run(tape, items.slice(start, start + BATCH));
          tape.backward();
        });
        const rate = highestRate * (1 - (epoch + start / items.length) / epochs.length);
        const step = {
          count: ++this.steps,
          rate,
          weightDecay: WEIGHT_DECAY,
          gradientScale: 1 / BATCH,
        };
        const wary = { ...step, rate: rate * WARY.rate, weightDecay: WARY.weightDecay };
        for (const [name, parameter] of parameters)
          parameter.step(name === 'vectors' ? wary : step);
      }
    });
  }
}
