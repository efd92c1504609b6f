import { multiplyAdd } from './lanes';

/** y += scale · x */
export function addScaled(y: usize, x: usize, scale: f32, n: usize): void {
  const scales = f32x4.splat(scale);
  const end = x + 4 * n;
  for (; x + 64 <= end; x += 64, y += 64) {
    v128.store(y, multiplyAdd(v128.load(y), scales, v128.load(x)));
    v128.store(y, multiplyAdd(v128.load(y, 16), scales, v128.load(x, 16)), 16);
    v128.store(y, multiplyAdd(v128.load(y, 32), scales, v128.load(x, 32)), 32);
    v128.store(y, multiplyAdd(v128.load(y, 48), scales, v128.load(x, 48)), 48);
  }
  for (; x + 16 <= end; x += 16, y += 16) v128.store(y, multiplyAdd(v128.load(y), scales, v128.load(x)));
  for (; x < end; x += 4, y += 4) store<f32>(y, load<f32>(y) + scale * load<f32>(x));
}

/** Adds x to each of Y's m rows. */
export function addRow(y: usize, yRow: usize, x: usize, m: usize, n: usize): void {
  for (let i: usize = 0; i < m; i++) addScaled(y + i * yRow, x, 1, n);
}

/** Sets each of Y's m rows, which lie end to end, to x. It may write a vector past them. */
export function fillRows(y: usize, x: usize, m: usize, n: usize): void {
  for (let i: usize = 0; i < m; i++, y += 4 * n) {
    for (let at: usize = 0; at < 4 * n; at += 16) v128.store(y + at, v128.load(x + at));
  }
}

/** Adds each of X's m rows to y. */
export function sumRows(y: usize, x: usize, xRow: usize, m: usize, n: usize): void {
  for (let i: usize = 0; i < m; i++) addScaled(y, x + i * xRow, 1, n);
}

/** The murmur3 finaliser on four counters: uniform bits with no state to carry. */
@inline
export function randomBits(counters: v128): v128 {
  let bits = i32x4.mul(v128.xor(counters, i32x4.shr_u(counters, 16)), i32x4.splat(0x85ebca6b));
  bits = i32x4.mul(v128.xor(bits, i32x4.shr_u(bits, 13)), i32x4.splat(0xc2b2ae35));
  return i32x4.shr_u(bits, 8);
}

/** x = max(x, 0), then inverted dropout. Runs on to a whole vector: matrices are padded for it. */
export function rectify(x: usize, n: usize, dropout: f32, seed: i32): void {
  const zero = f32x4.splat(0), scale = f32x4.splat(1 / (1 - dropout));
  const threshold = i32x4.splat(<i32>(dropout * 0x1000000));
  let counters = i32x4.add(i32x4.splat(seed), i32x4(0, 1, 2, 3));
  const end = x + 4 * n;
  for (; dropout == 0 && x + 64 <= end; x += 64) {
    v128.store(x, f32x4.pmax(v128.load(x), zero)); v128.store(x, f32x4.pmax(v128.load(x, 16), zero), 16);
    v128.store(x, f32x4.pmax(v128.load(x, 32), zero), 32); v128.store(x, f32x4.pmax(v128.load(x, 48), zero), 48);
  }
  for (; x < end; x += 16) {
    let y = f32x4.pmax(v128.load(x), zero);
    if (dropout > 0) {
      y = v128.and(f32x4.mul(y, scale), i32x4.ge_s(randomBits(counters), threshold));
      counters = i32x4.add(counters, i32x4.splat(4));
    }
    v128.store(x, y);
  }
}

/** Turns dY into dX for Y = rectify(X): scaled where Y is positive, and zero elsewhere. */
export function rectifyBackward(dY: usize, y: usize, n: usize, dropout: f32): void {
  const zero = f32x4.splat(0), scale = f32x4.splat(1 / (1 - dropout));
  for (let at: usize = 0; at < 4 * n; at += 16) {
    v128.store(dY + at, v128.and(f32x4.mul(v128.load(dY + at), scale), f32x4.gt(v128.load(y + at), zero)));
  }
}
