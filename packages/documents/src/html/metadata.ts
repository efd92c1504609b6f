import type { SourceContext } from '@semrole/core';
import { byline } from '../byline.js';
import { attribute, type Element } from './parser.js';

const DATE_NAME =
  /^(?:(?:og:)?article:published_time|datepublished|(?:dc|dcterms)\.(?:date|issued|date\.issued)|date|pubdate|publish[-_]?date|citation_(?:publication_)?date|parsely-pub-date)$/;
const AUTHOR_NAME = /^(?:author|(?:og:)?article:author|(?:dc|dcterms)\.creator|parsely-author)$/;
const LINKED_DATE = /"datePublished"\s*:\s*"([^"]{1,60})"/;
const LINKED_AUTHOR =
  /"author"\s*:\s*(?:\[\s*)?(?:\{[^{}]{0,400}?"name"\s*:\s*)?("(?:[^"\\]|\\["\\/]|\\u[\da-f]{4}){1,100}")/i;

/** Gathers what a page says of its own date and author. The first that it names counts. */
export class Metadata {
  private stated: SourceContext = {};
  /** From a `<time>` in the article's header, which counts when nothing else gives a date. */
  private shown: SourceContext = {};

  get context(): SourceContext {
    return { ...this.shown, ...this.stated };
  }

  addElement(element: Element): void {
    if (element.tagName !== 'meta' && element.tagName !== 'time') return;
    const value = attribute(element, 'content') ?? attribute(element, 'datetime');
    const names = ['name', 'property', 'itemprop'].map(
      (key) => attribute(element, key)?.toLowerCase() ?? '',
    );
    if (attribute(element, 'pubdate') !== undefined || names.some((name) => DATE_NAME.test(name)))
      this.state({ date: value });
    else if (names.some((name) => AUTHOR_NAME.test(name))) this.state({ author: value });
    else if (element.tagName === 'time' && isInByline(element))
      this.shown = { ...byline({ date: value }), ...this.shown };
  }

  /** Takes the JSON-LD in which news sites describe their articles. */
  addLinkedData(json: string): void {
    const author = LINKED_AUTHOR.exec(json)?.[1].replace(/\s/g, ' ');
    const isString = author !== undefined && !/\p{Cc}|\\U/u.test(author);
    this.state({
      date: LINKED_DATE.exec(json)?.[1],
      author: isString ? (JSON.parse(author) as string) : undefined,
    });
  }

  private state(fields: { author?: string; date?: string }): void {
    this.stated = { ...byline(fields), ...this.stated };
  }
}

/** A time within a sentence is that of an event, and not of the page. */
function isInByline(time: Element): boolean {
  let node: Element['parentNode'] = time;
  for (let level = 0; level < 4 && node && 'tagName' in node; level++, node = node.parentNode) {
    if (node.tagName === 'header' || (level === 1 && node.tagName === 'article')) return true;
    if (/byline|dateline|publish|posted|(?:entry|post)-date/i.test(attribute(node, 'class') ?? ''))
      return true;
  }
  return false;
}
