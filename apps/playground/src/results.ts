import type { Sentence } from '@semrole/pipeline';
import { renderHtml } from '@semrole/render';
import { element, showAlert } from './elements.js';

/** Laying out a long text at once would freeze the page. */
const PAGE_SENTENCES = 50;

function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** The labelled sentences, and the ways to take them away. */
export class Results {
  private readonly list = element('sentences');
  private readonly status = element('status');
  private readonly alert = element('alert');
  private readonly moreButton = element('more');
  private readonly copyButton = element<HTMLButtonElement>('copy');
  private readonly downloadButton = element<HTMLButtonElement>('download');
  private sentences: Sentence[] = [];

  constructor() {
    this.copyButton.addEventListener('click', () => void this.copy());
    this.downloadButton.addEventListener('click', () => this.download());
    this.moreButton.addEventListener('click', () => {
      const shown = this.list.childElementCount;
      this.showUpTo(shown + PAGE_SENTENCES);
      // The keyboard goes on from the first new sentence, not from below the last.
      const first = this.list.children[shown] as HTMLElement;
      first.tabIndex = -1;
      first.focus();
    });
  }

  /** Begins a new text. The old view stays until the first sentences come, so nothing flickers. */
  begin(): void {
    this.sentences = [];
    this.moreButton.hidden = true;
    this.showState('busy', 'Labelling…');
  }

  add(sentences: readonly Sentence[], total: number): void {
    if (this.sentences.length === 0) this.list.replaceChildren();
    this.sentences.push(...sentences);
    this.showUpTo(PAGE_SENTENCES);
    if (this.sentences.length < total) {
      this.showState('busy', `Labelling ${counted(total, 'sentence')}…`);
      return;
    }
    const predicates = this.sentences.flatMap(({ propositions = [] }) => propositions).length;
    this.showState('done', `${counted(total, 'sentence')}, ${counted(predicates, 'predicate')}`);
  }

  clear(status: string, failure?: string): void {
    this.sentences = [];
    this.list.replaceChildren();
    this.moreButton.hidden = true;
    this.showState('empty', status);
    showAlert(this.alert, failure);
  }

  private showState(state: 'busy' | 'done' | 'empty', status: string): void {
    if (this.status.textContent !== status) this.status.textContent = status;
    this.list.setAttribute('aria-busy', String(state === 'busy'));
    this.copyButton.disabled = this.downloadButton.disabled = state !== 'done';
    showAlert(this.alert);
  }

  private showUpTo(count: number): void {
    const added = this.sentences.slice(this.list.childElementCount, count);
    this.list.insertAdjacentHTML('beforeend', added.map(renderHtml).join(''));
    this.moreButton.hidden = this.list.childElementCount === this.sentences.length;
  }

  private jsonLines(): string {
    return this.sentences.map((sentence) => `${JSON.stringify(sentence)}\n`).join('');
  }

  private async copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.jsonLines());
      this.status.textContent = `Copied ${counted(this.sentences.length, 'record')}`;
    } catch {
      showAlert(this.alert, 'The browser does not let this page copy. Download the JSON instead.');
    }
  }

  private download(): void {
    const href = URL.createObjectURL(new Blob([this.jsonLines()], { type: 'application/jsonl' }));
    Object.assign(document.createElement('a'), { href, download: 'roles.jsonl' }).click();
    URL.revokeObjectURL(href);
  }
}
