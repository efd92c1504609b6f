/** A paragraph, heading, item or cell of one page, as Word, browsers and LibreOffice tag them. */
export interface Tag {
  kind?: 'heading' | 'item' | 'cell' | 'note';
  /** How many lists it stands in. */
  depth: number;
}

/** A node of PDF.js's structure tree: an element, or the id of some content. */
export interface StructureNode {
  role?: string;
  id?: string;
  children?: StructureNode[];
}

const KINDS: [RegExp, Tag['kind']][] = [
  [/^(?:H\d?|Title)$/, 'heading'],
  [/^LI$/, 'item'],
  [/^T[DH]$/, 'cell'],
  [/^(?:FE)?Note$/, 'note'],
];

/** The tag of each piece of marked content on a page. */
export function tagsOf(root: StructureNode | null): Map<string | undefined, Tag> {
  const tags = new Map<string | undefined, Tag>();

  /** `isFresh` holds until an item's or a cell's first paragraph, which is no block of its own. */
  function walk(node: StructureNode, outer: Tag | undefined, place: { isFresh: boolean }): void {
    const { role = '', id, children = [] } = node;
    const kind = KINDS.find(([roles]) => roles.test(role))?.[1];
    const depth = (outer?.depth ?? 0) + Number(role === 'LI');
    const isParagraph = role === 'P' && !place.isFresh;
    const inherited = outer?.kind === 'item' ? undefined : outer?.kind;
    const tag = kind || isParagraph ? { kind: kind ?? inherited, depth } : outer;
    if (role === 'P') place.isFresh = false;
    if (id && tag) tags.set(id, tag);
    const inner = kind ? { isFresh: true } : place;
    for (const each of children) walk(each, tag, inner);
  }

  if (root) walk(root, undefined, { isFresh: false });
  return tags;
}
