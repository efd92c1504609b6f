import type { LabelOptions } from '@semrole/pipeline';
import { element } from '../elements.js';

const READINGS = 5;

/** The form's radio buttons and check boxes. Their names are those of a link's fields. */
export class Choices {
  private readonly form = element<HTMLFormElement>('form');

  get fields(): URLSearchParams {
    const chosen = this.inputs().filter(({ checked }) => checked);
    return new URLSearchParams(chosen.map(({ name, value }) => [name, value]));
  }

  /** A radio group that the fields do not mention stays as it is. */
  set fields(fields: URLSearchParams) {
    for (const input of this.inputs()) {
      if (input.type === 'checkbox') input.checked = fields.has(input.name);
      else if (fields.get(input.name) === input.value && !input.disabled) input.checked = true;
    }
  }

  get options(): LabelOptions {
    const { fields } = this;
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
    for (const input of this.inputs().filter(({ name }) => name === 'scheme')) {
      input.checked = input.value === chosen;
      input.disabled = !offered.includes(input.value);
    }
  }

  private inputs(): HTMLInputElement[] {
    const all = Array.from(this.form.elements) as HTMLInputElement[];
    return all.filter(({ type }) => type === 'radio' || type === 'checkbox');
  }
}
