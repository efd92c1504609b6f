import type { LabelOptions } from '@semrole/pipeline';
import { element } from './elements.js';

const TYPING_PAUSE_MILLISECONDS = 250;
const READINGS = 5;

/** The text and the options to label it with. */
export class TextForm {
  private readonly form = element<HTMLFormElement>('form');
  private readonly textArea = element<HTMLTextAreaElement>('text');
  private readonly schemeChoices = Array.from(element('schemes').querySelectorAll('input'));
  private typingTimer?: number;

  constructor(onChange: () => void) {
    this.form.addEventListener('submit', (event) => event.preventDefault());
    this.form.addEventListener('input', ({ target }) => {
      clearTimeout(this.typingTimer);
      const delay = target === this.textArea ? TYPING_PAUSE_MILLISECONDS : 0;
      this.typingTimer = window.setTimeout(onChange, delay);
    });
    element('examples').addEventListener('click', ({ target }) => {
      if (!(target instanceof HTMLButtonElement)) return;
      this.textArea.value = target.value;
      onChange();
    });
  }

  get text(): string {
    return this.textArea.value;
  }

  get options(): LabelOptions {
    const fields = new FormData(this.form);
    return {
      scheme: fields.get('scheme') as LabelOptions['scheme'],
      kBest: fields.has('alternatives') ? READINGS : undefined,
      auxiliaries: fields.has('auxiliaries'),
      verbsOnly: fields.has('verbs-only'),
    };
  }

  /** Offers a model's schemes, and keeps the user's choice if it is among them. */
  offerSchemes(schemes: readonly string[]): void {
    const offered = schemes.length > 1 ? [...schemes, 'both'] : schemes;
    const chosen = offered.find((scheme) => scheme === this.options.scheme) ?? schemes[0];
    for (const choice of this.schemeChoices) {
      choice.checked = choice.value === chosen;
      choice.disabled = !offered.includes(choice.value);
    }
  }
}
