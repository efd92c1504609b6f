/** sum + a * b, unfused so that every processor gives the same bits. */
@inline
export function multiplyAdd(sum: v128, a: v128, b: v128): v128 {
  return f32x4.add(sum, f32x4.mul(a, b));
}

@inline
export function sumLanes(v: v128): f32 {
  const pairs = f32x4.add(v, f32x4.shuffle(v, v, 2, 3, 0, 1));
  return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1);
}

@inline
export function addTo(pointer: usize, v: v128): void {
  v128.store(pointer, f32x4.add(v128.load(pointer), v));
}

/** Four floats, of which those past the first `count` are replaced by `filler`. */
@inline
export function loadLanes(pointer: usize, count: usize, filler: v128): v128 {
  if (count >= 4) return v128.load(pointer);
  return v128.bitselect(v128.load(pointer), filler, i32x4.lt_s(i32x4(0, 1, 2, 3), i32x4.splat(<i32>count)));
}

/** Stores the first `count` lanes, which is at least one, or all four. */
@inline
export function storeLanes(pointer: usize, v: v128, count: usize): void {
  if (count >= 4) v128.store(pointer, v);
  else {
    v128.store32_lane(pointer, v, 0);
    if (count > 1) v128.store32_lane(pointer + 4, v, 1);
    if (count > 2) v128.store32_lane(pointer + 8, v, 2);
  }
}

@inline
export function largestLane(v: v128): f32 {
  const pairs = f32x4.pmax(v, f32x4.shuffle(v, v, 2, 3, 0, 1));
  return f32x4.extract_lane(f32x4.pmax(pairs, f32x4.shuffle(pairs, pairs, 1, 0, 3, 2)), 0);
}

/** Adding 1.5 · 2²³ rounds a small float, and leaves the integer in its low bits. */
export const ROUNDER: f32 = 12582912;
