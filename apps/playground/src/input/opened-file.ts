import { formatOfDocument } from '@semrole/documents';
import { element, onFileChosen, showAlert } from '../elements.js';
import type { Source } from '../messages.js';

const MOST_MEGABYTES = 2;
const PLAIN_TEXT = /^[^.]*$|\.(txt|text|log)$/i;

async function read(file: File): Promise<Source> {
  const { name, size } = file;
  if (/\.gz$/i.test(name) || !(formatOfDocument(name) ?? PLAIN_TEXT.test(name))) {
    throw new Error(
      `${name} is not plain text, Markdown, HTML, CSV or TSV. Paste its text instead.`,
    );
  }
  if (size > MOST_MEGABYTES * 1e6) {
    throw new Error(`${name} is over ${MOST_MEGABYTES} MB. Label it with the semrole command.`);
  }
  const bytes = await file.arrayBuffer();
  try {
    return { file: name, text: new TextDecoder('utf-8', { fatal: true }).decode(bytes) };
  } catch {
    throw new Error(`${name} is not UTF-8 text. Save it as UTF-8, or paste its text.`);
  }
}

/** A file that is labelled in place of the typed text, which waits unharmed until it is closed. */
export class OpenedFile {
  private readonly alert = element('file-alert');
  private readonly column = element<HTMLInputElement>('text-column');
  private opened?: Source;

  constructor(private readonly onChange: () => void) {
    onFileChosen('open-file', 'text-file', (file) => void this.open(file));
    element('close-file').addEventListener('click', () => {
      this.show(undefined);
      element('open-file').focus();
      onChange();
    });
    addEventListener('dragover', (event) => {
      if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
    });
    addEventListener('drop', (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      void this.open(event.dataTransfer.files[0]);
    });
  }

  get source(): Source | undefined {
    return this.opened && { ...this.opened, textColumn: this.column.value || undefined };
  }

  show(source: Source | undefined): void {
    this.opened = source;
    this.column.value = source?.textColumn ?? '';
    element('file-name').textContent = source?.file ?? '';
    element('file').hidden = !source;
    element('typed').hidden = !!source;
    element('column-choice').hidden = !formatOfDocument(source?.file ?? '')?.endsWith('sv');
    element<HTMLButtonElement>('copy-link').disabled = !!source;
    showAlert(this.alert);
  }

  private async open(file: File): Promise<void> {
    try {
      this.show(await read(file));
      this.onChange();
    } catch (error) {
      showAlert(this.alert, (error as Error).message);
    }
  }
}
