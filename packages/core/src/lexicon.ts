import type { Scheme } from './sentence.js';

export interface FrameRole {
  /** As records spell it: `ARG0`, `Perpetrator`. */
  name: string;
  /** PropBank's numbered roles, and FrameNet's `Core` ones (not `Core-Unexpressed`). */
  core: boolean;
  /** PropBank's function tag in upper case: `PAG`, `GOL`. */
  functionTag?: string;
  description?: string;
}

/** A word that can evoke a frame. */
export interface LexicalUnit {
  /** Lower case, with spaces between words: `pick up`. */
  lemma: string;
  /** FrameNet's tags (`v`, `n`, `a`, `adv`, `prep`, ...); PropBank's `j` is `a`, its `l` stays. */
  pos: string;
}

export interface Frame {
  /** A PropBank roleset such as `sell.01`, or a FrameNet frame such as `Theft`. */
  name: string;
  description?: string;
  roles: FrameRole[];
  units: LexicalUnit[];
}

/** The frames of one annotation scheme, by name and by the words that evoke them. */
export class FrameLexicon {
  private readonly byName: Map<string, Frame>;
  private byLemma?: Map<string, Frame[]>;

  constructor(
    readonly scheme: Scheme,
    readonly frames: readonly Frame[],
  ) {
    this.byName = new Map(frames.map((frame) => [frame.name, frame]));
  }

  frame(name: string): Frame | undefined {
    return this.byName.get(name);
  }

  /** The frames that a lower-case lemma evokes, as any part of speech unless one is given. */
  framesOf(lemma: string, pos?: string): readonly Frame[] {
    this.byLemma ??= indexByLemma(this.frames);
    const frames = this.byLemma.get(lemma) ?? [];
    if (pos === undefined) return frames;
    return frames.filter(({ units }) =>
      units.some((unit) => unit.lemma === lemma && unit.pos === pos),
    );
  }
}

function indexByLemma(frames: readonly Frame[]): Map<string, Frame[]> {
  const index = new Map<string, Frame[]>();
  for (const frame of frames) {
    for (const { lemma } of frame.units) {
      const evoked = index.get(lemma);
      if (!evoked) index.set(lemma, [frame]);
      else if (evoked.at(-1) !== frame) evoked.push(frame);
    }
  }
  return index;
}
