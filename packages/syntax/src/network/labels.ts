/** What the network's outputs stand for. */
export interface Labels {
  tags: [upos: string, xpos: string][];
  relations: string[];
  /** The relations that were seen on a root, and those seen elsewhere, by index. */
  rootRelations: number[];
  innerRelations: number[];
  hasPredicates: boolean;
  /** Absent when no arguments were annotated. */
  roles?: string[];
}
