import { addScaled, randomBits } from './elementwise';
import { multiplyAdd, storeLanes } from './lanes';

/** Row i of Y += scale · row ids[i] of X. A negative id adds nothing. */
export function gatherRows(y: usize, yRow: usize, x: usize, xRow: usize, ids: usize, m: usize, n: usize, scale: f32): void {
  for (let i: usize = 0; i < m; i++) {
    const id = load<i32>(ids + 4 * i);
    if (id >= 0) addScaled(y + i * yRow, x + <usize>id * xRow, scale, n);
  }
}

/** Row ids[i] of Y += scale · row i of X. A negative id adds nothing. */
export function scatterRows(y: usize, yRow: usize, x: usize, xRow: usize, ids: usize, m: usize, n: usize, scale: f32): void {
  for (let i: usize = 0; i < m; i++) {
    const id = load<i32>(ids + 4 * i);
    if (id >= 0) addScaled(y + <usize>id * yRow, x + i * xRow, scale, n);
  }
}

/** Y += A ⊙ B */
export function addProduct(y: usize, yRow: usize, a: usize, aRow: usize, b: usize, bRow: usize, m: usize, n: usize): void {
  for (let i: usize = 0; i < m; i++, y += yRow, a += aRow, b += bRow) {
    for (let j: usize = 0; j < n; j += 4) {
      storeLanes(y + 4 * j, multiplyAdd(v128.load(y + 4 * j), v128.load(a + 4 * j), v128.load(b + 4 * j)), n - j);
    }
  }
}

/** Y += X under inverted dropout. Row i's mask follows from seeds[i] + salt alone. */
export function addDropped(y: usize, yRow: usize, x: usize, xRow: usize, seeds: usize, salt: i32, m: usize, n: usize, dropout: f32): void {
  const scale = f32x4.splat(1 / (1 - dropout)), threshold = i32x4.splat(<i32>(dropout * 0x1000000));
  for (let i: usize = 0; i < m; i++, y += yRow, x += xRow) {
    let counters = i32x4.add(i32x4.splat(load<i32>(seeds + 4 * i) + salt), i32x4(0, 1, 2, 3));
    for (let j: usize = 0; j < n; j += 4) {
      const mask = v128.and(scale, i32x4.ge_s(randomBits(counters), threshold));
      storeLanes(y + 4 * j, multiplyAdd(v128.load(y + 4 * j), mask, v128.load(x + 4 * j)), n - j);
      counters = i32x4.add(counters, i32x4.splat(4));
    }
  }
}
