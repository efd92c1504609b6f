import type { MailLine } from './quotations.js';

const CLOSING =
  /^(?:(?:with )?(?:(?:very )?(?:best|kind(?:est)?|warm(?:est)?|many) )?(?:regards|wishes|thanks)(?: again| in advance)?|thanks (?:and|&) (?:best )?regards|(?:yours )?(?:sincerely|faithfully|truly)(?: yours)?|best|all the best|cheers|thank you|yours|respectfully|br)(?:[,.!]?$|, (?=\S))/i;
const NAME = /^[-–~]{0,2} ?(?:(?:\p{Lu}[\p{L}.'’-]{0,30}|de|van|von) ?){1,4}(?:[,|(].{0,80})?$/u;
/** A line that a mail program or a company adds. The rest of its paragraph goes with it. */
const BOILERPLATE =
  /^(?:Sent (?:from|via|with) (?:my |Outlook|Mail|Yahoo|Proton).{0,40}$|Get Outlook for |(?:\[?(?:CAUTION|WARNING|EXTERNAL)[A-Z ]*\]?:? )?This (?:e-?mail|message) (?:originated|came|was sent) from outside|You don['’]t often get email from|You received this message because|(?:CONFIDENTIAL[A-Z ]*|DISCLAIMER|Confidentiality Notice):|(?:The information (?:contained )?in t|T)his (?:e-?mail|message|communication)\b.{0,120}(?:confidential|privileged|intended (?:only|solely))|\S+ mailing list$)/;
const POSTSCRIPT = /^P\.?\s?P?\.?S\b/i;
const SMALL_PRINT =
  /confidential|privileged|recipient|addressee|\bsender\b|registered|regulated|liab(?:le|ility)|virus|unsubscribe|privacy|personal data|before print|working hours|th(?:is|e) (?:e-?mail|message|communication)/i;
/** A motto is shorter. */
const FEWEST_WORDS = 10;
/** Two dashes also part a text, so more lines than this after them are no signature. */
const LONGEST_SIGNATURE = 10;

const isName = (text = ''): boolean =>
  text.length < 120 && NAME.test(text) && !/^(?:I|The|Please)\b/.test(text);

/** Whether a signature starts at this line of one writer's text. */
function opensSignature(lines: readonly MailLine[], at: number, author?: string): boolean {
  const { text } = lines[at];
  const left = lines.length - at - 1;
  if (text === '--') return left <= LONGEST_SIGNATURE || isName(lines[at + 1].text);
  if (at === 0) return false;
  const closing = CLOSING.exec(text)?.[0];
  if (closing === undefined) {
    const isAfterGap =
      lines[at - 1].paragraph !== lines[at].paragraph || /[.!?]$/.test(lines[at - 1].text);
    const isSigned = text === author || text === author?.split(' ')[0];
    return isSigned && isAfterGap && left <= LONGEST_SIGNATURE;
  }
  if (closing !== text)
    return (
      left <= LONGEST_SIGNATURE &&
      isName(text.slice(closing.length)) &&
      !/[.!,]./.test(text.slice(closing.length)) &&
      !/^thank/i.test(text)
    );
  return left === 0 || isName(lines[at + 1].text) || lines[at + 1].text === '--';
}

/** Whether the writer goes on at this line, below a signature. */
function resumes(lines: readonly MailLine[], at: number): boolean {
  const { text, paragraph } = lines[at];
  if (POSTSCRIPT.test(text)) return true;
  if (lines[at - 1].paragraph === paragraph) return false;
  const own = lines
    .slice(at, at + LONGEST_SIGNATURE)
    .filter((line) => line.paragraph === paragraph);
  const words = own.map((line) => line.text).join(' ');
  const isOwnWords =
    /\bI\b/.test(words) || (words.match(/ \p{Ll}+/gu)?.length ?? 0) >= FEWEST_WORDS;
  return isOwnWords && /[.!?:]/.test(words) && !SMALL_PRINT.test(words);
}

/** One writer's lines without the closing words, the signature and the legal notice. A postscript stays. */
export function withoutSignature(lines: readonly MailLine[], author?: string): MailLine[] {
  let isSignature = false;
  let notice: number | undefined;
  return lines.filter(({ text, paragraph }, at) => {
    const opening = lines[at + 1]?.paragraph === paragraph ? `${text} ${lines[at + 1].text}` : text;
    if (BOILERPLATE.test(text) || BOILERPLATE.test(opening)) notice = paragraph;
    isSignature = isSignature ? !resumes(lines, at) : opensSignature(lines, at, author);
    return !isSignature && paragraph !== notice;
  });
}
