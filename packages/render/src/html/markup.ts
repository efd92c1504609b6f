import { escapeHtml } from '../escape.js';

/** Text that is already HTML. */
export class Markup {
  constructor(readonly source: string) {}
}

export type Content = Markup | string | number | false | null | undefined | readonly Content[];

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return content.map(sourceOf).join('');
  return content === false ? '' : escapeHtml(String(content ?? ''));
}

/** A template that escapes all it is given but other markup, so that nothing can be forgotten. */
export function markup(literals: TemplateStringsArray, ...contents: Content[]): Markup {
  return new Markup(literals.map((literal, index) => literal + sourceOf(contents[index])).join(''));
}
