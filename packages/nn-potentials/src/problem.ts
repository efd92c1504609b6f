/** Lists of hashed features: bag i is `keys` from `offsets[i]` up to `offsets[i + 1]`. */
export interface FeatureBags {
  keys: Int32Array;
  offsets: Int32Array;
}

/** A frame and its roles. The first key of every bag is the identity of the frame or role. */
export interface FrameFeatures {
  /** One bag. */
  frame: FeatureBags;
  /** One bag for each column of scores, the null role first. */
  roles: FeatureBags;
}

/** What a potential scores: the candidates of one predicate against the roles of its frame. */
export interface RoleProblem extends FrameFeatures {
  /** Bag 0 holds the predicate's features, which all spans share; bag i + 1 those of span i. */
  spans: FeatureBags;
}

export function bagCount(bags: FeatureBags): number {
  return bags.offsets.length - 1;
}
