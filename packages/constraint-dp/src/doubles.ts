const SLAB_LENGTH = 8192;

let slab = new ArrayBuffer(0);
let free = 0;

/**
 * Zeros for a lattice's own tables. Small ones are cut from a common slab, since giving each its own
 * buffer, and collecting it, takes longer than filling it.
 */
export function doubles(length: number): Float64Array {
  if (length > SLAB_LENGTH / 4) return new Float64Array(length);
  if (length > free) {
    slab = new ArrayBuffer(8 * SLAB_LENGTH);
    free = SLAB_LENGTH;
  }
  free -= length;
  return new Float64Array(slab, 8 * free, length);
}
