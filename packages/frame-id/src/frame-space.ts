import type { FrameOption } from './inventory.js';
import type { Parse } from './parse.js';
import { dot, type WordSpace } from './word-space.js';

/** Places each frame among the word vectors, at the middle of the words that evoke it. */
export class FrameSpace {
  private readonly centres = new Map<string, Float32Array | undefined>();

  constructor(
    private readonly units: ReadonlyMap<string, readonly string[]>,
    private readonly words: WordSpace,
  ) {}

  /** The middle of the frame's units but one, so that a word is not compared with itself. */
  private centre(frame: string, except?: string): Float32Array | undefined {
    const units = this.units.get(frame) ?? [];
    const excepted = except !== undefined && units.includes(except) ? except : '';
    const key = `${frame}\t${excepted}`;
    if (!this.centres.has(key)) {
      const others = units.filter((unit) => unit !== excepted);
      this.centres.set(key, this.words.ofWords(others));
    }
    return this.centres.get(key);
  }

  /**
   * For the predicate, for its neighbours in the tree and for its sentence: how near each frame's
   * other units lie to them. A frame with no other unit gets the mean of the rest.
   */
  likenesses(parse: Parse, token: number, options: readonly FrameOption[]): number[][] {
    const attached = [...parse.dependents(token), parse.tree.heads[token]];
    const groups = [
      [token],
      attached.filter((word) => parse.isContent(word)),
      parse.contentAround(token),
    ];
    const centres = options.map(({ frame, unit }) => this.centre(frame, unit));
    return groups.map((group) => {
      const vector = this.words.ofTokens(parse, group);
      const values = centres.map((centre) => centre && vector && dot(centre, vector));
      const known = values.filter((value) => value !== undefined);
      const mean = known.reduce((sum, value) => sum + value, 0) / (known.length || 1);
      return values.map((value) => value ?? mean);
    });
  }

  /** The frames whose words are most like this one, the nearest first. */
  nearest(parse: Parse, tokens: readonly number[], count: number): string[] | undefined {
    const vector = this.words.ofTokens(parse, tokens);
    if (!vector) return undefined;
    return [...this.units.keys()]
      .map((frame) => {
        const centre = this.centre(frame);
        return { frame, likeness: centre ? dot(centre, vector) : -1 };
      })
      .sort((first, second) => second.likeness - first.likeness)
      .slice(0, count)
      .map(({ frame }) => frame);
  }
}
