import { anyOf, CAPITAL, LETTER, matchEnd, matchesAt, pattern } from './scanning.js';

const MONTH = /(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}\.?/;
const DAY = pattern`\d{1,4}[-/.]\d\d?[-/.]\d{1,4}|\d\d?/\d\d?|(?:${MONTH}\s{1,2}\d\d?|\d\d? ${MONTH})(?:,? \d{4})?`;
const DATE = pattern`(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]{0,6},? )?(?:${DAY}|Today|Yesterday)`;
const CLOCK = pattern`\d\d?:\d\d(?::\d\d(?:[.,]\d{1,9})?)?(?:\s?[aApP]\.?[mM]\b\.?)?`;
const TIME = pattern`${CLOCK}(?:Z|[-+]\d\d:?\d\d| (?:UTC|GMT|BST|CES?T|[CEMP][DS]T))?(?![\d:]\d)`;
const DATE_AND_TIME = pattern`${DATE}(?:T|\s?,?\s{1,2}(?:at )?)${TIME}`;
const MOMENT = pattern`${DATE_AND_TIME}|${TIME}`;
const BRACKETED_MOMENT = pattern`\[\s?(?:${MOMENT}|${TIME}, ${DATE}|${DATE})\s?\]|\(\s?${MOMENT}\s?\)`;

const NAME_GOES_ON = /[\w.'’@À-\u1fff\u3040-\ud7ff-]{0,39}/;
const SURNAME = pattern`(?:${CAPITAL}|\d|(?:de|van|von) )${NAME_GOES_ON}`;
const PHONE = /\+\d[\d ()-]{5,20}/;
const NAME = pattern`[@~]?${LETTER}${NAME_GOES_ON}(?: ${SURNAME}){0,3}(?: \([^()]{1,30}\))?|${PHONE}`;
const BEFORE_A_TIME = /[Aa](?:t|bout|fter|round)|[Bb](?:y|efore)|[Ff]rom|[Ss]ince|[Uu]ntil|It['’]s/;
/** What shows that a time is part of its sentence. */
const AFTER_A_TIME = anyOf(
  '',
  /[aApP]\.?[mM]|[A-Z]{3,4}|\w{2,6}day|tomorrow|tonight|[A-Z][a-z]{2,5}ern|Pacific|Central|sharp/,
  /is|was|[wcs]h?ould|will|does|works?|suits|sounds|seems|looks|and|or|on|in|at|to|until/,
);
const LEVEL = /(?:TRACE|DEBUG|INFO|NOTICE|WARN(?:ING)?|ERROR|FATAL|CRITICAL)\b:?/;
const DASH = /\s{0,4}[-–—|:](?=\s)/;
/** Bob:  <bob>  ERROR [worker-2] */
const SPEAKER = pattern`${DASH}?\s{0,8}(?:(?:${LEVEL}|\[[^\s\]]{1,40}\]|<\s?[^\s<>]{1,40}\s?>)|${NAME}\s?:(?=\s|$))`;

/** Each form with a cheap test for it, so that ordinary text never compiles the long patterns. */
const FORMS: readonly (readonly [hint: RegExp, form: RegExp])[] = [
  [
    /(?:[[(]\s?)?(?:[A-Z][a-z]{2,8}[,.]? {1,2}){0,2}(?:at )?\d.{0,24}?(?:[-/.:]\d|[-–—|:\]](?:\s|$))/y,
    anyOf(
      '',
      pattern`(?:${BRACKETED_MOMENT}|(?=.{0,4}[-/.\d])${DATE_AND_TIME}(?!,))(?:${SPEAKER}{1,3}|${DASH})?`,
      // A bare time may be a subject: "10:30 suits me".
      pattern`${MOMENT}(?:${SPEAKER}{1,3}|${DASH}(?!\s+\d))|\d\d:\d\d:\d\d(?=\s\D)|${DAY}${DASH}(?!\s+\d)`,
      pattern`${TIME}(?=\s{1,8}(?!${AFTER_A_TIME}\b)${LETTER}\S{0,30}\s)`,
    ),
  ],
  // The speaker comes first: "Bob [10:32]", "Bob (10:32):", and "Bob — 10:32" on a line of its own.
  [
    /[^:\n]{2,100}\d:\d\d/y,
    anyOf(
      '',
      pattern`(?!${BEFORE_A_TIME} )${NAME}\s{0,2}(?:\[\s?${MOMENT}\s?\]\s?:?|${BRACKETED_MOMENT}\s?:|${DASH}?\s{1,4}${MOMENT}(?::(?=\s)|(?=[\r\n]|$)))`,
    ),
  ],
];

/** The end of the time and speaker that open a line of a chat or a log; `start` if there are none. */
export function timestampEnd(text: string, start: number): number {
  for (const [hint, form] of FORMS) {
    const end = matchesAt(hint, text, start) ? matchEnd(form, text, start) : start;
    if (end > start) return end;
  }
  return start;
}

const TIME_IN_STAMP = anyOf('', DATE_AND_TIME, pattern`${TIME}, ${DATE}`, TIME, DATE).source;
const NO_SPEAKER = new RegExp(String.raw`${LEVEL.source}|\[[^\]]*\]|\([^)]*\)`, 'g');

/** The two parts of what `timestampEnd` found: "[10:32] Bob:" has the stamp "10:32". */
export function partsOfStamp(written: string): { stamp?: string; name: string } {
  const stamp = new RegExp(TIME_IN_STAMP).exec(written)?.[0];
  const rest = written.replace(stamp ?? '', '').replace(NO_SPEAKER, '');
  return { stamp, name: rest.replace(/^[-–—|:<@~\s]+|[-–—|:>\s]+$/g, '') };
}

const DATE_LINE = anyOf(
  '',
  pattern`(?=.*(?:\d{4}|[a-z]))${DATE}:?$|.{0,40}${MONTH}.{0,8}\b\d{4}\)?:?$|.{0,40}\d{4}-\d\d-\d\d\)?:?$`,
);

/** Whether a short line is a date, or a few words and a date: "Timeline, 8 March 2024". */
export function isDateLine(line: string): boolean {
  return /\d/.test(line) && matchesAt(DATE_LINE, line, 0);
}
