import type { SourceContext } from '@semrole/core';
import { byline } from '../byline.js';

/** A line of a mail's body. */
export interface MailLine {
  /** Without the white space around it. */
  text: string;
  written: string;
  quoteDepth: number;
  /** The number of its paragraph. */
  paragraph: number;
}

/** The lines that open a quoted or forwarded mail. */
export interface Opening {
  length: number;
  /** Who wrote what follows, and when, as far as they say. */
  writer: SourceContext;
}

const SEPARATOR =
  /^(?:-{2,} ?(?:Original Message|Forwarded (?:message|by )).{0,200}|Begin forwarded message:)$/i;
/** Outlook names the fields of a quoted mail in its own language, whatever the mail's is. */
const FIELD_NAMES = Object.entries({
  from: /^(?:from|von|de|van|da|från|fra)$/i,
  date: /^(?:sent|date|datum|gesendet|envoyé|enviado(?: el)?|verzonden|inviato|skickat|sendt)$/i,
  subject: /^(?:subject|betreff|objet|asunto|assunto|onderwerp|oggetto|ämne|emne)$/i,
  other: /^(?:to|b?cc|reply-to|importance|attachments|an|à|para|aan|a|till?|kopi[ae]?)$/i,
});
const FIELD = /^\*?([\p{L} -]{1,12}?) ?:\*?(?:\s+(.*))?$/u;
const WROTE = /^(.{2,300}?),? (?:wrote|writes|said) ?:$/;
/** On Tue, 4 Mar 2025 at 09:12 AM, Ana Reyes */
const DATE_AND_NAME = /^(?:On|At) (.*\d(?:\s?[AP]M\b)?(?: [A-Z]{3,4}\b)?),? (\D.*)$/;
/** In another language it still has the address, and ends in a colon. */
const FOREIGN = /\d.*<\s?\S+@\S+\s?>[^<>]{0,20}:$/;
const MOST_WRAPPED_LINES = 3;
const LONGEST_LINE = 1000;

function writerOf(fields: { author?: string; date?: string }): SourceContext {
  const context = byline(fields);
  return context.author ? { speaker: context.author, ...context } : context;
}

//  From: Ana Reyes
//  Sent: Monday, March 3, 2025 4:10 PM
function headerAt(lines: readonly MailLine[], start: number): Opening | undefined {
  const fields = new Map<string, string>();
  let end = start;
  for (; lines[end]?.quoteDepth === lines[start].quoteDepth && end - start < 100; end++) {
    const [, written = '', value = ''] = FIELD.exec(lines[end].text.slice(0, LONGEST_LINE)) ?? [];
    const name = FIELD_NAMES.find(([, names]) => names.test(written))?.[0];
    if (name && name !== 'other' && fields.has(name)) break;
    // A long list of addresses is wrapped, and the subject comes after it.
    const isWrapped =
      fields.size > 0 &&
      !fields.has('subject') &&
      /[@;]/.test(lines[end].text) &&
      lines[end].paragraph === lines[end - 1].paragraph;
    if (name) fields.set(name, value);
    else if (!isWrapped) break;
  }
  const [author, date] = [fields.get('from'), fields.get('date')];
  const isHeader = author !== undefined && (date !== undefined || fields.has('subject'));
  return isHeader ? { length: end - start, writer: writerOf({ author, date }) } : undefined;
}

//  On Mon, 3 Mar 2025 at 16:10, Ana Reyes <ana@example.org> wrote:
function attributionAt(lines: readonly MailLine[], start: number): Opening | undefined {
  const { paragraph, quoteDepth } = lines[start];
  let text = '';
  for (
    let length = 1;
    length <= MOST_WRAPPED_LINES && lines[start + length - 1]?.paragraph === paragraph;
    length++
  ) {
    text = `${text} ${lines[start + length - 1].text}`.trim();
    if (text.length > LONGEST_LINE || (length > 1 && !text.startsWith('On '))) break;
    const isBeforeQuotation = lines[start + length]?.quoteDepth > quoteDepth;
    const opening = WROTE.exec(text)?.[1];
    const [, date, name] =
      DATE_AND_NAME.exec(
        opening?.replace(/<[^<>]*>/, (address) => (/[\p{L}"] ?</u.test(opening) ? '' : address)) ??
          '',
      ) ?? [];
    if (name && (isBeforeQuotation || /\d:\d\d/.test(date)))
      return { length, writer: writerOf({ author: name, date }) };
    if (!isBeforeQuotation) continue;
    const author = opening?.replace(/ \S+@\S+$| <.*>$/, '');
    if (
      author &&
      /^(?:["\p{Lu}]\S* ?){1,5}$|^\S+@\S+$/u.test(author.slice(0, 60)) &&
      !/^(?:I|You|We|He|She|They|It|As)\b/.test(author)
    )
      return { length, writer: writerOf({ author }) };
    if (FOREIGN.test(text)) return { length, writer: {} };
  }
  return undefined;
}

export function openingAt(lines: readonly MailLine[], start: number): Opening | undefined {
  if (SEPARATOR.test(lines[start].text)) return { length: 1, writer: {} };
  return headerAt(lines, start) ?? attributionAt(lines, start);
}
