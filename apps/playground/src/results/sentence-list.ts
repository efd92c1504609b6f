import type { Sentence } from '@semrole/core';
import { renderHtml } from '@semrole/render';
import { withAdvice } from '../advice.js';
import { element } from '../elements.js';

function articleOf(sentence: Sentence): Element {
  const template = document.createElement('template');
  template.innerHTML = renderHtml(withAdvice(sentence));
  return template.content.children[0];
}

/** Opens what was open, if the two show the same sentence. */
function openAlike(article: Element, earlier: Element): void {
  const textOf = (each: Element): unknown => each.querySelector('h2')?.textContent;
  if (textOf(article) !== textOf(earlier)) return;
  const open = Array.from(
    earlier.querySelectorAll<HTMLElement>('[open]'),
    (each) => each.dataset.part,
  );
  for (const details of article.querySelectorAll('details')) {
    details.open = open.includes(details.dataset.part);
  }
}

/** The sentences on the page. New ones take the place of old ones without moving the reader. */
export class SentenceList {
  private readonly list = element('sentences');
  private drawn: readonly Sentence[] = [];

  /** Until `isComplete`, older sentences stay below the new, so that the page keeps its length. */
  show(sentences: readonly Sentence[], isComplete: boolean): void {
    const { children } = this.list;
    this.keepingPlace(() => {
      sentences.forEach((sentence, index) => {
        if (sentence === this.drawn[index]) return;
        const [article, earlier] = [articleOf(sentence), children[index]];
        if (earlier) {
          openAlike(article, earlier);
          earlier.replaceWith(article);
        } else this.list.append(article);
      });
      while (isComplete && children.length > sentences.length) this.list.lastChild?.remove();
    });
    this.drawn = sentences;
  }

  focus(index: number): void {
    const article = this.list.children[index] as HTMLElement;
    article.tabIndex = -1;
    article.focus();
  }

  /** The browser's own scroll anchoring loses track of an element that is replaced. */
  private keepingPlace(change: () => void): void {
    const { children } = this.list;
    const topOf = (index: number): number => children[index]?.getBoundingClientRect().top;
    // The one being read: the first that is mostly in sight, or that fills half of the screen.
    const index = Array.from(children).findIndex((each) => {
      const { bottom, height } = each.getBoundingClientRect();
      return bottom > Math.min(height, innerHeight) / 2;
    });
    const before = topOf(index);
    change();
    if (index > 0) scrollBy(0, topOf(index) - before || 0);
  }
}
