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
  private readonly ownButton = element('take-own');
  private wanted: ModelChoice = 'english';
  /** The name of the user's own model, while a link or a reload waits for its file. */
  private awaited?: string;
  private inUse?: ModelChoice;
  private stallTimer?: number;

  constructor(
    private readonly onChoice: (choice: ModelChoice) => void,
    onFile: (file: File) => void,
  ) {
    for (const name of Object.keys(TITLES) as EnglishModel[]) {
      const { bytes } = modelFiles[`${name}.safetensors`];
      element(`size-${name}`).textContent = `${megabytes(bytes, 0)} MB`;
      radioOf(name).addEventListener('change', () => onChoice(name));
    }
    onFileChosen('choose-model', 'model-file', onFile);
    this.ownButton.addEventListener('click', () => element('choose-model').click());
    this.retryButton.addEventListener('click', () => onChoice(this.wanted));
    this.fastButton.addEventListener('click', () => onChoice('english-fast'));
  }

  get hasModel(): boolean {
    return this.inUse !== undefined;
  }

  /** The name of the user's own model, if the page is to be labelled with one. */
  get ownName(): string | undefined {
    const choice = this.inUse ?? this.wanted;
    return this.awaited ?? (typeof choice === 'string' ? undefined : choice.name);
  }

  /** A link or a reload cannot carry a file, and another model would give other roles. */
  showAwaited(name: string): void {
    [this.awaited, this.inUse] = [name, undefined];
    for (const title of Object.keys(TITLES) as EnglishModel[]) radioOf(title).checked = false;
    this.showFailure(
      `This text was labelled with the model file ${name}. Choose that file again. A bundled model gives other roles.`,
    );
  }

  /** Of a file that is no model. Whatever is loading or in use goes on. */
  showRefusal(message?: string): void {
    showAlert(element('own-alert'), message);
  }

  showLoading(choice: ModelChoice): void {
    [this.wanted, this.awaited] = [choice, undefined];
    this.ownButton.hidden = true;
    this.showRefusal();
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

  /** Gives the model that is now in use. */
  showLoaded(): ModelChoice {
    const choice = (this.inUse = this.wanted);
    if (typeof choice !== 'string') {
      element('own-name').textContent = choice.name;
      Object.assign(radioOf(choice), { disabled: false, onchange: () => this.onChoice(choice) });
    }
    radioOf(choice).checked = true;
    this.watchForStall(false);
    this.notice.hidden = true;
    return choice;
  }

  showFailure(message: string): void {
    this.watchForStall(false);
    if (this.inUse) radioOf(this.inUse).checked = true;
    this.status.textContent = this.inUse ? 'The earlier model stays in use' : 'No model is loaded';
    this.amount.textContent = '';
    this.progress.hidden = true;
    this.notice.hidden = false;
    this.retryButton.hidden = this.awaited !== undefined;
    this.ownButton.hidden = !this.retryButton.hidden;
    this.fastButton.hidden = this.hasModel || (this.wanted === 'english-fast' && !this.awaited);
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
