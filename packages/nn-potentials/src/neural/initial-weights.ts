import { hashText, mixHash, type Random, type WordVectors } from '@semrole/core';
import { wasmEngine, type Matrix, type Workspace } from '@semrole/kernels';
import { WORD } from '../features/templates.js';
import type { Vocabulary } from '../vocabulary.js';
import type { WeightName } from './layers.js';

export interface NeuralSizes {
  /** Of e_s. The paper: 300. */
  spanSize: number;
  /** Of e_f. The paper: 100 to 500. */
  frameSize: number;
  /** Of e_r. The paper: 27 for PropBank, 100 to 500 for FrameNet. */
  roleSize: number;
  /** Of v_s and v_(f,r). The paper: 300 or 500. */
  hiddenSize: number;
}

const FEATURE_DEVIATION = 0.02;
const WORD_DEVIATION = 0.1;
const ROLE_DEVIATION = 0.3;
const FRAME_DEVIATION = 0.02;

/** Word rows start from their vectors, through a random projection if the sizes differ. */
function startWordRows(
  table: Matrix,
  vocabulary: Vocabulary,
  { words, dimensions, values }: WordVectors,
  random: Random,
): void {
  const { workspace, columns } = table;
  const sample = values.subarray(0, 1000 * dimensions);
  const deviation = Math.sqrt(sample.reduce((sum, value) => sum + value ** 2, 0) / sample.length);
  const scale = WORD_DEVIATION / (deviation || 1);
  workspace.scoped(() => {
    const vector = workspace.matrix(1, dimensions);
    const projection = workspace.matrix(dimensions, columns);
    if (dimensions !== columns) random.fill(projection.data, scale / Math.sqrt(dimensions));
    else
      for (let index = 0; index < columns; index++) projection.data[index * (columns + 1)] = scale;
    const templates = Object.values(WORD);
    words.forEach((word, index) => {
      const wordKey = hashText(word);
      for (const template of templates) {
        const row = vocabulary.spans.find(mixHash(template, wordKey));
        if (row < 0) continue;
        vector.data.set(values.subarray(index * dimensions, (index + 1) * dimensions));
        wasmEngine.multiply(table.rowRange(row, row + 1), vector, projection);
      }
    });
  });
}

export function initialWeights(
  workspace: Workspace,
  vocabulary: Vocabulary,
  { spanSize, frameSize, roleSize, hiddenSize }: NeuralSizes,
  random: Random,
  vectors?: WordVectors,
): Record<WeightName, Matrix> {
  const noise = (rows: number, columns: number, deviation: number): Matrix => {
    const matrix = workspace.matrix(rows, columns);
    random.fill(matrix.data, deviation);
    return matrix;
  };
  const roleCount = vocabulary.roles.keys.length;
  const weights = {
    spanTable: noise(vocabulary.spans.keys.length, spanSize, FEATURE_DEVIATION),
    frameTable: noise(vocabulary.frame.keys.length, frameSize, FRAME_DEVIATION),
    roleTable: noise(roleCount, roleSize, ROLE_DEVIATION),
    roleBias: workspace.matrix(roleCount, 1),
    spanWeights: noise(spanSize, hiddenSize, 1 / Math.sqrt(spanSize)),
    spanBias: workspace.matrix(1, hiddenSize),
    frameWeights: noise(frameSize, hiddenSize, 1 / Math.sqrt(frameSize)),
    roleWeights: noise(roleSize, hiddenSize, 1 / Math.sqrt(roleSize)),
    frameRoleBias: workspace.matrix(1, hiddenSize),
  };
  if (vectors) startWordRows(weights.spanTable, vocabulary, vectors, random);
  return weights;
}
