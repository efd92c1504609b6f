import { SemroleError } from '@semrole/core';
import { escapeTerminal } from '@semrole/render/terminal';
import picocolors from 'picocolors';
import { wantsColour } from './colour.js';
import { withFlags } from './flags.js';

const ERASE_LINE = '\r\u001b[K';

const { stderr } = process;
const colours = picocolors.createColors(wantsColour(stderr.isTTY));

/** Whether standard error can rewrite its last line. */
export const hasStatusLine = stderr.isTTY && process.env.TERM !== 'dumb';

let isStatusShown = false;

/** Shows a line that the next message or status replaces. */
export function showStatus(text: string): void {
  if (!hasStatusLine) return;
  stderr.write(ERASE_LINE + escapeTerminal(text).slice(0, (stderr.columns || 80) - 1));
  isStatusShown = true;
}

export function clearStatus(): void {
  if (isStatusShown) stderr.write(ERASE_LINE);
  isStatusShown = false;
}

function writeLine(prefix: string, message: string | SemroleError): void {
  const text =
    message instanceof SemroleError ? `${withFlags(message).message} [${message.code}]` : message;
  clearStatus();
  stderr.write(`${prefix}${escapeTerminal(text)}\n`);
}

export function note(message: string): void {
  writeLine('', message);
}

export function warn(message: string | SemroleError): void {
  writeLine(`${colours.yellow('warning:')} `, message);
}

export function reportError(message: string | SemroleError): void {
  writeLine(`${colours.red('error:')} `, message);
}
