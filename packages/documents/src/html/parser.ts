import { defaultTreeAdapter, Parser, type DefaultTreeAdapterMap, type Token } from 'parse5';

export type Element = DefaultTreeAdapterMap['element'];
export type Parent = DefaultTreeAdapterMap['parentNode'];

export interface HtmlHandler {
  /** `index` is where the tag starts, unless the parser made the element up. */
  open(element: Element, index?: number): void;
  close(element: Parent): void;
  text(text: string, parent: Parent, start: number, end: number): void;
  /** The parser has mended tags that overlap, so some elements have new parents. */
  moved(): void;
}

/** In XHTML these may close themselves. Left open, they would swallow the page. */
const RAW_TEXT = /^(?:script|style|title|textarea|iframe|noscript)$/;

/**
 * The HTML standard's parser, telling what it finds as it goes. A node knows its parent and none of
 * its children, so nothing is kept of an element that has closed.
 */
export class StreamingParser extends Parser<DefaultTreeAdapterMap> {
  constructor(private readonly handler: HtmlHandler) {
    const adopt = (parent: Parent, child: DefaultTreeAdapterMap['childNode']): void => {
      child.parentNode = parent;
    };
    super({
      sourceCodeLocationInfo: true,
      treeAdapter: {
        ...defaultTreeAdapter,
        appendChild: adopt,
        insertBefore: adopt,
        detachNode: () => handler.moved(),
        setNodeSourceCodeLocation: () => {},
        onItemPop: (element) => handler.close(element),
      },
    });
  }

  /** The element that text would now go into. */
  get current(): Parent {
    return this.openElements.current ?? this.document;
  }

  get depth(): number {
    return this.openElements.stackTop + 1;
  }

  write(html: string, isLast = false): void {
    this.tokenizer.write(html, isLast);
  }

  override onStartTag(token: Token.TagToken): void {
    if (!token.selfClosing || !RAW_TEXT.test(token.tagName)) super.onStartTag(token);
  }

  override _attachElementToTree(
    ...[element, location, place]: Parameters<Parser<DefaultTreeAdapterMap>['_attachElementToTree']>
  ): void {
    super._attachElementToTree(element, location, place);
    this.handler.open(element, location?.startOffset);
  }

  override _insertCharacters({ chars, location }: Token.CharacterToken): void {
    this.handler.text(chars, this.current, location?.startOffset ?? 0, location?.endOffset ?? 0);
  }
}

export function attribute({ attrs }: Element, wanted: string): string | undefined {
  return attrs.find(({ name }) => name === wanted)?.value;
}

export const namesOf = (names: string): Set<string> => new Set(names.trim().split(/\s+/));
