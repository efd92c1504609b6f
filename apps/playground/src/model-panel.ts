import type { EnglishModel } from '@semrole/model-en';
import { element, showAlert } from './elements.js';
import type { ModelChoice, ModelSummary } from './messages.js';

const TITLES: Record<EnglishModel, string> = {
  english: 'English model',
  'english-fast': 'Fast English model',
};

function megabytes(bytes: number): string {
  return (bytes / 1e6).toFixed(1);
}

/** Says which model is in use or on its way, and lets the user choose another. */
export class ModelPanel {
  private readonly status = element('model-status');
  private readonly amount = element('model-amount');
  private readonly progress = element<HTMLProgressElement>('model-progress');
  private readonly alert = element('model-alert');
  private readonly buttons = new Map(
    (Object.keys(TITLES) as EnglishModel[]).map((name) => [name, element(`use-${name}`)]),
  );
  private model?: ModelSummary;

  constructor(onChoice: (choice: ModelChoice) => void) {
    const picker = element<HTMLInputElement>('model-file');
    element('choose-model').addEventListener('click', () => picker.click());
    picker.addEventListener('change', () => {
      if (picker.files?.length) onChoice(picker.files[0]);
      // The same file may be chosen again once it has been trained anew.
      picker.value = '';
    });
    for (const [name, button] of this.buttons) {
      button.addEventListener('click', () => {
        element('choose-model').focus();
        onChoice(name);
      });
    }
  }

  showLoading(choice: ModelChoice): void {
    this.status.textContent = `Loading ${typeof choice === 'string' ? `the ${TITLES[choice]}` : choice.name}…`;
    this.progress.removeAttribute('value');
    this.progress.hidden = false;
    showAlert(this.alert);
  }

  showDownload(loaded: number, total?: number): void {
    this.amount.textContent = `${megabytes(loaded)}${total ? ` of ${megabytes(total)}` : ''} MB`;
    if (total) this.progress.value = loaded / total;
  }

  showModel(model: ModelSummary | undefined): void {
    this.model = model;
    this.status.textContent = model?.bundled ? TITLES[model.bundled] : (model?.file ?? 'No model');
    this.amount.textContent = model?.id ?? '';
    this.progress.hidden = true;
    for (const [name, button] of this.buttons) button.hidden = name === model?.bundled;
    showAlert(this.alert);
  }

  showFailure(message: string): void {
    this.showModel(this.model);
    showAlert(this.alert, `The model was not loaded. ${message}`);
  }
}
