import { anyOf, CAPITAL, pattern } from './scanning.js';

const SUPERSCRIPTS = /[⁰¹²³⁴-⁹]{1,3}(?:[,˒⁻–-][⁰¹²³⁴-⁹]{1,3}){0,8}|⁽[⁰¹²³⁴-⁹]{1,3}⁾/;
const NUMBERS = /\d{1,4}(?:\s?[-–,;]\s?\d{1,4}){0,12}/;
const REMARK = /(?:note|nb|n|fn) ?\d{1,3}|[a-z ]{1,30} needed|[a-z ]{2,20}\?|update|edit/;

/** The digits of "3A.4" and "fig.2" are part of a name. */
const AFTER_WORDS =
  /(?<=(?:[a-z]{2}|[)%"”])[.!?]["”]?)(?<!\b(?:art|ch|eq|fig|no|pp|rev|sec|ver|vol)\.)/;

/** A mark that can be nothing else: [7], [12, 13], [^a], [note 3], [citation needed], ², †. */
export const FOOTNOTE_MARK = anyOf(
  '',
  pattern`\[(?:${NUMBERS}|${REMARK}|[a-z]|\^[\w-]{1,30})\]|${SUPERSCRIPTS}|[†‡]{1,3}`,
);

/** What is a mark if it touches a full stop: any short bracket, and digits that lost their format. */
export const MARK_AT_STOP = anyOf(
  '',
  FOOTNOTE_MARK,
  pattern`\[[^[\]\n]{1,60}\](?![(a-z])|(?<=\]):\s?${NUMBERS}(?=\s)`,
  pattern`${AFTER_WORDS}(?:\^?${NUMBERS}|\(${NUMBERS}\))(?=\s+["“]?${CAPITAL}|$)`,
);
