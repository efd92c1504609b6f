import { SemroleError } from './errors.js';
import { spanContains, type Span, type Token } from './sentence.js';

/** The head of a root in {@link DependencyTree.heads}. */
export const NO_HEAD = -1;

/** The way from one token to another. Neither list holds the ancestor. */
export interface TreePath {
  /** From the first token up to just below the ancestor. */
  up: number[];
  /** The lowest common ancestor, or `NO_HEAD` when the tokens hang from different roots. */
  ancestor: number;
  /** From just below the ancestor down to the second token. */
  down: number[];
}

/** An arc that a parser found likely but did not choose. */
export interface AlternativeArc {
  token: number;
  head: number;
  deprel: string;
  probability: number;
}

/** A dependency tree over token indices. Several roots are allowed, as some corpora have them. */
export class DependencyTree {
  /** Each token's dependents, left to right. */
  readonly children: readonly (readonly number[])[];
  readonly depths: readonly number[];
  private readonly starts: number[];
  private readonly ends: number[];

  /** Throws `BAD_TREE` for a head outside the sentence or a cycle. */
  constructor(
    readonly heads: readonly number[],
    readonly relations: readonly string[],
  ) {
    const children = heads.map((): number[] => []);
    const topDown: number[] = [];
    heads.forEach((head, token) => {
      if (head === NO_HEAD) topDown.push(token);
      else if (head >= 0 && head < heads.length) children[head].push(token);
      else throw badTree(`the head of word ${token + 1} lies outside its ${heads.length} words`);
    });
    const depths = heads.map((head): number => (head === NO_HEAD ? 0 : -1));
    for (const token of topDown) {
      for (const child of children[token]) {
        depths[child] = depths[token] + 1;
        topDown.push(child);
      }
    }
    if (topDown.length < heads.length) {
      throw badTree(`the heads above word ${depths.indexOf(-1) + 1} form a cycle`);
    }
    this.children = children;
    this.depths = depths;
    this.starts = heads.map((_, token) => token);
    this.ends = heads.map((_, token) => token + 1);
    for (const token of topDown.reverse()) {
      const head = heads[token];
      if (head === NO_HEAD) continue;
      this.starts[head] = Math.min(this.starts[head], this.starts[token]);
      this.ends[head] = Math.max(this.ends[head], this.ends[token]);
    }
  }

  static fromTokens(tokens: readonly Token[]): DependencyTree {
    return new DependencyTree(
      tokens.map((token) => token.head ?? NO_HEAD),
      tokens.map((token) => token.deprel ?? ''),
    );
  }

  /** From the leftmost to the rightmost word of the token's subtree. */
  extent(token: number): Span {
    return [this.starts[token], this.ends[token]];
  }

  /** Whether `token` is `ancestor` or lies below it. */
  dominates(ancestor: number, token: number): boolean {
    let current = token;
    while (this.depths[current] > this.depths[ancestor]) current = this.heads[current];
    return current === ancestor;
  }

  path(from: number, to: number): TreePath {
    const up: number[] = [];
    const down: number[] = [];
    let [source, target] = [from, to];
    while (source !== target) {
      if (target === NO_HEAD || (source !== NO_HEAD && this.depths[source] > this.depths[target])) {
        up.push(source);
        source = this.heads[source];
      } else {
        down.push(target);
        target = this.heads[target];
      }
    }
    return { up, ancestor: source, down: down.reverse() };
  }

  /** The span's highest word; of equally high ones, the one that governs most of the span. */
  spanHead(span: Span): number {
    const reach = (token: number): number =>
      Math.min(this.ends[token], span[1]) - Math.max(this.starts[token], span[0]);
    let best = span[0];
    for (let token = span[0] + 1; token < span[1]; token++) {
      if (spanContains(span, this.heads[token])) continue;
      const rise = this.depths[best] - this.depths[token];
      if (rise > 0 || (rise === 0 && reach(token) >= reach(best))) best = token;
    }
    return best;
  }

  /** The tree with one arc moved, or undefined if that would make a cycle. */
  withArc({ token, head, deprel }: AlternativeArc): DependencyTree | undefined {
    if (head !== NO_HEAD && this.dominates(token, head)) return undefined;
    return new DependencyTree(this.heads.with(token, head), this.relations.with(token, deprel));
  }
}

function badTree(problem: string): SemroleError {
  return new SemroleError('BAD_TREE', problem, 'correct the heads so that they form a tree');
}
