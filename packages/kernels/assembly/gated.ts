import { multiplyAdd, sumLanes } from './lanes';

/**
 * For each of m rows of X, which hold n values and then n gates, n being a multiple of 4:
 *
 *     y = ReLU(x + own + gate ⊙ own gate + table[ids[i]] + Σ shares[i][k] · basis[k])
 *
 * `own` is laid out like a row of X. `dots` gets the products of y with the two rows of `probes`.
 */
export function gatedRows(y: usize, dots: usize, x: usize, own: usize, table: usize, ids: usize, shares: usize, basis: usize, count: usize, probes: usize, m: usize, n: usize): void {
  const bytes = n * 4, zero = f32x4.splat(0);
  for (let i: usize = 0; i < m; i++, y += bytes, x += 2 * bytes, shares += 4 * count) {
    const row = table + bytes * <usize>load<i32>(ids + 4 * i);
    let sum = row;
    for (let k: usize = 0; k < count; k++) {
      if (load<f32>(shares + 4 * k) == 0) continue;
      const share = v128.load32_splat(shares + 4 * k), vector = basis + k * bytes;
      for (let at: usize = 0; at < bytes; at += 16) v128.store(y + at, multiplyAdd(v128.load(sum + at), share, v128.load(vector + at)));
      sum = y;
    }
    let first = zero, second = zero;
    for (let at: usize = 0; at < bytes; at += 16) {
      const plain = f32x4.add(f32x4.add(v128.load(x + at), v128.load(own + at)), v128.load(sum + at));
      const value = f32x4.pmax(multiplyAdd(plain, v128.load(x + bytes + at), v128.load(own + bytes + at)), zero);
      v128.store(y + at, value);
      first = multiplyAdd(first, value, v128.load(probes + at));
      second = multiplyAdd(second, value, v128.load(probes + bytes + at));
    }
    store<f32>(dots + 8 * i, sumLanes(first));
    store<f32>(dots + 8 * i + 4, sumLanes(second));
  }
}
