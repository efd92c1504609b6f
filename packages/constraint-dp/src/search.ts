import { STEP } from './graph.js';
import { Heap } from './heap.js';
import type { PathRules } from './path-rules.js';
import type { Label } from './rules.js';
import type { Choice, Viterbi } from './viterbi.js';

/** A step of the search costs about as much as weighing this many choices. */
const STEP_WORK = 5;

/** A path's beginning, as a chain from its last choice back to its first. */
interface Prefix {
  choice: Choice;
  before?: Prefix;
  regret: number;
  used: bigint;
}

/** A prefix, to be followed by `choices[rank]` and then by the best choices. */
interface Branch {
  prefix?: Prefix;
  choices: readonly Choice[];
  rank: number;
  regret: number;
  /** Of equally good branches, the one that was found first is taken first. */
  order: number;
}

/** A vertex and state that the search has reached. */
interface Junction {
  /** The ways on, best first. */
  choices: readonly Choice[];
  /** How many paths have come here, for each value of `used`. */
  arrivals: Map<bigint, number>;
}

function labelsOf(path: Prefix): Label[] {
  const labels: Label[] = [];
  for (let link: Prefix | undefined = path; link; link = link.before) {
    if (link.choice.span !== STEP) labels.push(link.choice);
  }
  return labels.reverse();
}

/** Finds the best `count` paths that obey the path rules, by A* with the table as its estimate. */
export class PathSearch {
  private readonly branches = new Heap<Branch>(
    (left, right) => (left.regret - right.regret || left.order - right.order) < 0,
  );
  private readonly junctions = new Map<number, Junction>();
  private branchCount = 0;

  constructor(
    private readonly viterbi: Viterbi,
    private readonly rules: PathRules,
    private readonly count: number,
  ) {}

  run(): Label[][] {
    const paths: Label[][] = [];
    this.branch(undefined, this.junction(0, 0).choices, 0);
    while (paths.length < this.count) {
      const branch = this.branches.pop();
      if (!branch) break;
      const path = this.follow(branch);
      if (path) paths.push(labelsOf(path));
    }
    return paths;
  }

  /** Walks to the end if it can, and leaves a branch for each runner-up on the way. */
  private follow({ prefix, choices, rank, regret }: Branch): Prefix | undefined {
    for (;;) {
      this.rules.charge(STEP_WORK);
      this.branch(prefix, choices, rank + 1);
      const choice = choices[rank];
      const used = this.rules.next(prefix?.used ?? 0n, choice.role);
      if (used === undefined) return undefined;
      prefix = { choice, before: prefix, regret, used };
      if (choice.vertex === this.viterbi.lastVertex) {
        return this.rules.accepts(used) ? prefix : undefined;
      }
      // Paths arrive from best to worst, and those with equal `used` have the same ways on.
      const junction = this.junction(choice.vertex, choice.state);
      const earlier = junction.arrivals.get(used) ?? 0;
      if (earlier === this.count) return undefined;
      junction.arrivals.set(used, earlier + 1);
      choices = junction.choices;
      rank = 0;
    }
  }

  private branch(prefix: Prefix | undefined, choices: readonly Choice[], rank: number): void {
    if (rank >= choices.length) return;
    const regret = (prefix?.regret ?? 0) + choices[rank].regret;
    this.branches.push({ prefix, choices, rank, regret, order: this.branchCount++ });
  }

  private junction(vertex: number, state: number): Junction {
    const key = state * this.viterbi.lastVertex + vertex;
    let junction = this.junctions.get(key);
    if (!junction) {
      junction = { choices: this.viterbi.ranked(vertex, state), arrivals: new Map() };
      this.junctions.set(key, junction);
      this.rules.charge(junction.choices.length);
    }
    return junction;
  }
}
