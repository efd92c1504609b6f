import { sigmoid, tanh } from './activations';
import { multiplyAdd } from './lanes';

// One time step of m sequences. A row of gates holds n values each of input i, forget f, output o
// and candidate g, and n is a multiple of 4. Cells are rows of n. Only the first `continuing`
// sequences have a previous cell; the others start here, from zero.

/** c = σ(f) · previous + σ(i) · tanh(g), h = σ(o) · tanh(c). The gates are left activated. */
export function lstmStep(h: usize, hRow: usize, c: usize, gates: usize, gatesRow: usize, previous: usize, continuing: usize, m: usize, n: usize): void {
  const bytes = n * 4;
  for (let row: usize = 0; row < m; row++, h += hRow, c += bytes, previous += bytes, gates += gatesRow) {
    const f = gates + bytes, o = f + bytes, g = o + bytes;
    for (let at = gates; at < g; at += 16) v128.store(at, sigmoid(v128.load(at)));
    for (let at: usize = 0; at < bytes; at += 16) {
      const candidate = tanh(v128.load(g + at));
      v128.store(g + at, candidate);
      let cell = f32x4.mul(v128.load(gates + at), candidate);
      if (row < continuing) cell = multiplyAdd(cell, v128.load(f + at), v128.load(previous + at));
      v128.store(c + at, cell);
    }
    for (let at: usize = 0; at < bytes; at += 16) v128.store(h + at, f32x4.mul(v128.load(o + at), tanh(v128.load(c + at))));
  }
}

/**
 * Replaces the activated gates by the gradient of their inputs. Each row of dC comes in as the
 * gradient of this step's cell from later steps, and leaves as that of the previous cell.
 */
export function lstmStepBackward(dH: usize, dHRow: usize, dC: usize, c: usize, gates: usize, gatesRow: usize, previous: usize, continuing: usize, m: usize, n: usize): void {
  const bytes = n * 4, zero = f32x4.splat(0), one = f32x4.splat(1);
  for (let row: usize = 0; row < m; row++, dH += dHRow, dC += bytes, c += bytes, previous += bytes, gates += gatesRow) {
    for (let at: usize = 0; at < bytes; at += 16) {
      const iAt = gates + at, fAt = iAt + bytes, oAt = fAt + bytes, gAt = oAt + bytes;
      const squashed = tanh(v128.load(c + at)), o = v128.load(oAt), dSquashed = f32x4.mul(v128.load(dH + at), o);
      v128.store(oAt, f32x4.mul(f32x4.mul(dSquashed, squashed), f32x4.sub(one, o)));
      const dCell = multiplyAdd(v128.load(dC + at), dSquashed, f32x4.sub(one, f32x4.mul(squashed, squashed)));
      const i = v128.load(iAt), g = v128.load(gAt), dG = f32x4.mul(dCell, i);
      v128.store(iAt, f32x4.mul(f32x4.mul(dG, g), f32x4.sub(one, i)));
      v128.store(gAt, f32x4.mul(dG, f32x4.sub(one, f32x4.mul(g, g))));
      const f = v128.load(fAt), dPrevious = f32x4.mul(dCell, f);
      v128.store(fAt, row < continuing ? f32x4.mul(f32x4.mul(dPrevious, v128.load(previous + at)), f32x4.sub(one, f)) : zero);
      v128.store(dC + at, dPrevious);
    }
  }
}
