// A local name, since a global is slow to look up in sandboxes such as jest's.
const { imul } = Math;

/** Folds one 32-bit value into a hash: a round of MurmurHash3. Stored models depend on it. */
export function mixHash(hash: number, value: number): number {
  const scrambled = imul(value, 0xcc9e2d51);
  const mixed = hash ^ imul((scrambled << 15) | (scrambled >>> 17), 0x1b873593);
  return (imul((mixed << 13) | (mixed >>> 19), 5) + 0xe6546b64) | 0;
}

/** A 32-bit key for a string, so that features are integers from the start. */
export function hashText(text: string): number {
  let hash = 0x2545f491;
  for (let index = 0; index < text.length; index++) hash = mixHash(hash, text.charCodeAt(index));
  return hash;
}
