/** A run of a sentence's words that is encoded by itself. Only the states of `kept` are used. */
export interface Window {
  read: [start: number, end: number];
  kept: [start: number, end: number];
}

/**
 * Cuts a sentence, given each word's count of pieces, into windows of at most `size` pieces. Each
 * word is kept once, with about `margin` pieces on either side if the sentence has them.
 *
 *     [kept kept kept kept read]
 *                    [read kept kept kept read]
 *                                   [read kept kept]
 */
export function windowsOf(counts: readonly number[], size: number, margin: number): Window[] {
  /** How many words, from `first` on in steps of `step`, fit into `room` pieces. */
  const fitting = (first: number, step: 1 | -1, room: number): number => {
    let words = 0;
    for (let at = first; at >= 0 && at < counts.length && (room -= counts[at]) >= 0; at += step)
      words++;
    return words;
  };
  const windows: Window[] = [];
  for (let next = 0; next < counts.length;) {
    const start = next - fitting(next - 1, -1, margin);
    const end = start + fitting(start, 1, size);
    const keptEnd = end === counts.length ? end : end - fitting(end - 1, -1, margin);
    windows.push({ read: [start, end], kept: [next, keptEnd] });
    next = keptEnd;
  }
  return windows;
}
