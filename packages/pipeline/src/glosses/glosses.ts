// The file is JSON Lines, one frame a line, sorted by its first field. It is searched by halving,
// so that opening it parses nothing.
import {
  SemroleError,
  type Frame,
  type FrameLexicon,
  type FrameRole,
  type Scheme,
} from '@semrole/core';

/** A PropBank role has its description. A FrameNet role has whether it is core, and perhaps one. */
type RoleEntry = string | boolean | [core: boolean, description: string];
type Row = [key: string, meaning: string, roles: Record<string, RoleEntry>];

/** It sorts last, so it shows that a file is of this format and is whole. */
const LAST_KEY = '~semrole glosses 1';
const NEWLINE = 0x0a;

const decoder = new TextDecoder();

function entryOf({ core, unexpressed = false, description }: FrameRole, scheme: Scheme): RoleEntry {
  if (scheme === 'propbank') return description ?? '';
  return description ? [core || unexpressed, description] : core || unexpressed;
}

function roleOf([name, entry]: [string, RoleEntry]): FrameRole {
  if (typeof entry === 'boolean') return { name, core: entry };
  const [core, description] = typeof entry === 'string' ? [!name.startsWith('ARGM'), entry] : entry;
  return { name, core, description };
}

/** The text of a glosses file with the descriptions and coreness of these lexicons. */
export function encodeGlosses(lexicons: readonly FrameLexicon[]): string {
  const rows = lexicons.flatMap(({ scheme, frames }) =>
    frames.map(({ name, description = '', roles }): Row => {
      const described = roles.map((role) => [role.name, entryOf(role, scheme)]);
      return [`${scheme} ${name}`, description, Object.fromEntries(described)];
    }),
  );
  rows.sort(([first], [second]) => (first < second ? -1 : 1));
  return [...rows, [LAST_KEY, '', {}]].map((row) => `${JSON.stringify(row)}\n`).join('');
}

function frameOf(name: string, [, meaning, roles]: Row): Frame {
  return { name, description: meaning, roles: Object.entries(roles).map(roleOf), units: [] };
}

/** English frames and roles in words, read from the bytes of a glosses file as they are needed. */
export class Glosses {
  private readonly found: Record<Scheme, Map<string, Frame>> = {
    propbank: new Map(),
    framenet: new Map(),
  };
  /** The lines that searches have halved at, by that byte. Every search starts with the same ones. */
  private readonly middles = new Map<number, { key: string; start: number; end: number }>();

  /** `file` names the source in errors. */
  constructor(
    private readonly bytes: Uint8Array,
    private readonly file?: string,
  ) {
    if (!this.search(LAST_KEY)) throw this.damage();
  }

  /** A frame and its roles in words, if the file has it. */
  frame(scheme: Scheme, name: string): Frame | undefined {
    const found = this.found[scheme];
    if (!found.has(name)) {
      const row = this.search(`${scheme} ${name}`);
      if (row) found.set(name, frameOf(name, row));
    }
    return found.get(name);
  }

  private search(key: string): Row | undefined {
    const { bytes, middles } = this;
    for (let low = 0, high = bytes.length; low < high;) {
      const middle = (low + high) >>> 1;
      let line = middles.get(middle);
      if (!line) {
        const start = middle === 0 ? 0 : bytes.lastIndexOf(NEWLINE, middle - 1) + 1;
        const end = bytes.indexOf(NEWLINE, middle) + 1 || bytes.length;
        middles.set(middle, (line = { key: this.parse(start, end)[0], start, end }));
      }
      if (line.key === key) return this.parse(line.start, line.end);
      if (line.key < key) low = line.end;
      else high = line.start;
    }
    return undefined;
  }

  private parse(start: number, end: number): Row {
    try {
      const [key, meaning, roles] = JSON.parse(
        decoder.decode(this.bytes.subarray(start, end)),
      ) as Row;
      return [key, meaning, roles];
    } catch {
      throw this.damage();
    }
  }

  private damage(): SemroleError {
    const problem = 'this is not a whole file of glosses';
    const remedy = 'use the glosses.jsonl that came with the model';
    return new SemroleError('BAD_MODEL', problem, remedy, { file: this.file });
  }
}
