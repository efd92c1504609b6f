import { checkShapes } from './engine.js';
import type { Matrix, Workspace } from './workspace.js';

function padded(count: number): number {
  return (count + 7) & ~7;
}

/**
 * The rows or the columns of a matrix as lines of twelve-bit integers, with one scale a line.
 * Their products run about twice as fast as those of floats. Eight-bit weights lose nothing.
 */
export class PackedLines {
  /** @internal */
  readonly panels: number;
  /** @internal */
  readonly magnitudes: number;

  /** Room for `lines` lines of `depth` values, to be filled by {@link setRows}. */
  constructor(
    private readonly workspace: Workspace,
    readonly lines: number,
    readonly depth: number,
  ) {
    this.panels = workspace.allocate(2 * padded(lines) * padded(depth));
    this.magnitudes = workspace.allocate(4 * padded(lines));
  }

  static ofRows(matrix: Matrix): PackedLines {
    return new PackedLines(matrix.workspace, matrix.rows, matrix.columns).setRows(matrix);
  }

  static ofColumns(matrix: Matrix): PackedLines {
    const { workspace, pointer, stride, rows, columns } = matrix;
    const packed = new PackedLines(workspace, columns, rows);
    // prettier-ignore
    workspace.kernels.packColumns(packed.panels, packed.magnitudes, pointer, 4 * stride, columns, rows);
    return packed;
  }

  /** Lets a matrix be packed from a temporary copy, which need not outlive the call. */
  setRows({ pointer, stride }: Matrix): this {
    const { panels, magnitudes, lines, depth } = this;
    this.workspace.kernels.packRows(panels, magnitudes, pointer, 4 * stride, lines, depth);
    return this;
  }

  /** The same from rows of a multiple of eight bytes, each with a scale, and no floats in between. */
  setByteRows(bytes: ArrayBufferView, scales: ArrayBufferView): this {
    const { workspace, panels, magnitudes, lines, depth } = this;
    workspace.scoped(() => {
      const [from, scalesAt] = [workspace.copyIn(bytes), workspace.copyIn(scales)];
      workspace.kernels.packByteRows(panels, magnitudes, from, scalesAt, lines, depth);
    });
    return this;
  }
}

/** out[i][j] += (line i of `a`) · (line j of `b`). A row never depends on the other rows. */
export function multiplyPacked(out: Matrix, a: PackedLines, b: PackedLines): void {
  checkShapes(out, a.lines, b.lines, a.depth, b.depth);
  // prettier-ignore
  out.workspace.kernels.multiplyPacked(
    out.pointer, 4 * out.stride, a.panels, a.magnitudes, b.panels, b.magnitudes,
    a.lines, b.lines, a.depth,
  );
}
