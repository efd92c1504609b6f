import { softmax, type Workspace } from '@semrole/kernels';
import { Tape, Variable } from '@semrole/kernels/layers';
import { KINDS, type Mention, type ReadMention } from '../mentions/mention.js';
import { isGendered, type Question } from './features.js';
import { VECTOR, type Network } from './network.js';

/** What the network sees of a mention: its own state, then that of the word that governs it. */
export function viewOf(mention: Mention, states: Float32Array, width: number): Float32Array {
  const { type, token, first, last, ancestors } = mention;
  const view = new Float32Array(2 * width);
  // A name's first and last words tell more than whichever of them the tree made its head.
  const [one, other] = type === 'proper' ? [first, last] : [token, token];
  for (let at = 0; at < width; at++)
    view[at] = (states[one * width + at] + states[other * width + at]) / 2;
  const governor = ancestors.at(0) ?? token;
  view.set(states.subarray(governor * width, (governor + 1) * width), width);
  return view;
}

export function stack(
  workspace: Workspace,
  rows: readonly Float32Array[],
  columns: number,
): Variable {
  const matrix = workspace.reserved(rows.length, columns);
  rows.forEach((row, index) => matrix.data.set(row, index * columns));
  return new Variable(matrix);
}

/** A network, run on plain data. */
export class Ranker {
  constructor(
    private readonly workspace: Workspace,
    private readonly network: Network,
  ) {}

  /** Gives each mention its kinds and its vector, in place. */
  read(mentions: Mention[], views: readonly Float32Array[]): ReadMention[] {
    if (mentions.length === 0) return [];
    const { workspace, network } = this;
    return workspace.scoped(() => {
      const [tape, input] = [new Tape(workspace), stack(workspace, views, views[0].length)];
      const scores = network.kinds(tape, input).value;
      softmax(scores, scores);
      const vectors = network.vectors(tape, input).value.data.slice();
      const kinds = scores.data.slice();
      return mentions.map((mention, row) => {
        const read = mention as ReadMention;
        read.kinds = kinds.subarray(row * KINDS.length, (row + 1) * KINDS.length);
        read.vector = vectors.subarray(row * VECTOR, (row + 1) * VECTOR);
        return read;
      });
    });
  }

  /** The probability that the pronoun stands for none of its candidates, and then for each. */
  readonly rank = (question: Question): number[] => {
    const { workspace, network } = this;
    const { pronoun, candidates } = question;
    return workspace.scoped(() => {
      const rows = isGendered(pronoun) ? [] : [pronoun, ...candidates].map(({ vector }) => vector);
      const scores = network.scores(
        new Tape(workspace),
        [question],
        stack(workspace, rows, VECTOR),
      );
      return normalised(scores.value.data);
    });
  };
}

export function normalised(scores: Float32Array): number[] {
  const highest = Math.max(...scores);
  const odds = Array.from(scores, (score) => Math.exp(score - highest));
  const sum = odds.reduce((total, odd) => total + odd, 0);
  return odds.map((odd) => odd / sum);
}
