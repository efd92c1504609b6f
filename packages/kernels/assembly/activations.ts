import { largestLane, loadLanes, multiplyAdd, ROUNDER, storeLanes, sumLanes } from './lanes';

// Constants are loaded from tables, since V8 would rebuild literal vectors on every turn of a loop.
const TANH = memory.data<f32>([-4.97, 4.97, 378, 17325, 135135, 28, 3150, 62370, 0.5]);
const GELU = memory.data<f32>([49, -3.51517e-4, 3.70056e-2, 0.797508, 0.5]);
const EXP = memory.data<f32>([-125, 1.44269504, ROUNDER, 1.3400432e-3, 9.6760365e-3, 5.5503272e-2, 0.24022107, 0.69314719, 1]);

@inline
function constant(table: usize, index: usize): v128 {
  return v128.load32_splat(table + 4 * index);
}

/** The [7/6] Padé approximant: within 1e-4 everywhere. */
@inline
export function tanh(v: v128): v128 {
  const x = f32x4.pmin(f32x4.pmax(v, constant(TANH, 0)), constant(TANH, 1)), square = f32x4.mul(x, x);
  const above = multiplyAdd(constant(TANH, 4), square, multiplyAdd(constant(TANH, 3), square, f32x4.add(constant(TANH, 2), square)));
  const below = multiplyAdd(constant(TANH, 4), square, multiplyAdd(constant(TANH, 7), square, multiplyAdd(constant(TANH, 6), square, constant(TANH, 5))));
  return f32x4.div(f32x4.mul(x, above), below);
}

@inline
export function sigmoid(v: v128): v128 {
  const half = constant(TANH, 8);
  return multiplyAdd(half, half, tanh(f32x4.mul(half, v)));
}

/** x · Φ(x) in place, with Φ as the tanh of a quintic. Runs on to a whole vector: matrices are padded for it. */
export function gelu(x: usize, n: usize): void {
  for (const end = x + 4 * n; x < end; x += 16) {
    const v = v128.load(x), square = f32x4.pmin(f32x4.mul(v, v), constant(GELU, 0)), half = f32x4.mul(v, constant(GELU, 4));
    const slope = multiplyAdd(constant(GELU, 3), square, multiplyAdd(constant(GELU, 2), square, constant(GELU, 1)));
    v128.store(x, multiplyAdd(half, half, tanh(f32x4.mul(v, slope))));
  }
}

/** For v ≤ 0: a whole power of two times a polynomial in the rest. It never falls to zero. */
@inline
function exp(v: v128): v128 {
  const power = f32x4.pmax(f32x4.mul(v, constant(EXP, 1)), constant(EXP, 0));
  const rounded = f32x4.add(power, constant(EXP, 2)), rest = f32x4.sub(power, f32x4.sub(rounded, constant(EXP, 2)));
  let y = multiplyAdd(constant(EXP, 4), rest, constant(EXP, 3));
  y = multiplyAdd(constant(EXP, 6), rest, multiplyAdd(constant(EXP, 5), rest, y));
  y = multiplyAdd(constant(EXP, 8), rest, multiplyAdd(constant(EXP, 7), rest, y));
  return f32x4.mul(y, i32x4.add(i32x4.shl(rounded, 23), constant(EXP, 8)));
}

/** Each row of Y becomes the softmax of that row of X. They may be one matrix. */
export function softmax(y: usize, yRow: usize, x: usize, xRow: usize, m: usize, n: usize): void {
  const zero = f32x4.splat(0), lowest = f32x4.splat(-Infinity);
  for (let i: usize = 0; i < m; i++, x += xRow, y += yRow) {
    let largest = lowest, sums = zero;
    for (let j: usize = 0; j < n; j += 4) largest = f32x4.pmax(largest, loadLanes(x + 4 * j, n - j, lowest));
    largest = f32x4.splat(largestLane(largest));
    for (let j: usize = 0; j < n; j += 4) {
      const weights = exp(f32x4.sub(loadLanes(x + 4 * j, n - j, lowest), largest));
      storeLanes(y + 4 * j, weights, n - j);
      sums = f32x4.add(sums, weights);
    }
    const scale = f32x4.splat(1 / sumLanes(sums));
    for (let j: usize = 0; j < n; j += 4) storeLanes(y + 4 * j, f32x4.mul(v128.load(y + 4 * j), scale), n - j);
  }
}

/** Multiplies x by `slope` wherever `signs` is negative. */
export function leak(x: usize, signs: usize, n: usize, slope: f32): void {
  const zero = f32x4.splat(0), slopes = f32x4.splat(slope);
  for (let j: usize = 0; j < n; j += 4) {
    const v = v128.load(x + 4 * j);
    storeLanes(x + 4 * j, v128.bitselect(f32x4.mul(v, slopes), v, f32x4.lt(v128.load(signs + 4 * j), zero)), n - j);
  }
}
