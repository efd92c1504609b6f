import { SemroleError, type Span } from '@semrole/core';

/** The last of a role tagger's roles. It stands for every role too rare to have tags of its own. */
export const OTHER_ROLE = '*';

export const OUTSIDE_TAG = 0;

export function beginTag(role: number): number {
  return 1 + 2 * role;
}

export function insideTag(role: number): number {
  return 2 + 2 * role;
}

export function bioTagCount(roleCount: number): number {
  return 1 + 2 * roleCount;
}

export interface LikelySpan {
  span: Span;
  /** Its likeliest role. */
  role: string;
  /** That it is an argument of any role. */
  probability: number;
}

/** For one predicate, each token's distribution over BIO tags, read as statements about spans. */
export class RoleTags {
  private readonly width: number;
  private readonly length: number;
  private insideSums?: Float32Array;

  /** Both arrays are tokens × tags: O, then B and I for each role. One is the other's softmax. */
  constructor(
    readonly roles: readonly string[],
    private readonly scores: Float32Array,
    private readonly probabilities: Float32Array,
  ) {
    this.width = bioTagCount(roles.length);
    this.length = scores.length / this.width;
  }

  /** For each role, the sum over the span of log p(B or I of the role) - log p(O). */
  spanScores(span: Span): number[] {
    const [start, end] = this.checked(span);
    const { scores, width } = this;
    const count = this.roles.length;
    const sums = (this.insideSums ??= this.sumInsideScores());
    const result = new Array<number>(count);
    for (let role = 0, row = start * width; role < count; role++) {
      const rest = sums[end * count + role] - sums[(start + 1) * count + role];
      result[role] = scores[row + beginTag(role)] - scores[row + OUTSIDE_TAG] + rest;
    }
    return result;
  }

  /** That exactly this span is an argument: a B, then Is of its role, and then no more of them. */
  spanProbability(span: Span): number {
    this.checked(span);
    let sum = 0;
    for (let role = 0; role < this.roles.length; role++) sum += this.roleProbability(span, role);
    return sum;
  }

  /** Every span whose {@link spanProbability} is above `threshold`, likeliest first. */
  likelySpans(threshold: number): LikelySpan[] {
    const { probabilities, width, length, roles } = this;
    const found: LikelySpan[] = [];
    // By role, the probability of the tags from `start` up to `end`, whatever follows them.
    const open = new Float64Array(roles.length);
    for (let start = 0; start < length; start++) {
      let stillOpen = 0;
      for (let role = 0; role < roles.length; role++) {
        stillOpen += open[role] = probabilities[start * width + beginTag(role)];
      }
      for (let end = start + 1; end <= length && stillOpen > threshold; end++) {
        let probability = 0;
        let best = 0;
        let bestShare = 0;
        stillOpen = 0;
        for (let role = 0; role < roles.length; role++) {
          const continues = this.insideProbability(end, role);
          const share = open[role] * (1 - continues);
          if (share > bestShare) {
            best = role;
            bestShare = share;
          }
          probability += share;
          stillOpen += open[role] *= continues;
        }
        if (probability > threshold) {
          found.push({ span: [start, end], role: roles[best], probability });
        }
      }
    }
    return found.sort((one, other) => other.probability - one.probability);
  }

  private checked(span: Span): Span {
    const [start, end] = span;
    const isWhole = Number.isInteger(start) && Number.isInteger(end);
    if (isWhole && start >= 0 && start < end && end <= this.length) return span;
    throw new SemroleError(
      'BAD_SPAN',
      `[${start}, ${end}] is not a span of the sentence's ${this.length} words`,
      'give a half-open range, counted from 0',
    );
  }

  private insideProbability(token: number, role: number): number {
    return token < this.length ? this.probabilities[token * this.width + insideTag(role)] : 0;
  }

  private roleProbability([start, end]: Span, role: number): number {
    let product = this.probabilities[start * this.width + beginTag(role)];
    for (let token = start + 1; token < end; token++) {
      product *= this.insideProbability(token, role);
    }
    return product * (1 - this.insideProbability(end, role));
  }

  /** Row t holds, by role, the sum of log p(I) - log p(O) over the tokens before t. */
  private sumInsideScores(): Float32Array {
    const { scores, width, length } = this;
    const count = this.roles.length;
    const sums = new Float32Array((length + 1) * count);
    for (let row = 0, at = 0; row < scores.length; row += width) {
      for (let role = 0; role < count; role++, at++) {
        sums[at + count] = sums[at] + scores[row + insideTag(role)] - scores[row + OUTSIDE_TAG];
      }
    }
    return sums;
  }
}
