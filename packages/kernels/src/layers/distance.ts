const EXACT_UP_TO = 8;
const BUCKETS_A_SIDE = 16;

export const DISTANCE_BUCKETS = 2 * BUCKETS_A_SIDE + 1;

const BUCKET_OF_LENGTH = Uint8Array.from({ length: 64 }, (_, length) =>
  length <= EXACT_UP_TO ? length : EXACT_UP_TO + Math.ceil(2.5 * Math.log2(length / EXACT_UP_TO)),
);

/** Sorts signed distances between tokens into buckets that widen with the distance. */
export function distanceBucket(distance: number): number {
  const bucket = BUCKET_OF_LENGTH[Math.min(Math.abs(distance), BUCKET_OF_LENGTH.length - 1)];
  return distance < 0 ? BUCKETS_A_SIDE - bucket : BUCKETS_A_SIDE + bucket;
}
