import { addTo, multiplyAdd, sumLanes } from './lanes';

/** Rows of B that one pass covers, so that its 8-column panel stays in the first-level cache. */
const DEPTH_BLOCK: usize = 192;

/** A 4 × 8 block of C, held in eight registers. */
@inline
function block4x8(c: usize, cRow: usize, a: usize, aRow: usize, aStep: usize, b: usize, bRow: usize, k: usize): void {
  let c00 = v128.load(c), c01 = v128.load(c, 16);
  let c10 = v128.load(c + cRow), c11 = v128.load(c + cRow, 16);
  let c20 = v128.load(c + 2 * cRow), c21 = v128.load(c + 2 * cRow, 16);
  let c30 = v128.load(c + 3 * cRow), c31 = v128.load(c + 3 * cRow, 16);
  const aRow2 = aRow * 2, aRow3 = aRow * 3;
  do {
    const b0 = v128.load(b), b1 = v128.load(b, 16);
    let x = v128.load32_splat(a);
    c00 = multiplyAdd(c00, x, b0); c01 = multiplyAdd(c01, x, b1);
    x = v128.load32_splat(a + aRow);
    c10 = multiplyAdd(c10, x, b0); c11 = multiplyAdd(c11, x, b1);
    x = v128.load32_splat(a + aRow2);
    c20 = multiplyAdd(c20, x, b0); c21 = multiplyAdd(c21, x, b1);
    x = v128.load32_splat(a + aRow3);
    c30 = multiplyAdd(c30, x, b0); c31 = multiplyAdd(c31, x, b1);
    a += aStep;
    b += bRow;
  } while (--k);
  v128.store(c, c00); v128.store(c, c01, 16);
  v128.store(c + cRow, c10); v128.store(c + cRow, c11, 16);
  v128.store(c + 2 * cRow, c20); v128.store(c + 2 * cRow, c21, 16);
  v128.store(c + 3 * cRow, c30); v128.store(c + 3 * cRow, c31, 16);
}

/** One row of C from column `j` on. It adds in the blocks' order, so a row never depends on its batch. */
function rowFrom(j: usize, c: usize, a: usize, aStep: usize, b: usize, bRow: usize, n: usize, k: usize): void {
  for (; j + 16 <= n; j += 16) {
    const out = c + 4 * j;
    let c0 = v128.load(out), c1 = v128.load(out, 16), c2 = v128.load(out, 32), c3 = v128.load(out, 48);
    for (let p: usize = 0, from = b + 4 * j; p < k; p++, from += bRow) {
      const x = v128.load32_splat(a + p * aStep);
      c0 = multiplyAdd(c0, x, v128.load(from)); c1 = multiplyAdd(c1, x, v128.load(from, 16));
      c2 = multiplyAdd(c2, x, v128.load(from, 32)); c3 = multiplyAdd(c3, x, v128.load(from, 48));
    }
    v128.store(out, c0); v128.store(out, c1, 16); v128.store(out, c2, 32); v128.store(out, c3, 48);
  }
  for (; j + 4 <= n; j += 4) {
    let sum = v128.load(c + 4 * j);
    for (let p: usize = 0; p < k; p++) {
      sum = multiplyAdd(sum, v128.load32_splat(a + p * aStep), v128.load(b + p * bRow + 4 * j));
    }
    v128.store(c + 4 * j, sum);
  }
  for (; j < n; j++) {
    let sum = load<f32>(c + 4 * j);
    for (let p: usize = 0; p < k; p++) sum += load<f32>(a + p * aStep) * load<f32>(b + p * bRow + 4 * j);
    store<f32>(c + 4 * j, sum);
  }
}

/** C (m × n) += A (m × k) · B (k × n). A[i][p] is at a + i·aRow + p·aStep, so A may be a transpose. */
export function multiply(c: usize, cRow: usize, a: usize, aRow: usize, aStep: usize, b: usize, bRow: usize, m: usize, n: usize, k: usize): void {
  const blockRows = m & ~3, blockColumns = n & ~7;
  for (let p: usize = 0; p < k; p += DEPTH_BLOCK) {
    const depth = min(DEPTH_BLOCK, k - p), aPart = a + p * aStep, bPart = b + p * bRow;
    for (let j: usize = 0; j < blockColumns; j += 8) {
      for (let i: usize = 0; i < blockRows; i += 4) {
        block4x8(c + i * cRow + 4 * j, cRow, aPart + i * aRow, aRow, aStep, bPart + 4 * j, bRow, depth);
      }
    }
    for (let i: usize = 0; i < m; i++) {
      rowFrom(i < blockRows ? blockColumns : 0, c + i * cRow, aPart + i * aRow, aStep, bPart, bRow, n, depth);
    }
  }
}

/** The sums of the lanes of four vectors, added in the order of `sumLanes`. */
@inline
function sumLanesOfFour(v0: v128, v1: v128, v2: v128, v3: v128): v128 {
  const low = f32x4.add(f32x4.shuffle(v0, v1, 0, 1, 4, 5), f32x4.shuffle(v0, v1, 2, 3, 6, 7));
  const high = f32x4.add(f32x4.shuffle(v2, v3, 0, 1, 4, 5), f32x4.shuffle(v2, v3, 2, 3, 6, 7));
  return f32x4.add(f32x4.shuffle(low, high, 0, 2, 4, 6), f32x4.shuffle(low, high, 1, 3, 5, 7));
}

/** Two rows of A against four rows of B. With `rows` 1 the second is a repeat, and is dropped. */
@inline
function dots2x4(c: usize, cRow: usize, a: usize, aRow: usize, b: usize, bRow: usize, bytes: usize, rows: usize): void {
  const zero = f32x4.splat(0), next = rows > 1 ? aRow : 0, bRow2 = bRow * 2, bRow3 = bRow * 3, end = a + bytes;
  let c00 = zero, c01 = zero, c02 = zero, c03 = zero, c10 = zero, c11 = zero, c12 = zero, c13 = zero;
  for (; a < end; a += 16, b += 16) {
    const a0 = v128.load(a), a1 = v128.load(a + next);
    let y = v128.load(b);
    c00 = multiplyAdd(c00, a0, y); c10 = multiplyAdd(c10, a1, y);
    y = v128.load(b + bRow);
    c01 = multiplyAdd(c01, a0, y); c11 = multiplyAdd(c11, a1, y);
    y = v128.load(b + bRow2);
    c02 = multiplyAdd(c02, a0, y); c12 = multiplyAdd(c12, a1, y);
    y = v128.load(b + bRow3);
    c03 = multiplyAdd(c03, a0, y); c13 = multiplyAdd(c13, a1, y);
  }
  addTo(c, sumLanesOfFour(c00, c01, c02, c03));
  if (rows > 1) addTo(c + cRow, sumLanesOfFour(c10, c11, c12, c13));
}

/** C (m × n) += A (m × k) · Bᵀ, for B of n × k. */
export function multiplyTransposed(c: usize, cRow: usize, a: usize, aRow: usize, b: usize, bRow: usize, m: usize, n: usize, k: usize): void {
  const bytes = (k & ~3) * 4;
  let j: usize = 0;
  for (; j + 4 <= n; j += 4) {
    for (let i: usize = 0; i < m; i += 2) {
      dots2x4(c + i * cRow + 4 * j, cRow, a + i * aRow, aRow, b + j * bRow, bRow, bytes, m - i);
    }
  }
  for (; j < n; j++) {
    for (let i: usize = 0; i < m; i++) {
      let sum = f32x4.splat(0);
      for (let p: usize = 0; p < bytes; p += 16) sum = multiplyAdd(sum, v128.load(a + i * aRow + p), v128.load(b + j * bRow + p));
      store<f32>(c + i * cRow + 4 * j, load<f32>(c + i * cRow + 4 * j) + sumLanes(sum));
    }
  }
  for (let p = bytes; p < 4 * k; p += 4) {
    for (let i: usize = 0; i < m; i++) {
      for (j = 0; j < n; j++) {
        const out = c + i * cRow + 4 * j;
        store<f32>(out, load<f32>(out) + load<f32>(a + i * aRow + p) * load<f32>(b + j * bRow + p));
      }
    }
  }
}
