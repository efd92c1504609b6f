import { element } from '../elements.js';
import { EXAMPLES, FIRST_TEXT } from './examples.js';

const NOT_OWN = ['', FIRST_TEXT, ...Object.values(EXAMPLES)];

/** The text area and its examples, none of which loses what the user wrote. */
export class TextBox {
  private readonly area = element<HTMLTextAreaElement>('text');
  private readonly restoreButton = element('restore');
  /** The user's texts that something took the place of, the latest last. */
  private displaced: string[] = [];

  constructor(text: string = FIRST_TEXT) {
    this.area.value = text;
    for (const [name, example] of Object.entries(EXAMPLES)) {
      const button = Object.assign(document.createElement('button'), {
        type: 'button',
        textContent: name,
      });
      button.addEventListener('click', () => this.replace(example));
      this.restoreButton.before(button);
    }
    this.restoreButton.addEventListener('click', () => {
      this.area.focus();
      this.type(this.displaced.at(-1) ?? '');
    });
    this.area.addEventListener('input', () => {
      this.displaced = this.displaced.filter((each) => each !== this.text);
      this.restoreButton.hidden = this.displaced.length === 0;
    });
    element('examples').addEventListener('keydown', (event) => {
      if (event.key !== 'z' || !(event.ctrlKey || event.metaKey)) return;
      // Firefox undoes only in the field that has the focus.
      event.preventDefault();
      this.area.focus();
      document.execCommand('undo');
    });
  }

  get text(): string {
    return this.area.value;
  }

  replace(text: string): void {
    if (text === this.text) return;
    if (!NOT_OWN.includes(this.text.trim())) this.displaced.push(this.text);
    this.type(text);
  }

  /** Setting `value` would go behind the back of the browser's undo history, and garble it. */
  private type(text: string): void {
    const focused = document.activeElement as HTMLElement;
    this.area.focus({ preventScroll: true });
    this.area.select();
    // Chromium inserts plain text a line at a time, for minutes. Firefox takes only plain text.
    const { innerHTML } = Object.assign(document.createElement('div'), { textContent: text });
    document.execCommand('insertHTML', false, innerHTML);
    if (this.text !== text) {
      this.area.select();
      document.execCommand('insertText', false, text);
    }
    // Left in the text area, the focus would raise a phone's keyboard over the result.
    focused.focus({ preventScroll: true });
  }
}
