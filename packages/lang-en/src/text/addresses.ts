import { anyOf, matchEnd, matchesAt } from './scanning.js';

const URL_OPENING = /(?:https?|ftp|file):\/\/|www\.(?=\w)|mailto:(?=\w)/iy;
const URL_CHARACTER = /[!#-;=?-~\p{L}\p{M}\p{N}]/uy;
const CLOSING_PUNCTUATION = `.,;:!?'*`;
const OPENING_BRACKETS: Readonly<Record<string, string>> = { ')': '(', ']': '[', '}': '{' };

const EMAIL = /\w[\w.+%'-]{0,63}@[a-z\d][\w-]{0,62}(?:\.[a-z\d][\w-]{0,62}){0,8}/iy;

/** "example.org", "notes-2.pdf". The ending is listed, so that "done.next" is two words. */
const DOTTED_NAME = anyOf(
  'i',
  /\w[\w-]{0,62}(?:\.[\w-]{1,62}){0,5}\.(?:com|org|net|edu|gov|mil|io|info|uk|ca|au|de|fr|ru)\b/,
  /\w[\w-]{0,62}(?:\.[\w-]{1,62}){0,5}\.(?:docx?|xlsx?|pptx?|pdf|txt|csv|html?|jpe?g|png|gif)\b/,
  /\w[\w-]{0,62}(?:\.[\w-]{1,62}){0,5}\.(?:zip|gz|exe|jsonl?|xml|js|ts|py|md|mp[34]|wpd|rtf)\b/,
);

/** Ends a URL before the punctuation and unmatched brackets of the sentence around it. */
function urlEnd(text: string, bodyStart: number): number {
  const open: string[] = [];
  let end = bodyStart;
  for (let index = bodyStart; matchesAt(URL_CHARACTER, text, index); index++) {
    const character = text[index];
    if ('([{'.includes(character)) open.push(character);
    else if (character in OPENING_BRACKETS && open.pop() !== OPENING_BRACKETS[character]) break;
    else if (!CLOSING_PUNCTUATION.includes(character)) end = index + 1;
  }
  return end;
}

/** The end of the URL, e-mail address, host or file name at `start`; `start` if there is none. */
export function addressEnd(text: string, start: number): number {
  const bodyStart = matchEnd(URL_OPENING, text, start);
  if (bodyStart > start) return urlEnd(text, bodyStart);
  const emailEnd = matchEnd(EMAIL, text, start);
  if (emailEnd > start) return emailEnd;
  const nameEnd = matchEnd(DOTTED_NAME, text, start);
  return nameEnd > start && text[nameEnd] === '/' ? urlEnd(text, nameEnd) : nameEnd;
}
