import { largestLane, loadLanes, multiplyAdd, ROUNDER, storeLanes } from './lanes';

// A packed operand is a set of lines (rows or columns) of `depth` values, each line rounded to
// ±LEVELS times its own largest magnitude. Eight lines make a panel. A panel holds, for each pair
// of depths in turn, the eight lines' pairs of 16-bit integers. Depth is padded to a multiple of 8.

/** 16 · 127, so that eight-bit weights are held exactly. */
const LEVELS: f32 = 2032;
const PRODUCT_UNIT = memory.data<f32>([1 / (LEVELS * LEVELS)]);
/** LEVELS² · DEPTH_BLOCK is just under 2³¹. */
const DEPTH_BLOCK: usize = 512;
/** Rows of A that stay in cache while B's panels pass by. */
const ROW_BLOCK: usize = 32;
const TINY: f32 = 1e-30;

@inline
function padded(depth: usize): usize {
  return (depth + 7) & ~7;
}

@inline
function lineAt(panels: usize, line: usize, depth: usize): usize {
  return panels + (line >> 3) * 16 * padded(depth) + 4 * (line & 7);
}

/** Packs the rows of X (lines × depth). */
export function packRows(panels: usize, magnitudes: usize, x: usize, xRow: usize, lines: usize, depth: usize): void {
  const zero = f32x4.splat(0), rounder = f32x4.splat(ROUNDER), whole = depth & ~7;
  for (let i: usize = 0; i < lines; i++, x += xRow) {
    const rest = depth - whole;
    const lastLow = rest ? loadLanes(x + 4 * whole, rest, zero) : zero;
    const lastHigh = rest > 4 ? loadLanes(x + 4 * whole + 16, rest - 4, zero) : zero;
    let low = f32x4.abs(lastLow), high = f32x4.abs(lastHigh);
    for (let from = x, end = x + 4 * whole; from < end; from += 32) {
      low = f32x4.pmax(low, f32x4.abs(v128.load(from)));
      high = f32x4.pmax(high, f32x4.abs(v128.load(from, 16)));
    }
    const magnitude = largestLane(f32x4.pmax(low, high)) + TINY, factor = f32x4.splat(LEVELS / magnitude);
    store<f32>(magnitudes + 4 * i, magnitude);
    let to = lineAt(panels, i, depth);
    for (let from = x, end = x + 4 * whole; from < end; from += 32, to += 128) {
      storePairs(to, v128.load(from), v128.load(from, 16), factor, rounder);
    }
    if (rest) storePairs(to, lastLow, lastHigh, factor, rounder);
  }
}

@inline
function storePairs(to: usize, low: v128, high: v128, factor: v128, rounder: v128): void {
  spreadPairs(to, i16x8.narrow_i32x4_s(
    i32x4.sub(multiplyAdd(rounder, low, factor), rounder),
    i32x4.sub(multiplyAdd(rounder, high, factor), rounder),
  ));
}

@inline
function spreadPairs(to: usize, pairs: v128): void {
  v128.store32_lane(to, pairs, 0); v128.store32_lane(to, pairs, 1, 32);
  v128.store32_lane(to, pairs, 2, 64); v128.store32_lane(to, pairs, 3, 96);
}

/** Packs rows of signed bytes that each reach ±127, as `packRows` would their floats. Depth is a multiple of 8. */
export function packByteRows(panels: usize, magnitudes: usize, x: usize, scales: usize, lines: usize, depth: usize): void {
  for (let i: usize = 0; i < lines; i++) store<f32>(magnitudes + 4 * i, 127 * load<f32>(scales + 4 * i) + TINY);
  for (let i: usize = 0; i < lines; i += 4) {
    // Lines past the last repeat it, and land in the panel's padding.
    const first = x + i * depth, last = x + (lines - 1) * depth;
    const second = min(first + depth, last), third = min(second + depth, last), fourth = min(third + depth, last);
    for (let p: usize = 0, to = lineAt(panels, i, depth); p < depth; p += 8, to += 128) {
      const upper = i16x8.shuffle(v128.load64_zero(first + p), v128.load64_zero(second + p), 0, 8, 1, 9, 2, 10, 3, 11);
      const lower = i16x8.shuffle(v128.load64_zero(third + p), v128.load64_zero(fourth + p), 0, 8, 1, 9, 2, 10, 3, 11);
      storeWidened(to, i32x4.shuffle(upper, lower, 0, 4, 1, 5));
      storeWidened(to + 64, i32x4.shuffle(upper, lower, 2, 6, 3, 7));
    }
  }
}

/** Four lines' bytes for one pair of depths, and then for the next. */
@inline
function storeWidened(to: usize, bytes: v128): void {
  v128.store(to, i16x8.shl(i16x8.extend_low_i8x16_s(bytes), 4));
  v128.store(to, i16x8.shl(i16x8.extend_high_i8x16_s(bytes), 4), 32);
}

/** Packs the columns of X (depth × lines). */
export function packColumns(panels: usize, magnitudes: usize, x: usize, xRow: usize, lines: usize, depth: usize): void {
  const zero = f32x4.splat(0), rounder = f32x4.splat(ROUNDER), lowHalves = i32x4.splat(0xffff);
  for (let j: usize = 0; j < lines; j += 4) v128.store(magnitudes + 4 * j, f32x4.splat(TINY));
  for (let p: usize = 0; p < depth; p++) {
    for (let j: usize = 0, from = x + p * xRow; j < 4 * lines; j += 16) {
      v128.store(magnitudes + j, f32x4.pmax(v128.load(magnitudes + j), f32x4.abs(v128.load(from + j))));
    }
  }
  for (let start: usize = 0; start < depth; start += 16) {
    const end = min(start + 16, padded(depth));
    for (let j: usize = 0; j < lines; j += 4) {
      const factor = f32x4.div(f32x4.splat(LEVELS), v128.load(magnitudes + 4 * j)), to = lineAt(panels, j, depth);
      for (let p = start, from = x + start * xRow + 4 * j; p < end; p += 2, from += 2 * xRow) {
        const even = multiplyAdd(rounder, p < depth ? v128.load(from) : zero, factor);
        const odd = multiplyAdd(rounder, p + 1 < depth ? v128.load(from + xRow) : zero, factor);
        v128.store(to + 16 * p, v128.or(v128.and(even, lowHalves), i32x4.shl(odd, 16)));
      }
    }
  }
}

@inline
function dotAdd(sum: v128, a: v128, b: v128): v128 {
  return i32x4.add(sum, i32x4.dot_i16x8_s(a, b));
}

/** Scales one row of eight sums, and adds the first `count` of them to C. */
@inline
function addSums(c: usize, low: v128, high: v128, aMagnitude: usize, bMagnitudes: usize, count: usize): void {
  const scale = f32x4.mul(v128.load32_splat(aMagnitude), v128.load32_splat(PRODUCT_UNIT));
  const first = multiplyAdd(v128.load(c), f32x4.convert_i32x4_s(low), f32x4.mul(scale, v128.load(bMagnitudes)));
  const second = multiplyAdd(v128.load(c, 16), f32x4.convert_i32x4_s(high), f32x4.mul(scale, v128.load(bMagnitudes, 16)));
  if (count >= 8) {
    v128.store(c, first); v128.store(c, second, 16);
  } else {
    storeLanes(c, first, count);
    if (count > 4) storeLanes(c + 16, second, count - 4);
  }
}

/** Four lines of A against a panel of B, in eight registers. With `rows` 3 the last is dropped. */
function block4x8(c: usize, cRow: usize, a: usize, aMagnitudes: usize, b: usize, bMagnitudes: usize, bytes: usize, rows: usize, count: usize): void {
  const zero = i32x4.splat(0), end = a + bytes;
  let c00 = zero, c01 = zero, c10 = zero, c11 = zero, c20 = zero, c21 = zero, c30 = zero, c31 = zero;
  do {
    const b0 = v128.load(b), b1 = v128.load(b, 16);
    let x = v128.load32_splat(a);
    c00 = dotAdd(c00, x, b0); c01 = dotAdd(c01, x, b1);
    x = v128.load32_splat(a, 4);
    c10 = dotAdd(c10, x, b0); c11 = dotAdd(c11, x, b1);
    x = v128.load32_splat(a, 8);
    c20 = dotAdd(c20, x, b0); c21 = dotAdd(c21, x, b1);
    x = v128.load32_splat(a, 12);
    c30 = dotAdd(c30, x, b0); c31 = dotAdd(c31, x, b1);
    a += 32;
    b += 32;
  } while (a < end);
  addSums(c, c00, c01, aMagnitudes, bMagnitudes, count);
  addSums(c + cRow, c10, c11, aMagnitudes + 4, bMagnitudes, count);
  addSums(c + 2 * cRow, c20, c21, aMagnitudes + 8, bMagnitudes, count);
  if (rows > 3) addSums(c + 3 * cRow, c30, c31, aMagnitudes + 12, bMagnitudes, count);
}

function block1x8(c: usize, a: usize, aMagnitude: usize, b: usize, bMagnitudes: usize, bytes: usize, count: usize): void {
  const zero = i32x4.splat(0), end = a + bytes;
  let even0 = zero, even1 = zero, odd0 = zero, odd1 = zero;
  do {
    const x = v128.load32_splat(a), y = v128.load32_splat(a, 32);
    even0 = dotAdd(even0, x, v128.load(b)); even1 = dotAdd(even1, x, v128.load(b, 16));
    odd0 = dotAdd(odd0, y, v128.load(b, 32)); odd1 = dotAdd(odd1, y, v128.load(b, 48));
    a += 64;
    b += 64;
  } while (a < end);
  addSums(c, i32x4.add(even0, odd0), i32x4.add(even1, odd1), aMagnitude, bMagnitudes, count);
}

/** C[i][j] += (line i of A) · (line j of B). Integer sums are exact, so a row never depends on its batch. */
export function multiplyPacked(c: usize, cRow: usize, a: usize, aMagnitudes: usize, b: usize, bMagnitudes: usize, m: usize, n: usize, depth: usize): void {
  for (let p: usize = 0; p < depth; p += DEPTH_BLOCK) {
    const bytes = min(DEPTH_BLOCK, padded(depth) - p) * 16;
    for (let start: usize = 0; start < m; start += ROW_BLOCK) {
      const end = min(start + ROW_BLOCK, m);
      for (let j: usize = 0; j < n; j += 8) {
        const panel = lineAt(b, j, depth) + 16 * p, magnitudes = bMagnitudes + 4 * j;
        let i = start;
        for (; i + 3 <= end; i += 4) {
          block4x8(c + i * cRow + 4 * j, cRow, lineAt(a, i, depth) + 16 * p, aMagnitudes + 4 * i, panel, magnitudes, bytes, end - i, n - j);
        }
        for (; i < end; i++) {
          block1x8(c + i * cRow + 4 * j, lineAt(a, i, depth) + 16 * p, aMagnitudes + 4 * i, panel, magnitudes, bytes, n - j);
        }
      }
    }
  }
}
