/** A token, or a cycle of groups that has been contracted into one. */
interface Group {
  /** For each head, the best score of an arc into the group, and the token that the arc reaches. */
  scores: Float64Array;
  tokens: Int32Array;
  /** The head of the group's chosen arc. */
  head: number;
  parent?: Group;
  /** Set when an arc chosen for an enclosing group replaces this group's own. */
  isEntered?: boolean;
}

/** Each token's best head, if these happen to form a tree with one root, as they mostly do. */
function greedyTree(scores: Float32Array, length: number): Int32Array | undefined {
  const heads = new Int32Array(length);
  let roots = 0;
  for (let token = 0, row = 0; token < length; token++, row += length) {
    let best = 0;
    for (let head = 1; head < length; head++) {
      if (scores[row + head] > scores[row + best]) best = head;
    }
    heads[token] = best;
    if (best === token) roots++;
  }
  if (roots !== 1) return undefined;
  const firstVisitor = new Int32Array(length).fill(-1);
  for (let token = 0; token < length; token++) {
    let current = token;
    for (; firstVisitor[current] < 0; current = heads[current]) firstVisitor[current] = token;
    if (firstVisitor[current] === token && heads[current] !== current) return undefined;
  }
  return heads;
}

/** An arc into a cycle is worth its own score less that of the arc that it replaces. */
function contract(cycle: readonly Group[], columns: number): Group {
  const scores = new Float64Array(columns).fill(-Infinity);
  const group = { scores, tokens: cycle[0].tokens.slice(), head: -1 };
  for (const member of cycle) {
    member.parent = group;
    for (let head = 0; head < columns; head++) {
      const gain = member.scores[head] - member.scores[member.head];
      if (gain > scores[head]) [scores[head], group.tokens[head]] = [gain, member.tokens[head]];
    }
  }
  return group;
}

/**
 * The best tree with exactly one root, crossing arcs allowed, in quadratic time: the algorithm of
 * Chu, Liu and Edmonds in Tarjan's form. No arc from the root is taken until all the tokens have
 * been contracted into one group, so only one is taken.
 *
 * `scores[token * length + head]` is an arc's score. In it and in the result, the root is its own head.
 */
export function bestTree(scores: Float32Array, length: number): Int32Array {
  const heads = length === 0 ? new Int32Array() : greedyTree(scores, length);
  if (heads) return heads;

  const rootColumn = length;
  const leaves = Array.from({ length }, (_, token): Group => {
    const row = new Float64Array(length + 1);
    row.set(scores.subarray(token * length, (token + 1) * length));
    row[rootColumn] = row[token];
    return { scores: row, tokens: new Int32Array(length + 1).fill(token), head: -1 };
  });
  const groups = [...leaves];
  const outermost = [...leaves];
  const path = [leaves[0]];
  for (;;) {
    const group = path[path.length - 1];
    for (let head = 0; head < length; head++) {
      if (outermost[head] === group) continue;
      if (group.head < 0 || group.scores[head] > group.scores[group.head]) group.head = head;
    }
    if (group.head < 0) {
      group.head = rootColumn;
      break;
    }
    const cycleStart = path.indexOf(outermost[group.head]);
    if (cycleStart < 0) {
      path.push(outermost[group.head]);
      continue;
    }
    const contracted = contract(path.splice(cycleStart), length + 1);
    outermost.forEach((inner, token) => (outermost[token] = inner.parent ?? inner));
    path.push(contracted);
    groups.push(contracted);
  }

  const tree = new Int32Array(length);
  for (const group of groups.reverse()) {
    if (group.isEntered) continue;
    const token = group.tokens[group.head];
    tree[token] = group.head === rootColumn ? token : group.head;
    let inner: Group | undefined = leaves[token];
    for (; inner && inner !== group; inner = inner.parent) inner.isEntered = true;
  }
  return tree;
}
