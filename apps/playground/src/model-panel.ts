import { element, showAlert } from './elements.js';
import type { ModelSummary } from './messages.js';

function megabytes(bytes: number): string {
  return (bytes / 1e6).toFixed(1);
}

/** Says which model is in use or on its way, and lets the user choose another. */
export class ModelPanel {
  private readonly status = element('model-status');
  private readonly amount = element('model-amount');
  private readonly progress = element<HTMLProgressElement>('model-progress');
  private readonly alert = element('model-alert');
  private readonly englishButton = element('use-english');
  private model?: ModelSummary;

  constructor(onChoice: (file?: File) => void) {
    const picker = element<HTMLInputElement>('model-file');
    element('choose-model').addEventListener('click', () => picker.click());
    picker.addEventListener('change', () => {
      if (picker.files?.length) onChoice(picker.files[0]);
      // The same file may be chosen again once it has been trained anew.
      picker.value = '';
    });
    this.englishButton.addEventListener('click', () => {
      element('choose-model').focus();
      onChoice();
    });
  }

  showLoading(file?: File): void {
    this.status.textContent = `Loading ${file?.name ?? 'the English model'}…`;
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
    this.status.textContent = model ? (model.file ?? 'English model') : 'No model';
    this.amount.textContent = model?.id ?? '';
    this.progress.hidden = true;
    this.englishButton.hidden = model !== undefined && model.file === undefined;
    showAlert(this.alert);
  }

  showFailure(message: string): void {
    this.showModel(this.model);
    showAlert(this.alert, `The model was not loaded. ${message}`);
  }
}
