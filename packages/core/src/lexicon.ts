import type { Scheme } from './sentence.js';

export interface FrameRole {
  /** As records spell it: `ARG0`, `Perpetrator`. */
  name: string;
  /** PropBank's numbered roles, and FrameNet's `Core` ones (not `Core-Unexpressed`). */
  core: boolean;
  /** FrameNet's `Core-Unexpressed`: a main participant to a reader, though scored as non-core. */
  unexpressed?: boolean;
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

/** How a lexicon finds its frames. A stored one unpacks only those that are asked for. */
export interface FrameIndex {
  all(): readonly Frame[];
  named(name: string): Frame | undefined;
  evokedBy(lemma: string): readonly Frame[];
  phrases(): readonly string[];
}

/** The frames of one annotation scheme, by name and by the words that evoke them. */
export class FrameLexicon {
  private readonly index: FrameIndex;

  constructor(
    readonly scheme: Scheme,
    frames: readonly Frame[] | FrameIndex,
  ) {
    this.index = 'named' in frames ? frames : indexFrames(frames);
  }

  get frames(): readonly Frame[] {
    return this.index.all();
  }

  /** The lemmas of several words, each once. */
  get phrases(): readonly string[] {
    return this.index.phrases();
  }

  /** The frame of this name, if the lexicon has it. */
  frame(name: string): Frame | undefined {
    return this.index.named(name);
  }

  /** The frames that a lower-case lemma evokes, as any part of speech unless one is given. */
  framesOf(lemma: string, pos?: string): readonly Frame[] {
    const frames = this.index.evokedBy(lemma);
    if (pos === undefined) return frames;
    return frames.filter(({ units }) =>
      units.some((unit) => unit.lemma === lemma && unit.pos === pos),
    );
  }
}

function indexFrames(frames: readonly Frame[]): FrameIndex {
  const byName = new Map(frames.map((frame) => [frame.name, frame]));
  let built: Map<string, Frame[]> | undefined;
  const byLemma = (): Map<string, Frame[]> => (built ??= indexByLemma(frames));
  return {
    all: () => frames,
    named: (name) => byName.get(name),
    evokedBy: (lemma) => byLemma().get(lemma) ?? [],
    phrases: () => [...byLemma().keys()].filter((lemma) => lemma.includes(' ')),
  };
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
