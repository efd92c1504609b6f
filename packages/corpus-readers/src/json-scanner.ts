import { LIMITS, SemroleError } from '@semrole/core';
import type { Line } from './lines.js';

/** The text of one value, which may not be valid, and the line on which it starts. */
export type JsonText = Pick<Line, 'text' | 'number' | 'fault'>;

export const END_OF_ARRAY = Symbol('end of array');

const MARKS = /\\.|["{}[\],]/g;
/** No printer starts a nested object like this, so the value before it was cut short. */
const RECORD_LINE = /^\{\s*"/;

/**
 * Finds where the values of a JSON file start and end: the elements of an array, or objects that
 * follow each other. It holds one at a time, and leaves the parsing to `JSON.parse`.
 */
export class JsonScanner {
  private depth = 0;
  /** The line on which the outer array opened, while it is open. */
  private arrayLine?: number;
  private value?: JsonText;
  /** Only a line that was cut can end inside a string and go on. */
  private isInString = false;

  *push({ text, number, fault, isCut }: Line): Generator<JsonText | typeof END_OF_ARRAY> {
    if (this.arrayLine === undefined && RECORD_LINE.test(text)) yield* this.finish('', number);
    if (fault) this.value = { text: '', number: this.value?.number ?? number, fault };
    let [start, isInString] = [0, this.isInString];
    for (const { 0: mark, index } of text.matchAll(MARKS)) {
      if (mark === '"') isInString = !isInString;
      if (isInString || mark === '"' || mark.length > 1) continue;
      const opensArray = mark === '[' && this.arrayLine === undefined;
      if (this.depth === 0 && (opensArray || mark === ',' || mark === ']')) {
        yield* this.finish(text.slice(start, index), number);
        start = index + 1;
        if (mark !== ',') this.arrayLine = opensArray ? number : undefined;
        if (mark === ']') yield END_OF_ARRAY;
      } else if (mark === '[' || mark === '{') this.depth++;
      else if (mark !== ',' && --this.depth <= 0) {
        yield* this.finish(text.slice(start, index + 1), number);
        start = index + 1;
      }
    }
    this.isInString = isInString && Boolean(isCut);
    if (this.depth === 0 && !this.isInString) yield* this.finish(text.slice(start), number);
    else this.hold(text.slice(start) + (isCut ? '' : '\n'), number);
  }

  *end(): Generator<JsonText | typeof END_OF_ARRAY> {
    const { value, arrayLine: number } = this;
    if (value) yield value;
    yield END_OF_ARRAY;
    if (value || number === undefined) return;
    const remedy = 'check that the file is whole';
    const fault = new SemroleError('BAD_RECORD', 'the JSON array is never closed', remedy);
    yield { text: '', number, fault };
  }

  private hold(text: string, number: number): void {
    const value = (this.value ??= { text: '', number });
    if (!value.fault) value.text += text;
    if (value.text.length <= LIMITS.lineBytes) return;
    value.text = '';
    value.fault = new SemroleError(
      'LIMIT_EXCEEDED',
      `the JSON value is longer than ${LIMITS.lineBytes / 2 ** 20} MiB`,
      'write the records as the elements of one array, or as JSON Lines',
    );
  }

  private *finish(rest: string, number: number): Generator<JsonText> {
    if (rest.trim() !== '') this.hold(rest, number);
    if (this.value) yield this.value;
    [this.value, this.depth] = [undefined, 0];
  }
}
