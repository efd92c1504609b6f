import type { EnglishModel } from '@semrole/model-en';
import { element, onFileChosen, showAlert } from './elements.js';
import type { ModelChoice } from './messages.js';
import { modelFiles } from './model-files.js';

const TITLES: Record<EnglishModel, string> = {
  english: 'the accurate model',
  'english-fast': 'the fast model',
};
const STALL_MILLISECONDS = 10_000;

function megabytes(bytes: number, digits: number): string {
  return (bytes / 1e6).toFixed(digits);
}

function radioOf(choice: ModelChoice): HTMLInputElement {
  return element(`use-${typeof choice === 'string' ? choice : 'own'}`);
}

/** Lets the user choose a model, and says how far it has loaded or why it has not. */
export class ModelPanel {
  private readonly notice = element('model-notice');
  private readonly status = element('model-status');
  private readonly amount = element('model-amount');
  private readonly progress = element<HTMLProgressElement>('model-progress');
  private readonly alert = element('model-alert');
  private readonly retryButton = element('retry');
  private readonly fastButton = element('take-fast');
  private wanted: ModelChoice = 'english';
  private inUse?: ModelChoice;
  private stallTimer?: number;

  constructor(private readonly onChoice: (choice: ModelChoice) => void) {
    for (const name of Object.keys(TITLES) as EnglishModel[]) {
      const { bytes } = modelFiles[`${name}.safetensors`];
      element(`size-${name}`).textContent = `${megabytes(bytes, 0)} MB`;
      radioOf(name).addEventListener('change', () => onChoice(name));
    }
    onFileChosen('choose-model', 'model-file', onChoice);
    this.retryButton.addEventListener('click', () => onChoice(this.wanted));
    this.fastButton.addEventListener('click', () => onChoice('english-fast'));
  }

  get hasModel(): boolean {
    return this.inUse !== undefined;
  }

  showLoading(choice: ModelChoice): void {
    this.wanted = choice;
    if (typeof choice === 'string') radioOf(choice).checked = true;
    this.status.textContent = `Loading ${typeof choice === 'string' ? TITLES[choice] : choice.name}…`;
    this.amount.textContent = '';
    this.progress.removeAttribute('value');
    this.notice.hidden = this.progress.hidden = false;
    this.fastButton.hidden = choice !== 'english' || this.hasModel;
    this.watchForStall(typeof choice === 'string');
  }

  showDownload(loaded: number, total: number): void {
    this.amount.textContent = `${megabytes(loaded, 1)} of ${megabytes(total, 1)} MB`;
    this.progress.value = loaded / total;
    this.watchForStall(loaded < total);
  }

  showLoaded(): void {
    const choice = (this.inUse = this.wanted);
    if (typeof choice !== 'string') {
      element('own-name').textContent = choice.name;
      Object.assign(radioOf(choice), { disabled: false, onchange: () => this.onChoice(choice) });
    }
    radioOf(choice).checked = true;
    this.watchForStall(false);
    this.notice.hidden = true;
  }

  showFailure(message: string): void {
    this.watchForStall(false);
    if (this.inUse) radioOf(this.inUse).checked = true;
    this.status.textContent = this.inUse ? 'The earlier model stays in use' : 'No model is loaded';
    this.amount.textContent = '';
    this.progress.hidden = true;
    this.retryButton.hidden = typeof this.wanted !== 'string';
    this.fastButton.hidden = this.hasModel || this.wanted === 'english-fast';
    showAlert(this.alert, message);
  }

  private watchForStall(isDownloading: boolean): void {
    clearTimeout(this.stallTimer);
    this.retryButton.hidden = true;
    showAlert(this.alert);
    if (!isDownloading) return;
    this.stallTimer = window.setTimeout(() => {
      showAlert(this.alert, 'The download has stalled. Check your connection.');
      this.retryButton.hidden = false;
    }, STALL_MILLISECONDS);
  }
}
