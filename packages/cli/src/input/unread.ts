import { SemroleError } from '@semrole/core';
import { withFlags } from '../terminal/flags.js';
import { warn } from '../terminal/messages.js';
import { counted, grouped } from '../terminal/wording.js';

const MOST_NAMED = 50;
const REMEDY = 'give a file with -i to read it whatever its name, or name the format with --from';

/** Only a table's remedy is worth its room in a list. */
function explained({ code, location, problem, remedy }: SemroleError): string {
  return `${location.file} (${problem}${code === 'BAD_COLUMNS' ? `; ${remedy}` : ''})`;
}

/** The files of folders that were passed over, to be named together. */
export class Unread {
  private readonly refused: SemroleError[] = [];
  private readonly unknown: string[] = [];

  /** Without a reason, its name tells of no format. */
  add(path: string, reason?: SemroleError): void {
    if (reason) this.refused.push(withFlags(reason).at({ file: path }));
    else this.unknown.push(path);
  }

  warn(): void {
    const count = this.refused.length + this.unknown.length;
    if (count > 0) warn(`${counted(count, 'file')} not read: ${this.names()}`);
  }

  /** For a run in which there was nothing else. */
  asError(file: string): SemroleError {
    const [reason] = this.refused;
    if (reason && this.refused.length + this.unknown.length === 1) return reason;
    const names = this.names();
    const problem = names ? `no file can be read: ${names}` : 'it holds no file to read';
    return new SemroleError('MISSING_DATA', problem, names ? REMEDY : 'check the path', { file });
  }

  private names(): string {
    const names = [...this.refused.map(explained), ...this.unknown];
    const rest = names.length - MOST_NAMED;
    return names.slice(0, MOST_NAMED).join(', ') + (rest > 0 ? ` and ${grouped(rest)} more` : '');
  }
}
