import { isSuccessor } from './inline-lists.js';

/** How an item shows that it is one. */
export interface Item {
  /** What the items of one list share: their bullet, the shape of their number, or the list's name. */
  style: string;
  counter?: string;
  indent: number;
  /** Set when markup names the list, which leaves no doubt about who belongs to it. */
  isNamed?: boolean;
}

/** The block before an item, if its last sentence is left unfinished. */
export interface LeadIn {
  sentence: string;
  /** It ends in a colon or a dash, or in a word such as "shall". */
  isExplicit: boolean;
  isItem: boolean;
}

interface List extends Item {
  leadIns: string[];
  /** A paragraph has come since its last item. */
  isInterrupted: boolean;
}

const DEEPEST = 12;
/** Numbers are often aligned on their right. */
const INDENT_SLACK = 1;
const FIRST_COUNTER = /^[1aAiI]$/;

/** "(iv)" has the style "(a)" and the counter "iv"; "7.2" has the style "1.1". */
export function typedItem(mark: string, indent: number): Item {
  const counter = /(\d+|[a-zA-Z]+)\W*$/.exec(mark)?.[1];
  const style = mark
    .replace(/\d+/g, '1')
    .replace(/[a-z]+/g, 'a')
    .replace(/[A-Z]+/g, 'A');
  return { style, counter, indent };
}

function follows({ counter, style }: Item, list: List): boolean {
  return style === list.style && !!counter && !!list.counter && isSuccessor(counter, list.counter);
}

/** The lists that are open at a place in a document, outermost first. */
export class OpenLists {
  private lists: List[] = [];

  close(): void {
    this.lists = [];
  }

  /** Takes a paragraph that is no item. One that is indented under an item is part of that. */
  interrupt(indent: number): void {
    for (const list of this.lists) list.isInterrupted ||= indent <= list.indent;
  }

  /** Takes the next item, and gives the sentences that lead into it. */
  add(item: Item, leadIn?: LeadIn): string[] {
    const depth = this.depthOf(item, leadIn);
    const leadIns = this.lists[depth]?.leadIns ?? this.leadInsOfNewList(item, leadIn);
    const outer = this.lists.slice(0, depth < 0 ? undefined : depth).slice(-DEEPEST);
    this.lists = [...outer, { ...item, leadIns, isInterrupted: false }];
    return leadIns;
  }

  /** Which open list the item goes on with, or -1. */
  private depthOf(item: Item, leadIn?: LeadIn): number {
    const { lists } = this;
    if (item.isNamed) return lists.findLastIndex(({ style }) => style === item.style);
    // After "(h) copy it, except to:", "(i)" is a Roman number.
    if (leadIn?.isExplicit && FIRST_COUNTER.test(item.counter ?? '')) return -1;
    const next = lists.findLastIndex((list) => follows(item, list));
    if (next >= 0 || FIRST_COUNTER.test(item.counter ?? '')) return next;
    if (leadIn?.isExplicit && !leadIn.isItem) return -1;
    const isAlike = (list: List): boolean =>
      list.style === item.style || (!list.counter && !item.counter && !leadIn?.isExplicit);
    return lists.findLastIndex(
      (list) =>
        !list.isInterrupted &&
        !list.isNamed &&
        isAlike(list) &&
        (item.counter !== undefined || Math.abs(item.indent - list.indent) <= INDENT_SLACK),
    );
  }

  private leadInsOfNewList(item: Item, leadIn?: LeadIn): string[] {
    const outer = this.lists.at(-1);
    if (!leadIn) return [];
    if (!leadIn.isItem || !outer) return [leadIn.sentence];
    const isInside = leadIn.isExplicit || item.indent > outer.indent;
    return isInside ? [...outer.leadIns.slice(-DEEPEST), leadIn.sentence] : [];
  }
}
