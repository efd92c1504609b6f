import { addScaled } from './elementwise';
import { multiplyAdd, storeLanes } from './lanes';

// A batch of bags is a list of table rows, `ids`, in which bag i runs from offsets[i] to offsets[i + 1].

@inline
function at(list: usize, index: usize): usize {
  return <usize>load<i32>(list + 4 * index);
}

/** Row i of Y += the table's rows in bag i. */
export function gatherSum(y: usize, table: usize, n: usize, ids: usize, offsets: usize, bags: usize): void {
  for (let i: usize = 0; i < bags; i++) {
    for (let p = at(offsets, i); p < at(offsets, i + 1); p++) addScaled(y + 4 * n * i, table + 4 * n * at(ids, p), 1, n);
  }
}

@inline
function addWidened(sum: v128, scale: v128, integers: v128): v128 {
  return multiplyAdd(sum, scale, f32x4.convert_i32x4_s(integers));
}

/** The same for a table of signed bytes with one scale a row. Sixteen sums at a time stay in registers. */
export function gatherSumQuantised(y: usize, table: usize, scales: usize, n: usize, ids: usize, offsets: usize, bags: usize): void {
  for (let i: usize = 0; i < bags; i++, y += 4 * n) {
    const first = at(offsets, i), end = at(offsets, i + 1);
    for (let j: usize = 0; j < n; j += 16) {
      const out = y + 4 * j, count = n - j;
      let y0 = v128.load(out), y1 = v128.load(out, 16), y2 = v128.load(out, 32), y3 = v128.load(out, 48);
      for (let p = first; p < end; p++) {
        const id = at(ids, p), row = table + n * id + j, scale = v128.load32_splat(scales + 4 * id);
        const low = v128.load8x8_s(row), high = v128.load8x8_s(row, 8);
        y0 = addWidened(y0, scale, i32x4.extend_low_i16x8_s(low)); y1 = addWidened(y1, scale, i32x4.extend_high_i16x8_s(low));
        y2 = addWidened(y2, scale, i32x4.extend_low_i16x8_s(high)); y3 = addWidened(y3, scale, i32x4.extend_high_i16x8_s(high));
      }
      storeLanes(out, y0, count);
      if (count > 4) storeLanes(out + 16, y1, count - 4);
      if (count > 8) storeLanes(out + 32, y2, count - 8);
      if (count > 12) storeLanes(out + 48, y3, count - 12);
    }
  }
}

/** squares += dW², W -= rate · dW / √squares, dW = 0. */
export function adagrad(w: usize, squares: usize, dW: usize, n: usize, rate: f32): void {
  const rates = f32x4.splat(rate);
  let p: usize = 0;
  for (; p + 16 <= 4 * n; p += 16) {
    const g = v128.load(dW + p), sum = multiplyAdd(v128.load(squares + p), g, g);
    v128.store(squares + p, sum);
    v128.store(w + p, f32x4.sub(v128.load(w + p), f32x4.div(f32x4.mul(rates, g), f32x4.sqrt(sum))));
    v128.store(dW + p, f32x4.splat(0));
  }
  for (; p < 4 * n; p += 4) {
    const g = load<f32>(dW + p), sum = load<f32>(squares + p) + g * g;
    store<f32>(squares + p, sum);
    store<f32>(w + p, load<f32>(w + p) - (rate * g) / sqrt(sum));
    store<f32>(dW + p, 0);
  }
}

/**
 * One Adagrad step on the rows that the bags name, where row i of dY is the gradient of bag i's sum.
 * A row's gradients are summed first, in `sums`; `slots` maps table rows to 1 + their place there,
 * and is left all zero. `sums` has room for one row per id, and need not be clear.
 */
export function sparseAdagrad(table: usize, squares: usize, n: usize, dY: usize, ids: usize, offsets: usize, bags: usize, slots: usize, sums: usize, rate: f32): void {
  const bytes = n * 4;
  let used: usize = 0;
  for (let i: usize = 0; i < bags; i++) {
    for (let p = at(offsets, i); p < at(offsets, i + 1); p++) {
      const id = at(ids, p), slot = at(slots, id);
      if (slot) addScaled(sums + bytes * (slot - 1), dY + bytes * i, 1, n);
      else {
        memory.copy(sums + bytes * used, dY + bytes * i, bytes);
        store<i32>(slots + 4 * id, <i32>++used);
      }
    }
  }
  for (let p = at(offsets, 0); p < at(offsets, bags); p++) {
    const id = at(ids, p), slot = at(slots, id);
    if (!slot) continue;
    adagrad(table + bytes * id, squares + bytes * id, sums + bytes * (slot - 1), n, rate);
    store<i32>(slots + 4 * id, 0);
  }
}
