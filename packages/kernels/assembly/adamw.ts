import { loadLanes, multiplyAdd, storeLanes, sumLanes } from './lanes';

export function sumSquares(x: usize, n: usize): f32 {
  const zero = f32x4.splat(0);
  let sums = zero;
  for (let j: usize = 0; j < n; j += 4) {
    const v = loadLanes(x + 4 * j, n - j, zero);
    sums = multiplyAdd(sums, v, v);
  }
  return sumLanes(sums);
}

/** Moves both moments towards g = scale · dW, then W = keep · W - rate · mean / (√squares + ε), dW = 0. */
export function adamW(w: usize, means: usize, squares: usize, dW: usize, n: usize, scale: f32, meanShare: f32, squareShare: f32, rate: f32, keep: f32): void {
  const scales = f32x4.splat(scale), meanShares = f32x4.splat(meanShare), squareShares = f32x4.splat(squareShare);
  const rates = f32x4.splat(rate), keeps = f32x4.splat(keep), epsilon = f32x4.splat(1e-8);
  for (let j: usize = 0; j < n; j += 4) {
    const at = j * 4, g = f32x4.mul(scales, v128.load(dW + at));
    const mean = multiplyAdd(v128.load(means + at), meanShares, f32x4.sub(g, v128.load(means + at)));
    const square = multiplyAdd(v128.load(squares + at), squareShares, f32x4.sub(f32x4.mul(g, g), v128.load(squares + at)));
    const change = f32x4.div(f32x4.mul(rates, mean), f32x4.add(f32x4.sqrt(square), epsilon));
    storeLanes(means + at, mean, n - j);
    storeLanes(squares + at, square, n - j);
    storeLanes(w + at, f32x4.sub(f32x4.mul(keeps, v128.load(w + at)), change), n - j);
  }
  memory.fill(dW, 0, 4 * n);
}
