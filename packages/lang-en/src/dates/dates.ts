import type { ParsedComponents } from 'chrono-node';
import loadChrono from '../../chrono.cjs';

/*
 * chrono-node finds a date in almost anything: "for three days", "every morning", "03/04/2021". So
 * a phrase counts only if chrono reads the whole of it, and only the parts that it fixes are kept.
 */

/** What a phrase of time is read against. */
export interface DateSetting {
  /** The day of writing, as `2024-03-11`. Without it "yesterday" has no date. */
  today?: string;
  /** Whether the event lies before or after that day, which "on Friday" leaves open. */
  tense?: 'past' | 'future';
}

type Parts = readonly number[];

/** Words that leave the date as it is: "early on", "in the spring of", "as of". */
const PADDING =
  /^(?:(?:back|only|just|sometime|earl(?:y|ier)|late|later(?= (?:this|today|on))|mid|on|in|at|during|effective|as of|the(?= \d| first| \w+ of))[ -]+|(?:start|beginning|middle|end|morning|afternoon|evening|night|spring|summer|autumn|fall|(?:first|second|third|fourth|last) (?:quarter|half)|q[1-4]) (?:of )?(?=\S))*/;
/** A stretch, a bound, a habit or a guess has no one date; nor has what counts from another event. */
const NO_POINT =
  /\b(?:for|every|each|per|within|since|until|till|by|before|after|from|between|through|throughout|over|about|around|or|and|past \w+s|following|previous|prior|later|earlier|that|same|few|several|couple|now|weekend|weeks?|hours?|minutes?|seconds?|\w+days(?! ago)|(?:last|next) \w+ (?:days|months|years))\b|^the (?:next|last)|\d\s?[-–]\s?\d\d? [a-z]/;
const RELATIVE = /\b(?:today|tonight|tomorrow|yesterday|ago|this|last|next)\b/;
const EITHER_ORDER = /(?<![\d/.-])(\d\d?)[/.-](\d\d?)(?:[/.-]\d{2,4})?(?![\d/.:-]|\s?[ap]\.?m)/;
const DAY_IN_MS = 86_400_000;

function isoOf([year, ...rest]: Parts): string {
  const separators = ['-', '-', 'T', ':'];
  return rest.reduce(
    (text, part, index) => text + separators[index] + String(part).padStart(2, '0'),
    String(year).padStart(4, '0'),
  );
}

function partsOf(day: Date): Parts {
  return [day.getUTCFullYear(), day.getUTCMonth() + 1, day.getUTCDate()];
}

/** "on Friday": the nearest one on the side of today that the tense gives. */
function weekdayNear(
  weekday: number,
  phrase: string,
  today: Date,
  tense?: string,
): Parts | undefined {
  const ahead = (weekday - today.getUTCDay() + 7) % 7;
  let days: number | undefined;
  if (/\blast\b/.test(phrase)) days = ahead - 7;
  // Said on a Wednesday, "next Friday" is in two days to some and in nine to others.
  else if (/\bnext\b/.test(phrase))
    days =
      ahead > 0 && (today.getUTCDay() || 7) + ahead <= 7 && today.getUTCDay() !== 0
        ? undefined
        : ahead || 7;
  else if (tense === 'past') days = ahead === 0 ? 0 : ahead - 7;
  else if (tense === 'future' && ahead > 0) days = ahead;
  return days === undefined ? undefined : partsOf(new Date(today.getTime() + days * DAY_IN_MS));
}

/** "in May" and "on 8 May": the nearest one on the side of today that the tense gives. */
function withYear(parts: Parts, phrase: string, today: Date, tense?: string): Parts | undefined {
  const [year, ...now] = partsOf(today);
  const order = Math.sign(parts[0] - now[0] || (parts[1] ?? now[1]) - now[1]);
  if (/\blast\b/.test(phrase)) return [year - Number(order >= 0), ...parts];
  if (/\bnext\b/.test(phrase)) return order > 0 ? undefined : [year + 1, ...parts];
  if (/\bthis\b/.test(phrase)) return [year, ...parts];
  if (tense === 'past') return [year - Number(order > 0), ...parts];
  return tense === 'future' ? [year + Number(order < 0), ...parts] : undefined;
}

function dayOf(
  found: ParsedComponents,
  phrase: string,
  today?: Date,
  tense?: string,
): Parts | undefined {
  const [year, month, day] = (['year', 'month', 'day'] as const).map(
    (part) => found.get(part) ?? 0,
  );
  const known = found.isCertain('day') ? [month, day] : [month];
  if (/\d{4}|\d[/.-]\d\d?[/.-]\d/.test(phrase))
    return found.isCertain('month') && found.isCertain('year') ? [year, ...known] : undefined;
  if (!today) return undefined;
  const monthName = /\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)/.test(phrase);
  if (monthName && /\byear\b/.test(phrase)) return undefined;
  if (monthName || (found.isCertain('month') && !RELATIVE.test(phrase) && /\d\/\d/.test(phrase)))
    return withYear(known, phrase, today, tense);
  if (/\b(?:mon|tue|wed|thu|fri|sat|sun)(?!th)/.test(phrase))
    return weekdayNear(found.get('weekday') ?? 0, phrase, today, tense);
  if (!RELATIVE.test(phrase)) return undefined;
  return [year, month, day].slice(
    0,
    /\byears?\b/.test(phrase) ? 1 : /\bmonths?\b/.test(phrase) ? 2 : 3,
  );
}

/** "in March last year" as "march 2023", and "last May" with a month that chrono knows. */
function spelledOut(phrase: string, today?: Date): string {
  const steps: Record<string, number> = { last: -1, this: 0, next: 1 };
  return phrase.replace(/(?<=\w) (?:of )?(last|this|next) year$/, (whole, step: string) =>
    today ? ` ${today.getUTCFullYear() + steps[step]}` : whole,
  );
}

/** The ISO 8601 date that a phrase gives, as precise as the phrase; undefined unless it is certain. */
export function dateOf(text: string, { today, tense }: DateSetting = {}): string | undefined {
  const day = today === undefined ? undefined : new Date(`${today.slice(0, 10)}T00:00Z`);
  const phrase = spelledOut(
    text
      .toLowerCase()
      .replace(/[\s,.:]+$/, '')
      .replace(/\s+/g, ' ')
      .replace(PADDING, ''),
    day,
  );
  if (/^(?:the year )?(?:1\d|20|21)\d\d$/.test(phrase)) return phrase.slice(-4);
  if (/^(?:19|20)\d\d-(?:0[1-9]|1[0-2])$/.test(phrase)) return phrase;
  const [, first, second] = EITHER_ORDER.exec(phrase) ?? [];
  const isAmbiguous =
    Number(first) <= 12 && Number(second) <= 12 && Number(first) !== Number(second);
  if (isAmbiguous || NO_POINT.test(phrase) || (!day && !/\d{4}|\d[/.-]\d+[/.-]\d/.test(phrase)))
    return undefined;
  if (
    !/\d|day\b|\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)/.test(phrase) &&
    !RELATIVE.test(phrase)
  )
    return undefined;

  // chrono counts in the machine's own time zone, and from noon no shift changes the day.
  const [year, month, date] = day ? partsOf(day) : [2000, 1, 1];
  const readable = phrase.replace(
    /^(?:last|next|this) (?=jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)|^(?=may$)/,
    'in ',
  );
  const [found, other] = loadChrono().casual.parse(readable, new Date(year, month - 1, date, 12));
  const unread =
    found &&
    readable
      .replace(found.text, '')
      .replace(/\b(?:in|on|at|the|of|local time|[a-z]{1,2}[sd]?t|utc)\b|\W/g, '');
  if (!found || other || found.end || unread) return undefined;
  const parts = dayOf(found.start, phrase, day, tense);
  if (!parts) return undefined;
  const hasClock =
    parts.length === 3 &&
    found.start.isCertain('hour') &&
    /\d:\d\d|\d ?[ap]\.?m|noon\b(?<!afternoon)/.test(phrase);
  return isoOf(
    hasClock ? [...parts, found.start.get('hour') ?? 0, found.start.get('minute') ?? 0] : parts,
  );
}
