import { baseRole, readStrings, requireTensor, type TensorData, type Tensors } from '@semrole/core';
import {
  gatherSum,
  wasmEngine,
  type Bags,
  type Matrix,
  type QuantisedTable,
} from '@semrole/kernels';

export const PREFIXES = ['C-', 'R-'];

/** How the scores of a frame's columns are put together. */
export interface Columns {
  /** The prefixes' own rows, and then a bag for each base role. */
  bags: Bags;
  /** For each column, the bag of its base role and that of its prefix; -1 for none. */
  bases: number[];
  prefixes: number[];
}

/** The columns of one list of roles. */
interface Layout extends Omit<Columns, 'bags'> {
  /** The table's row for each base role. */
  roleRows: number[];
  /** By the frame's row. */
  frames: Map<number, Columns>;
}

/** The vector of each bag. */
export function roleVectors(
  spans: Matrix,
  table: Matrix | QuantisedTable,
  { bags }: Columns,
): Matrix {
  const vectors = spans.workspace.matrix(bags.offsets.length - 1, spans.columns);
  gatherSum(vectors, table, bags);
  return vectors;
}

/**
 * Spans × roles, from span vectors that end in a 1, with each span's `odds` added. The null role
 * scores 0, and so does a role that the network does not know.
 */
export function scoreRoles(
  spans: Matrix,
  vectors: Matrix,
  odds: readonly number[],
  { bases, prefixes }: Columns,
): Float32Array {
  const products = spans.workspace.matrix(spans.rows, vectors.rows);
  wasmEngine.multiplyTransposedB(products, spans, vectors);
  const { data } = products;
  const scores = new Float32Array(spans.rows * bases.length);
  for (let span = 0, row = 0; span < spans.rows; span++, row += vectors.rows) {
    for (let role = 1; role < bases.length; role++) {
      if (bases[role] < 0) continue;
      const prefix = prefixes[role] < 0 ? 0 : data[row + prefixes[role]];
      scores[span * bases.length + role] = odds[span] + data[row + bases[role]] + prefix;
    }
  }
  return scores;
}

/** The gradients of {@link scoreRoles} for its products, spans × bags, and for its odds. */
export function scoreRolesBackward(
  dScores: Float32Array,
  { bags, bases, prefixes }: Columns,
): { dProducts: Float32Array; dOdds: Float32Array } {
  const bagCount = bags.offsets.length - 1;
  const dOdds = new Float32Array(dScores.length / bases.length);
  const dProducts = new Float32Array(dOdds.length * bagCount);
  dScores.forEach((gradient, pair) => {
    const [span, role] = [Math.floor(pair / bases.length), pair % bases.length];
    if (role === 0 || bases[role] < 0) return;
    dOdds[span] += gradient;
    dProducts[span * bagCount + bases[role]] += gradient;
    if (prefixes[role] >= 0) dProducts[span * bagCount + prefixes[role]] += gradient;
  });
  return { dProducts, dOdds };
}

/**
 * Finds the frame-role vectors of the span network. Each is a sum of rows of `roles`: the role's own,
 * its prefix's, and those of its traits in this frame, such as its function tag and its description.
 * The table's rows are the base roles, then the traits, and lastly the prefixes.
 */
export class RoleColumns {
  private readonly firstPrefixRow: number;
  private readonly roleRows: ReadonlyMap<string, number>;
  private readonly frameRows: ReadonlyMap<string, number>;
  /** Pairs of a role's row and a trait's. Frame i's start at `traitOffsets[i]`. */
  private readonly traits: TensorData;
  private readonly traitOffsets: TensorData;
  /** A list of roles is one object for as long as it is in use, and many frames share it. */
  private readonly layouts = new WeakMap<readonly string[], Layout>();

  constructor(tensors: Tensors) {
    const rowsOf = (name: string): Map<string, number> =>
      new Map(readStrings(tensors, name).map((each, row) => [each, row]));
    this.firstPrefixRow = requireTensor(tensors, 'roles').shape[0] - PREFIXES.length;
    this.roleRows = rowsOf('roleNames');
    this.frameRows = rowsOf('frameNames');
    this.traits = requireTensor(tensors, 'traits').data;
    this.traitOffsets = requireTensor(tensors, 'traitOffsets').data;
  }

  /** -1 for a frame that the network does not know. */
  rowOf(frame: string): number {
    return this.frameRows.get(frame) ?? -1;
  }

  of(frame: string, roles: readonly string[]): Columns {
    let layout = this.layouts.get(roles);
    if (!layout) this.layouts.set(roles, (layout = this.layoutOf(roles)));
    const { roleRows, bases, prefixes, frames } = layout;
    const row = this.rowOf(frame);
    let columns = frames.get(row);
    if (!columns)
      frames.set(row, (columns = { bags: this.bagsOf(row, roleRows), bases, prefixes }));
    return columns;
  }

  private layoutOf(roles: readonly string[]): Layout {
    const names = [...new Set(roles.map(baseRole))].filter((name) => this.roleRows.has(name));
    const places = roles.map((role) => names.indexOf(baseRole(role)));
    return {
      roleRows: names.map((name) => this.roleRows.get(name) as number),
      bases: places.map((place) => (place < 0 ? -1 : PREFIXES.length + place)),
      prefixes: roles.map((role) => PREFIXES.indexOf(role.slice(0, 2))),
      frames: new Map(),
    };
  }

  private bagsOf(frameRow: number, roleRows: readonly number[]): Bags {
    const { traits, traitOffsets } = this;
    const ids = PREFIXES.map((_, at) => this.firstPrefixRow + at);
    const offsets = [...ids.keys(), ids.length];
    const first = frameRow < 0 ? 0 : traitOffsets[frameRow];
    const end = frameRow < 0 ? 0 : traitOffsets[frameRow + 1];
    for (const roleRow of roleRows) {
      ids.push(roleRow);
      for (let pair = first; pair < end; pair++) {
        if (traits[2 * pair] === roleRow) ids.push(traits[2 * pair + 1]);
      }
      offsets.push(ids.length);
    }
    return { ids: new Int32Array(ids), offsets: new Int32Array(offsets) };
  }
}
