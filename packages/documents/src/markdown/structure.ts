import type { ParagraphMarkup } from '@semrole/lang-en';
import type { Token } from './syntax.js';

/** A footnote, or an item such as "(a)" that only Pandoc knows: what is indented below is no code. */
const HAS_INDENTED_PROSE = /^(?:\[\^[^\s[\]]+\]:|\(?(?:[a-zA-Z]|[ivx]{2,4}|\d+)[.)]\s)/m;

/** Follows the block tokens, to tell what each paragraph is part of. */
export class Structure {
  /** Whether indented lines would now go on with a footnote or an item. */
  expectsIndentedProse = false;
  private readonly lists: string[] = [];
  private listCount = 0;
  private kind: ParagraphMarkup['kind'];
  private isListCut = false;

  /** The next part of the document is parsed alone, and so opens the unfinished list again. */
  cut(): void {
    this.isListCut = this.lists.length > 0;
  }

  push({ type, content }: Token): void {
    if (/^(?:bullet|ordered)_list_open$/.test(type)) {
      if (!this.isListCut) this.lists.push(`markdown ${++this.listCount}`);
      this.isListCut = false;
    } else if (/_list_close$/.test(type)) this.lists.pop();
    else if (type === 'list_item_open') this.kind = 'item';
    else if (type === 'heading_open') this.kind = 'heading';
    else if (type === 'th_open' || type === 'td_open') this.kind = 'cell';
    else if (type.endsWith('_close')) this.kind = undefined;
    else if (type === 'inline') this.expectsIndentedProse = HAS_INDENTED_PROSE.test(content);
  }

  get markup(): ParagraphMarkup {
    const { kind, lists } = this;
    const depth = lists.length + Number(lists.length > 0 && kind !== 'item');
    return { kind, list: lists.at(-1), depth, isWrapped: true };
  }
}
