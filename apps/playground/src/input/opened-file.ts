import { formatOfDocument, TABLE_FORMATS } from '@semrole/documents';
import { element, onFileChosen, showAlert } from '../elements.js';
import type { Source } from '../messages.js';

const MOST_MEGABYTES = 100;
const PLAIN_TEXT = /^[^.]*$|\.(txt|text|log)$/i;

async function read(file: File): Promise<Source> {
  const { name, size } = file;
  if (/\.gz$/i.test(name) || !(formatOfDocument(name) ?? PLAIN_TEXT.test(name))) {
    const kinds = 'plain text, Markdown, HTML, PDF, Word (.docx), mail, CSV, TSV or Excel (.xlsx)';
    throw new Error(`${name} is not ${kinds}. Paste its text instead.`);
  }
  if (size > MOST_MEGABYTES * 1e6) {
    throw new Error(`${name} is over ${MOST_MEGABYTES} MB. Label it with the semrole command.`);
  }
  return { file: name, content: new Uint8Array(await file.arrayBuffer()) };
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
    const format = formatOfDocument(source?.file ?? '');
    element('column-choice').hidden = !TABLE_FORMATS.some((each) => each === format);
    element<HTMLButtonElement>('copy-link').disabled = !!source;
    showAlert(this.alert);
  }

  /** For a file that was too large to keep through a reload. */
  showLost(name: string): void {
    showAlert(this.alert, `${name} was closed when the page was left. Open it again.`);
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
