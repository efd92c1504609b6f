import type { Proposition, SentenceRecord } from '@semrole/core';
import { splitOnSpaces, type CorpusSentence } from '../fields.js';
import type { ReportLoss } from '../formats.js';
import { propositionsOf } from '../losses.js';
import { withWholeWords } from './contractions.js';
import { isPredicateLabel, SHORT_SENSE, splitRoleset, UNKNOWN_SENSE } from './rolesets.js';

/** Line breaks of every kind, tabs, and the other control characters. */
const CONTROL = /[\p{Cc}\p{Zl}\p{Zp}]/gu;
const SPACE = /[\s\p{Cc}]/gu;

export function oneLine(text: string): string {
  return text.replace(CONTROL, ' ');
}

/** A sentence as column formats see it: at most one predicate a word, in the order of the words. */
export class Table {
  readonly sentence: CorpusSentence;
  readonly propositions: Proposition[];
  private readonly byToken = new Map<number, Proposition>();

  constructor(
    record: SentenceRecord,
    readonly lose: ReportLoss,
  ) {
    const tokens = withWholeWords(record.tokens ?? splitOnSpaces(record.text));
    this.sentence = { ...record, tokens };
    for (const proposition of propositionsOf(record, 'propbank', lose)) {
      const { token } = proposition.predicate;
      const kept = proposition.arguments?.filter(({ role }) => !isPredicateLabel(role));
      if (kept?.length !== proposition.arguments?.length) lose('arguments whose role is V');
      if (this.byToken.has(token)) lose('a second predicate on one word');
      else this.byToken.set(token, { ...proposition, arguments: kept });
    }
    this.propositions = [...this.byToken.values()].sort(
      (one, other) => one.predicate.token - other.predicate.token,
    );
  }

  /** The propositions that get a role column: none, if no roles were annotated. */
  annotated(): Proposition[] {
    const bare = this.propositions.filter((proposition) => proposition.arguments === undefined);
    const isPlain = ({ predicate: { spans } }: Proposition): boolean =>
      spans.length === 1 && spans[0][1] - spans[0][0] === 1;
    if (bare.length === this.propositions.length && bare.every(isPlain)) return [];
    if (bare.length > 0) this.lose('the difference between no roles and roles not annotated');
    return this.propositions;
  }

  /** A cell of a format whose columns are parted by tabs. */
  tabbed(value: unknown): string {
    if (typeof value !== 'string') return '_';
    return this.checked(value, oneLine(value).trim() || '_');
  }

  /** A cell of a format whose columns are parted by any white space. */
  spaced(value: unknown, blank = '-'): string {
    if (typeof value !== 'string' || value === '') return blank;
    return this.checked(value, value.replace(SPACE, '_'));
  }

  /** A role, lemma or sense, which must not look like the marks around it. */
  label(value: string, marks: RegExp): string {
    const cell = this.spaced(value.replace(marks, '_'));
    return this.checked(value, /^[-_]$/.test(cell) ? '__' : cell);
  }

  /** The lemma, the roleset and the sense (short where that is enough) of the word's predicate. */
  target(token: number): { lemma: string; roleset: string; sense: string } | undefined {
    const proposition = this.byToken.get(token);
    if (!proposition) return undefined;
    const { frame, predicate } = proposition;
    const word = this.sentence.tokens[token];
    const given = predicate.lemma ?? splitRoleset(frame ?? '').lemma ?? word.lemma ?? word.text;
    const lemma = this.label(given, /[*()]/g);
    const roleset = frame ? this.label(frame, /[*()]/g) : `${lemma}.${UNKNOWN_SENSE}`;
    const { sense } = splitRoleset(roleset);
    const isShort = roleset === `${lemma}.${sense}` && sense.length > 1 && SHORT_SENSE.test(sense);
    return { lemma, roleset, sense: isShort ? sense : roleset };
  }

  private checked(value: string, cell: string): string {
    if (cell !== value) this.lose('characters that would break the columns');
    return cell;
  }
}

/** A sentence's lines, and the blank one that ends it. */
export function block(lines: readonly (string | readonly string[])[]): string {
  return `${lines.map((line) => (typeof line === 'string' ? line : line.join('\t'))).join('\n')}\n\n`;
}

/** A passed-through field's strings, if it is a list of them: users' records may hold anything. */
export function strings(value: unknown): string[] {
  return Array.isArray(value) && value.every((item) => typeof item === 'string') ? value : [];
}
