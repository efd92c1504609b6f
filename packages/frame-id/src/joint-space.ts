import {
  quantisedTensors,
  readMatrix,
  requireTensor,
  type Random,
  type Tensors,
} from '@semrole/core';
import { addScaled, wasmEngine, Workspace, type Matrix } from '@semrole/kernels';
import { dot } from './word-space.js';
import type { Block } from './wsabie-input.js';

/** WSABIE's two maps into one space: score(x, frame) = (x · M) · Y[frame]. */
export class JointSpace {
  /** M, with the rows of one block after another. */
  private readonly projection: Matrix;
  /** Y, a row for each frame. */
  private readonly embeddings: Matrix;
  private readonly input: Matrix;
  private readonly point: Matrix;
  private readonly step: Matrix;

  constructor(
    blocks: number,
    readonly wordDimensions: number,
    frames: number,
    dimensions: number,
  ) {
    const workspace = new Workspace();
    this.projection = workspace.matrix(blocks * wordDimensions, dimensions);
    this.embeddings = workspace.matrix(frames, dimensions);
    this.input = workspace.matrix(1, wordDimensions);
    this.point = workspace.matrix(1, dimensions);
    this.step = workspace.matrix(1, dimensions);
  }

  /** With `newFrames` more embeddings, which are zero. */
  static fromTensors(tensors: Tensors, blocks: number, newFrames: number = 0): JointSpace {
    const [rows, dimensions] = requireTensor(tensors, 'projection').shape;
    const [frames] = requireTensor(tensors, 'embeddings').shape;
    const space = new JointSpace(blocks, rows / blocks, frames + newFrames, dimensions);
    space.projection.data.set(readMatrix(tensors, 'projection'));
    space.embeddings.data.set(readMatrix(tensors, 'embeddings'));
    return space;
  }

  toTensors(): Tensors {
    const { columns } = this.point;
    return {
      ...quantisedTensors('projection', this.projection.data, columns),
      ...quantisedTensors('embeddings', this.embeddings.data, columns),
    };
  }

  randomise(random: Random): void {
    random.fill(this.projection.data, 0.005);
    random.fill(this.embeddings.data, 0.03);
  }

  /** Maps an input into the space, for the calls to `score` and `separate` that follow. */
  place(blocks: readonly Block[]): void {
    this.point.clear();
    for (const block of blocks)
      wasmEngine.multiply(this.point, this.load(block), this.rowsOf(block));
  }

  score(frame: number): number {
    const { columns, data } = this.embeddings;
    return dot(this.point.data, data.subarray(frame * columns, (frame + 1) * columns));
  }

  /**
   * A gradient step on score(wrong) - score(right), in which frames move at half the rate
   * and stay inside the unit ball.
   */
  separate(blocks: readonly Block[], right: number, wrong: number, rate: number): void {
    this.step.clear();
    for (const frame of [right, wrong]) {
      const signed = frame === right ? rate : -rate;
      const embedding = this.embeddings.rowRange(frame, frame + 1);
      addScaled(this.step, embedding, signed);
      addScaled(embedding, this.point, signed / 2);
      const length = Math.sqrt(dot(embedding.data, embedding.data));
      if (length > 1) addScaled(embedding, embedding, 1 / length - 1);
    }
    for (const block of blocks)
      wasmEngine.multiplyTransposedA(this.rowsOf(block), this.load(block), this.step);
  }

  private load({ vector }: Block): Matrix {
    this.input.data.set(vector);
    return this.input;
  }

  private rowsOf({ index }: Block): Matrix {
    return this.projection.rowRange(index * this.wordDimensions, (index + 1) * this.wordDimensions);
  }
}
