import { attribute, type Element } from './parser.js';

const LONGEST_SHEET = 2 ** 21;
const PROPERTY = /(?<![\w-])(display|visibility|text-decoration(?:-line)?)\s*:\s*([^;}!]{1,100})/gi;
/** `.old`, `span.old`, `#banner`: what applies wherever the element stands. */
const SIMPLE_SELECTOR = /^\w*[.#][\w-]+$/;

/** The properties that decide whether a reader sees text as part of the page. */
export type Style = Partial<Record<string, string>>;

function styleOf(declarations: string): Style {
  const found = Array.from(declarations.matchAll(PROPERTY), ([, name, value]) => [
    name.toLowerCase().replace('-line', ''),
    value.trim().toLowerCase(),
  ]);
  return Object.fromEntries(found) as Style;
}

/** The simple rules of a page's own style sheets. */
export class Styles {
  private readonly rules = new Map<string, Style>();
  /** Classes that some other rule shows, as it does an open tab. They are never taken as hidden. */
  private readonly shown = new Set<string>();

  addSheet(css: string): void {
    const sheet = css.slice(0, LONGEST_SHEET).replace(/\/\*[^]*?(?:\*\/|$)|<!--|-->/g, '');
    const open: string[] = [];
    for (const [, text, brace] of sheet.matchAll(/([^{}]*)([{}]|$)/g)) {
      if (brace === '{') open.push(text.slice(text.lastIndexOf(';') + 1));
      else this.addRule(open.pop() ?? '', styleOf(text), open.length > 0);
    }
  }

  of(element: Element): Style {
    const own = attribute(element, 'style');
    const classes = this.rules.size > 0 ? (attribute(element, 'class')?.split(/\s+/) ?? []) : [];
    const style: Style = {};
    for (const name of [...classes.map((each) => `.${each}`), `#${attribute(element, 'id')}`]) {
      if (this.shown.has(name)) return own ? styleOf(own) : {};
      Object.assign(style, this.rules.get(name), this.rules.get(element.tagName + name));
    }
    return own ? { ...style, ...styleOf(own) } : style;
  }

  private addRule(selectors: string, style: Style, isConditional: boolean): void {
    if (Object.keys(style).length === 0) return;
    const shows = (style.display ?? 'none') !== 'none' || style.visibility === 'visible';
    for (const selector of selectors.split(',').map((each) => each.trim())) {
      const isSimple = !isConditional && SIMPLE_SELECTOR.test(selector);
      if (isSimple) this.rules.set(selector, { ...this.rules.get(selector), ...style });
      else if (shows)
        for (const name of selector
          .split(/[\s>+~]/)
          .at(-1)
          ?.match(/[.#][\w-]+/g) ?? [])
          this.shown.add(name);
    }
  }
}
