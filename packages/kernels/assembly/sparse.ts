import { addScaled } from './elementwise';
import { multiplyAdd } from './lanes';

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

/** The same for a table of signed bytes with one scale a row. */
export function gatherSumQuantised(y: usize, table: usize, scales: usize, n: usize, ids: usize, offsets: usize, bags: usize): void {
  for (let i: usize = 0; i < bags; i++, y += 4 * n) {
    for (let p = at(offsets, i); p < at(offsets, i + 1); p++) {
      const row = table + n * at(ids, p), scale = load<f32>(scales + 4 * at(ids, p)), splat = f32x4.splat(scale);
      let j: usize = 0;
      for (; j + 4 <= n; j += 4) {
        const integers = i32x4.extend_low_i16x8_s(i16x8.extend_low_i8x16_s(v128.load32_zero(row + j)));
        v128.store(y + 4 * j, multiplyAdd(v128.load(y + 4 * j), splat, f32x4.convert_i32x4_s(integers)));
      }
      for (; j < n; j++) store<f32>(y + 4 * j, load<f32>(y + 4 * j) + scale * <f32>load<i8>(row + j));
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
