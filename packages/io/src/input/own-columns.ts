// The user's own columns, on their way from a row or a record to each of its sentences.
import {
  ownFields,
  SemroleError,
  stringifyJson,
  type LocatedRecord,
  type SentenceRecord,
} from '@semrole/core';
import { labelOptionsOf, type Job } from '../job.js';
import { holdsEvents, isTable } from '../output/formats.js';

/** Repeated values may take this many characters, and so many times the input's size besides. */
const [FREE_REPEATS, MOST_GROWTH] = [2 ** 28, 100];
const CHARACTERS_A_ROW = 60;
const SENTENCE_END = /[.!?]\s/g;

const plain = (name: string): string => name.trim().toLowerCase();
/** A field whose name is one of ours has been renamed. */
const namesOf = (field: string): string[] => [plain(field), plain(field).replace(/^input_/, '')];

/** A record keeps a numeric `offset` as the start of its text, but no row would show it. */
export function withOwnOffset(located: LocatedRecord, job: Job): LocatedRecord {
  const { offset, ...rest } = located.record;
  const isNumber = typeof offset === 'number';
  const isOurs = located.isProse || (isNumber && (rest.sourceContext ?? rest.propositions));
  if (offset === undefined || isOurs) return located;
  // Beside a `file` and a `line` it may be the user's or ours, so it serves as both.
  const isPlace = isNumber && rest.file !== undefined && rest.line !== undefined;
  const isLost = isPlace
    ? isTable(job.to)
    : holdsEvents(job.to) || (!isNumber && labelOptionsOf(job).split);
  if (!isLost) return located;
  let name = 'input_offset';
  while (name in rest) name = `input_${name}`;
  return { ...located, record: { ...(isPlace ? located.record : rest), [name]: offset } };
}

/** Prepares the records of one run: it chooses their columns, and refuses an absurd output. */
export class OwnColumns {
  private readonly kept?: ReadonlySet<string>;
  /** The columns that the job names, and that no record has had so far. */
  private readonly unseen: Set<string>;
  private readonly splitsRecords: boolean;
  private read = 0;
  private repeated = 0;

  constructor(private readonly job: Job) {
    const { keepColumns, dateColumn } = job;
    this.unseen = new Set([...(keepColumns ?? []), ...(dateColumn ? [dateColumn] : [])].map(plain));
    this.kept = keepColumns && new Set(this.unseen);
    this.splitsRecords = Boolean(labelOptionsOf(job).split);
  }

  prepare(given: LocatedRecord): LocatedRecord {
    if (given.failure) return given;
    let located = given;
    if (this.unseen.size > 0)
      for (const name of Object.keys(given.record).flatMap(namesOf)) this.unseen.delete(name);

    if (this.kept) located = { ...located, record: this.chosen(located.record, this.kept) };
    if (located.isProse || (this.splitsRecords && !located.record.tokens))
      this.checkGrowth(located);
    return located;
  }

  /** A mistyped name would lose a column, or every date. */
  checkNames({ record }: LocatedRecord): void {
    const [missing] = this.unseen;
    if (missing === undefined) return;
    const others = Object.keys(ownFields(record)).join(', ');
    const remedy = `check \`keepColumns\` and \`dateColumn\`${others && `; there is ${others}`}`;
    throw new SemroleError('BAD_OPTION', `the input has no column "${missing}"`, remedy);
  }

  private chosen(record: SentenceRecord, kept: ReadonlySet<string>): SentenceRecord {
    const chosen = { ...record };

    for (const field of Object.keys(ownFields(record))) {
      if (!namesOf(field).some((name) => kept.has(name))) Reflect.deleteProperty(chosen, field);
    }
    return chosen;
  }

  /** Every sentence and every row repeats the columns, so a long text multiplies them. */
  private checkGrowth({ record, location }: LocatedRecord): void {
    const sizes = Object.entries(ownFields(record)).map(
      ([name, value]) =>
        [name, (typeof value === 'string' ? value : stringifyJson(value)).length] as const,
    );
    if (sizes.length === 0) return;
    const { text } = record;
    const size = sizes.reduce((sum, [, length]) => sum + length, 0);
    const rows = isTable(this.job.to) ? text.length / CHARACTERS_A_ROW : 0;
    this.repeated += size * Math.max(rows, text.match(SENTENCE_END)?.length ?? 0);
    this.read += size + text.length;
    if (this.repeated <= FREE_REPEATS + MOST_GROWTH * this.read) return;
    const [[widest]] = sizes.sort((one, other) => other[1] - one[1]);
    const times = Math.round(this.repeated / this.read);
    throw new SemroleError(
      'LIMIT_EXCEEDED',
      `every sentence repeats the column "${widest}", so the output would be about ${times} times the input`,
      'name the columns that you need with `keepColumns`',
      location,
    );
  }
}
