import { ownFields } from '@semrole/core';
import type { Reading, Stance } from '@semrole/lang-en';
import type { Setting } from './describe.js';

const DAY = /^\d{4}-\d\d-\d\d/;

/** The day in the column that the user named, however it is spelt there. */
function dayInColumn({ record, grammar, options: { dateColumn } }: Setting): string | undefined {
  if (dateColumn === undefined) return undefined;
  const own = ownFields(record);
  const wanted = dateColumn.trim().toLowerCase();
  const field = Object.hasOwn(own, dateColumn)
    ? dateColumn
    : Object.keys(own).find((name) => name.trim().toLowerCase() === wanted);
  const value = field === undefined ? undefined : own[field];
  return typeof value === 'string'
    ? DAY.exec(DAY.test(value) ? value : (grammar.dateOf(value) ?? ''))?.[0]
    : undefined;
}

/** The day of a heading such as "6 February 2024" or "Timeline (Tuesday 6 February)". */
function dayOfHeading({ record, grammar }: Setting, written?: string): string | undefined {
  const heading = record.sourceContext?.heading ?? '';
  const candidates = /\d/.test(heading)
    ? [heading, ...heading.split(/[()[\]|]|:\s| [-–—] | (?:of|on|for) (?=\S*\d|[A-Z])/)]
    : [];
  const days = candidates.flatMap(
    (part) =>
      DAY.exec(grammar.dateOf(part.trim(), { today: written, tense: 'past' }) ?? '')?.[0] ?? [],
  );
  return new Set(days).size === 1 ? days[0] : undefined;
}

/** The finest of some dates, unless they disagree. */
function finest(dates: readonly (string | undefined)[]): string | undefined {
  const known = dates
    .filter((date) => date !== undefined)
    .sort((first, second) => second.length - first.length);
  return known.every((date) => known[0].startsWith(date)) ? known[0] : undefined;
}

/** When an event is, from its roles of time or else from its line's stamp. */
export function eventDate(
  setting: Setting,
  { isMain }: Reading,
  stance: Stance,
  times: readonly string[],
): string | undefined {
  const { record, grammar, options } = setting;
  const { stamp, date } = record.sourceContext ?? {};
  if (times.length === 0 && !(isMain && stamp)) return undefined;
  const written = date ?? dayInColumn(setting) ?? options.date;
  const headingDay = dayOfHeading(setting, written);
  const stamped =
    stamp &&
    (grammar.dateOf(stamp, { today: written, tense: 'past' }) ??
      (headingDay && grammar.dateOf(`${headingDay} ${stamp}`)));
  // In a diary or a log, "yesterday" counts from the entry.
  const dateSetting = {
    today: DAY.exec(stamped ?? '')?.[0] ?? headingDay ?? written,
    tense: stance.tense,
  };
  const phrases = times.length > 1 ? [...times, times.join(' ')] : times;
  const dates = phrases.map((phrase) => grammar.dateOf(phrase, dateSetting));
  if (dates.some(Boolean)) return finest(dates);
  // The stamp says when a plan or a promise was written down, not when it is to be done.
  const isDone = stance.factuality === 'fact' || stance.factuality === 'reported';
  const hasOwnTime = times.some(
    (phrase) => /\d|day|week|month|year|ago|earlier|last/i.test(phrase) && !/^for /i.test(phrase),
  );
  return isMain && isDone && !hasOwnTime && stamped ? stamped : undefined;
}
