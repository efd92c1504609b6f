import { mean } from '../statistics.js';
import { shareWord, type EmbeddedFrame } from './frames.js';
import { dot } from './vectors.js';

const NEIGHBOURS = 3;

export interface Neighbourhood {
  frame: string;
  count: number;
  nearest: { frame: string; cosine: number; sharesWord: boolean }[];
}

/** The frames of one task, each with its nearest in another. */
export interface NeighbourTable {
  from: string;
  to: string;
  frames: Neighbourhood[];
  /** Of the frames that share a word with some candidate: how often, in percent, the nearest is one. */
  agreement?: { frames: number; observed: number; chance: number };
}

/** A rare frame's embedding has hardly left its random start, so it is nobody's neighbour. */
function commonerHalf(frames: readonly EmbeddedFrame[]): EmbeddedFrame[] {
  const median = frames[Math.floor(frames.length / 2)].count;
  return frames.filter(({ count }) => count >= median);
}

/** Both lists are commonest first, and not empty. */
export function findNeighbours(
  from: readonly EmbeddedFrame[],
  to: readonly EmbeddedFrame[],
): NeighbourTable {
  const candidates = commonerHalf(to);
  const trials: { observed: number; chance: number }[] = [];
  const frames = from.map((frame) => {
    const ranked = candidates
      .map((other) => ({
        frame: other.name,
        cosine: dot(frame.vector, other.vector),
        sharesWord: shareWord(frame, other),
      }))
      .sort((first, second) => second.cosine - first.cosine);
    const related = ranked.filter(({ sharesWord }) => sharesWord).length;
    if (related > 0)
      trials.push({ observed: Number(ranked[0].sharesWord), chance: related / ranked.length });
    return { frame: frame.name, count: frame.count, nearest: ranked.slice(0, NEIGHBOURS) };
  });
  const percentOf = (key: 'observed' | 'chance'): number =>
    100 * mean(trials.map((trial) => trial[key]));
  const agreement = {
    frames: trials.length,
    observed: percentOf('observed'),
    chance: percentOf('chance'),
  };
  return { from: from[0].task, to: to[0].task, frames, ...(trials.length > 0 && { agreement }) };
}
