import { isArticle, isFurniture } from './furniture.js';
import { attribute, namesOf, type Element, type Parent } from './parser.js';
import { Styles } from './styles.js';

/** Elements that end a sentence, as a browser sets them apart. Any other runs on in its line. */
export const BLOCKS = namesOf(`
  address article aside blockquote button caption center dd details dialog dir div dl dt
  fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li
  main menu nav ol p pre section summary table tbody td tfoot th thead title tr ul`);

/** Elements whose content is code or data, is not shown, or is struck out. */
const NOT_READ = namesOf(`
  audio canvas datalist iframe math noembed noframes noscript object rp rt script select style svg
  template textarea video del s strike`);
const SIGNATURE_CLASS = /\b(?:gmail_signature|moz-signature)\b/;
const MARK_CLASS = /\b(?:footnote-(?:ref|back)|headerlink|sdfootnote)/;
const CODE_CLASS =
  /(?:^|\s)(?:lang(?:uage)?-(?!text|plain|none)|highlight|sourceCode|prettyprint|programlisting|brush:|hljs|code\b)/;

/** What an element and those around it say of the text in it. */
export interface Scope {
  isHidden?: boolean;
  /** Unlike the hidden, this may have visible parts. */
  isInvisible?: boolean;
  /** An article inside it is read all the same. */
  isFurniture?: boolean;
  isInArticle?: boolean;
  isCode?: boolean;
  isPreformatted?: boolean;
  isLink?: boolean;
  kind?: 'heading' | 'cell';
  list?: string;
  depth: number;
  item?: Element;
  quoteDepth: number;
}

const OUTERMOST: Scope = { depth: 0, quoteDepth: 0 };
/** Shared by all pages, as Markdown may hold many pieces of HTML. */
let listCount = 0;

export class Scopes {
  readonly styles = new Styles();
  private known = new WeakMap<Parent, Scope>();
  private readonly listNames = new WeakMap<Element, string>();

  /** Only a whole page has furniture. */
  constructor(private readonly isPage: boolean) {}

  of(node: Parent | null): Scope {
    if (!node || node.nodeName === '#document') return OUTERMOST;
    if (!('tagName' in node)) return { ...OUTERMOST, isHidden: true };
    let scope = this.known.get(node);
    if (!scope) this.known.set(node, (scope = this.within(node, this.of(node.parentNode))));
    return scope;
  }

  forget(): void {
    this.known = new WeakMap();
  }

  private within(element: Element, outer: Scope): Scope {
    if (outer.isHidden) return outer;
    const scope = { ...outer, ...this.visibility(element, outer) };
    const { tagName } = element;
    if (this.isPage && isArticle(element)) {
      // A sidebar's teasers are articles too.
      if (tagName !== 'article') scope.isFurniture = false;
      scope.isInArticle = true;
    } else if (this.isPage) scope.isFurniture ||= isFurniture(element, !!outer.isInArticle);
    if (/^(?:h[1-6]|title)$/.test(tagName)) scope.kind = 'heading';
    else if (/^(?:t[dh]|(?:fig)?caption)$/.test(tagName)) scope.kind = 'cell';
    else if (tagName === 'p') scope.kind = scope.kind === 'heading' ? 'heading' : undefined;
    else if (tagName === 'ul' || tagName === 'ol') {
      if (!this.listNames.has(element)) this.listNames.set(element, String(++listCount));
      [scope.list, scope.depth] = [this.listNames.get(element), scope.depth + 1];
    } else if (tagName === 'li') [scope.item, scope.kind] = [element, undefined];
    else if (tagName === 'blockquote') scope.quoteDepth++;
    else if (tagName === 'a') scope.isLink = attribute(element, 'href') !== undefined;
    scope.isPreformatted ||= tagName === 'pre';
    if (tagName === 'pre' || tagName === 'div')
      scope.isCode ||= CODE_CLASS.test(attribute(element, 'class') ?? '');
    scope.isHidden ||= scope.isPreformatted && (scope.isCode || tagName === 'code');
    return scope;
  }

  private visibility(element: Element, outer: Scope): Pick<Scope, 'isHidden' | 'isInvisible'> {
    const { tagName, parentNode } = element;
    // Pages hide all of themselves until their scripts have run.
    if (tagName === 'html' || tagName === 'body') return {};
    const style = element.attrs.length > 0 ? this.styles.of(element) : {};
    const isFootnoteMark =
      (tagName === 'a' && parentNode?.nodeName === 'sup') ||
      (tagName === 'sup' && outer.isLink) ||
      /^doc-(?:noteref|backlink)$/.test(attribute(element, 'role') ?? '') ||
      (tagName === 'a' && MARK_CLASS.test(attribute(element, 'class') ?? ''));
    const isHidden =
      NOT_READ.has(tagName) ||
      isFootnoteMark ||
      SIGNATURE_CLASS.test(attribute(element, 'class') ?? '') ||
      (attribute(element, 'hidden') ?? 'until-found') !== 'until-found' ||
      style.display === 'none' ||
      style['text-decoration']?.includes('line-through');
    const { visibility } = style;
    return {
      isHidden,
      isInvisible: visibility ? /hidden|collapse/.test(visibility) : outer.isInvisible,
    };
  }
}

export function isRead({ isHidden, isInvisible, isFurniture }: Scope): boolean {
  return !isHidden && !isInvisible && !isFurniture;
}
