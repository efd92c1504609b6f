import { loadLanes, multiplyAdd, storeLanes, sumLanes } from './lanes';

/** Each row becomes gain ⊙ (x - mean) / √(variance + epsilon) + bias. */
export function normaliseRows(x: usize, xRow: usize, gain: usize, bias: usize, m: usize, n: usize, epsilon: f32): void {
  const zero = f32x4.splat(0);
  for (let i: usize = 0; i < m; i++, x += xRow) {
    let sums = zero, squares = zero;
    for (let j: usize = 0; j < n; j += 4) sums = f32x4.add(sums, loadLanes(x + 4 * j, n - j, zero));
    const mean = f32x4.splat(sumLanes(sums) / <f32>n);
    for (let j: usize = 0; j < n; j += 4) {
      const centred = f32x4.sub(loadLanes(x + 4 * j, n - j, mean), mean);
      squares = multiplyAdd(squares, centred, centred);
    }
    const scale = f32x4.splat(1 / sqrt<f32>(sumLanes(squares) / <f32>n + epsilon));
    for (let j: usize = 0; j < n; j += 4) {
      const standard = f32x4.mul(f32x4.sub(v128.load(x + 4 * j), mean), scale);
      storeLanes(x + 4 * j, multiplyAdd(v128.load(bias + 4 * j), standard, v128.load(gain + 4 * j)), n - j);
    }
  }
}
