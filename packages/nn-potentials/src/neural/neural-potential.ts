import { readMatrix, requireTensor, type Potential, type Tensors } from '@semrole/core';
import {
  addRow,
  QuantisedTable,
  rectify,
  wasmEngine,
  Workspace,
  type Matrix,
} from '@semrole/kernels';
import type { FrameFeatures, RoleProblem } from '../problem.js';
import { abstainFromUnknownRoles, findRows, Vocabulary } from '../vocabulary.js';
import { affine, embed, embedSpans, scorePairs, type WeightName } from './layers.js';

/**
 * The trained network of section 3.2:
 *
 *     v_s     = ReLU(W_s Σ E[φ(s)] + b_s)
 *     v_(f,r) = ReLU(W_f e_f + W_r e_r + b)
 *     g(s, r) = v_s · v_(f,r) + bias_r
 */
export class NeuralPotential implements Potential<RoleProblem> {
  private readonly workspace = new Workspace();
  private readonly vocabulary: Vocabulary;
  private readonly spanTable: Matrix | QuantisedTable;
  private readonly frameTable: Matrix | QuantisedTable;
  private readonly spanWeights: Matrix;
  private readonly spanBias: Matrix;
  private readonly frameWeights: Matrix;
  private readonly frameRoleBias: Matrix;
  private readonly roleBias: Matrix;
  /** W_r e_r for every role feature: it is the same for all frames, so it is computed once. */
  private readonly projectedRoles: Matrix;

  constructor(tensors: Tensors) {
    const matrix = (name: WeightName): Matrix => {
      const [rows, columns] = requireTensor(tensors, name).shape;
      return this.workspace.matrix(rows, columns, readMatrix(tensors, name));
    };
    const table = (name: WeightName): Matrix | QuantisedTable =>
      requireTensor(tensors, name).data.BYTES_PER_ELEMENT === 1
        ? new QuantisedTable(this.workspace, tensors, name)
        : matrix(name);
    this.vocabulary = Vocabulary.fromTensors(tensors);
    this.spanTable = table('spanTable');
    this.frameTable = table('frameTable');
    this.spanWeights = matrix('spanWeights');
    this.spanBias = matrix('spanBias');
    this.frameWeights = matrix('frameWeights');
    this.frameRoleBias = matrix('frameRoleBias');
    this.roleBias = matrix('roleBias');
    this.projectedRoles = affine(wasmEngine, matrix('roleTable'), matrix('roleWeights'));
  }

  score(problem: RoleProblem): Float32Array {
    const { vocabulary, spanWeights } = this;
    const identities = vocabulary.identityRows(problem.roles);
    const scores = this.workspace.scoped(() => {
      const rows = findRows(vocabulary.spans, problem.spans);
      const embedded = embedSpans(this.workspace, this.spanTable, rows);
      const spans = affine(wasmEngine, embedded, spanWeights, this.spanBias);
      rectify(spans);
      const biases = embed(this.workspace, this.roleBias, identities);
      return scorePairs(wasmEngine, spans, this.represent(problem).frameRoles, biases);
    });
    return abstainFromUnknownRoles(scores, identities);
  }

  /** The frame's embedding e_f, and v_(f,r) for each of its roles: what Figure 3 plots. */
  embeddings(features: FrameFeatures): { frame: Float32Array; roles: Float32Array[] } {
    return this.workspace.scoped(() => {
      const { frame, frameRoles } = this.represent(features);
      const roles = Array.from({ length: frameRoles.rows }, (_, role) =>
        frameRoles.rowRange(role, role + 1).data.slice(),
      );
      return { frame: frame.data.slice(), roles };
    });
  }

  private represent(features: FrameFeatures): { frame: Matrix; frameRoles: Matrix } {
    const { vocabulary, frameWeights } = this;
    const roleRows = findRows(vocabulary.roles, features.roles);
    const frame = embed(
      this.workspace,
      this.frameTable,
      findRows(vocabulary.frame, features.frame),
    );
    const frameRoles = embed(this.workspace, this.projectedRoles, roleRows);
    addRow(frameRoles, affine(wasmEngine, frame, frameWeights, this.frameRoleBias));
    rectify(frameRoles);
    return { frame, frameRoles };
  }
}
