import type { HtmlProse } from '../html/prose.js';
import type { Prose } from '../prose.js';
import type { Content } from './content.js';
import type { Token } from './syntax.js';

/** Walks a block's inline tokens along its content, and keeps the words among them. */
export function addInlines(
  tokens: readonly Token[],
  content: Content,
  { prose, html }: { prose: Prose; html: HtmlProse },
  origin = 0,
): void {
  let position = origin;
  let struck = 0;

  /** Moves past the next place where `written` stands, and tells where that was. */
  function pass(written: string): number {
    const start = Math.max(position, content.text.indexOf(written, position));
    position = start + written.length;
    return start;
  }

  function keep(start: number, end: number): void {
    if (struck > 0) return;
    for (const { text, index } of content.stretches(start, end)) html.addText(text, index);
  }

  for (const { type, content: text, markup, meta, children, nesting } of tokens) {
    switch (type) {
      case 'text':
        keep(pass(text), position);
        break;
      case 'text_special': {
        // An escape or a character reference.
        const [written] = content.stretches(pass(markup), position);
        if (struck > 0) break;
        html.addText(text, written.index + (markup.endsWith(text) ? markup.indexOf(text) : 0));
        break;
      }
      case 'code_inline': {
        // A name in code type is a word of its sentence. One space at each end is padding.
        const start = pass(markup) + markup.length;
        const padding = content.text.startsWith(markup, start + text.length) ? 0 : 1;
        keep(start + padding, start + padding + text.length);
        position = start + text.length + 2 * padding + markup.length;
        break;
      }
      case 'html_inline':
        for (const tag of content.stretches(pass(text), position)) html.write(tag.text, tag.index);
        break;
      case 'softbreak':
      case 'hardbreak':
        pass('\n');
        prose.addLineBreak();
        break;
      case 's_open':
      case 's_close':
        pass(markup);
        struck += nesting;
        break;
      case 'inline_note': {
        const first = pass(markup) + '^['.length;
        if (struck > 0) break;
        prose.addNote(() => addInlines(children ?? [], content, { prose, html }, first));
        break;
      }
      case 'github_mark': {
        const start = pass(markup);
        const startsNote = start === 0 || content.text[start - 1] === '\n';
        if (startsNote && markup.endsWith(':')) prose.endParagraph();
        else if (markup.endsWith(':')) keep(position - 1, position);
        break;
      }
      case 'link_close':
      case 'image':
        position = meta === null ? position : origin + (meta as number);
        break;
      case 'link_open':
        pass(markup === 'autolink' ? '<' : '[');
        break;
      default:
        // The marks of emphasis and the like.
        pass(markup);
    }
  }
}
