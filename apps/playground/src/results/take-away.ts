import { element } from '../elements.js';

const NOTE_MILLISECONDS = 6000;
let noteTimer: number | undefined;

/** Says for a moment what a button has done. */
export function showNote(text: string): void {
  element('note').textContent = text;
  clearTimeout(noteTimer);
  noteTimer = window.setTimeout(() => (element('note').textContent = ''), NOTE_MILLISECONDS);
}

export async function copy(text: string, done: string, otherwise: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    showNote(done);
  } catch {
    showNote(`The browser does not let this page copy. ${otherwise}`);
  }
}

export function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
