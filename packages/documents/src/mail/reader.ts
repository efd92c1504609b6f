import { SemroleError, type Document, type SourceLocation } from '@semrole/core';
import PostalMime, { type Attachment, type Email } from 'postal-mime';
import { Blocks, failedBlock, readWhole } from '../blocks.js';
import { byline } from '../byline.js';
import { formatOfDocument, type DocumentOptions } from '../formats.js';
import { damaged, LIMITS, tooLarge } from '../limits.js';
import type { Paragraph } from '../paragraph.js';
import { streamDocument } from '../stream.js';
import { PlainReader } from '../text/reader.js';
import { attributed } from './body.js';
import { Mailbox, type RawMail } from './mailbox.js';

const ENDINGS: Partial<Record<string, string>> = {
  'message/rfc822': 'eml',
  'application/pdf': 'pdf',
  'text/plain': 'txt',
  'text/html': 'html',
  'text/csv': 'csv',
};
/** Plain text, and the documents that are refused by name rather than passed over. */
const OTHER_DOCUMENT = /\.(?:txt|doc|rtf|xls|odt|ods)$/i;
const NOT_OPENED = /\.(?:zip|7z|t?gz|tar|msg|pptx?)$|^winmail\.dat$/i;
const ENCRYPTED = /^application\/(?:pgp-encrypted|(?:x-)?pkcs7-mime)$/;

/** Node 20 decodes Windows-1252 as Latin-1 unless it streams, and so loses the apostrophe of "didn’t". */
function withWindowsPunctuation(text: string): string {
  const decoder = new TextDecoder('windows-1252');
  return text.replace(/[\x80-\x9f]/g, (code) =>
    decoder.decode(Uint8Array.of(code.charCodeAt(0)), { stream: true }),
  );
}

/** HTML comes first, as it shows what is struck out or hidden. */
async function bodyOf({ html = '', text = '' }: Email): Promise<Paragraph[]> {
  const reader = html && new (await import('../html/reader.js')).HtmlReader({}, {});
  const paragraphs = reader ? readWhole(reader, withWindowsPunctuation(html)) : [];
  return paragraphs.length > 0
    ? paragraphs
    : readWhole(new PlainReader({}), withWindowsPunctuation(text));
}

async function* readAttachment(
  attachment: Attachment,
  number: number,
  options: DocumentOptions,
  depth: number,
): Document {
  const { filename, mimeType, content } = attachment;
  const given = filename?.replace(/[/\\]/g, '_') || `attachment-${number}`;
  const name =
    given.includes('.') && mimeType !== 'message/rfc822'
      ? given
      : given.replace(/(?:\.eml)?$/i, `.${ENDINGS[mimeType] ?? 'bin'}`);
  const file = options.file === undefined ? name : `${options.file}/${name}`;
  const format = formatOfDocument(name);
  if (NOT_OPENED.test(name)) {
    const remedy = 'save the documents in it as files of their own';
    return yield failedBlock(
      new SemroleError('UNKNOWN_FORMAT', 'such an attachment is not opened', remedy, { file }),
    );
  }
  if (!format && !OTHER_DOCUMENT.test(name)) return;
  const [bytes, own] = [
    new Uint8Array(content as ArrayBuffer),
    { ...options, file, format: undefined },
  ];
  try {
    if (format !== 'email') yield* streamDocument(bytes, own);
    else if (depth < LIMITS.mailsInMails) yield* readMails([bytes], { ...own, format }, depth + 1);
    else
      throw new SemroleError(
        'LIMIT_EXCEEDED',
        `mails are attached more than ${depth} deep`,
        'save this one as a file',
      );
  } catch (error) {
    if (!(error instanceof SemroleError)) throw error;
    yield failedBlock(error.at({ file }));
  }
}

async function parsed({ bytes }: RawMail): Promise<Email> {
  if (!bytes) throw tooLarge('the mail has', LIMITS.mailBytes);
  const mail = await PostalMime.parse(bytes, { forceRfc822Attachments: true });
  if (!mail.headers.some(({ key }) => /^(?:from|to|date|subject|content-type)$/.test(key)))
    throw new Error('it has no header');
  if (
    mail.attachments.some(({ mimeType }) => ENCRYPTED.test(mimeType)) ||
    /^-----BEGIN PGP MESSAGE/m.test(mail.text ?? '')
  ) {
    throw new SemroleError('BAD_FILE', 'the mail is encrypted', 'save it decrypted');
  }
  return mail;
}

async function* readMail(raw: RawMail, options: DocumentOptions, depth: number): Document {
  const location: SourceLocation = { file: options.file, line: raw.line };
  let mail: Email, body: Paragraph[];
  try {
    mail = await parsed(raw);
    body = await bodyOf(mail);
  } catch (error) {
    const { code, problem, remedy } = damaged('mail', error);
    yield failedBlock(new SemroleError(code, problem, remedy, location));
    return;
  }
  // The parser's own `date` is in UTC, where it may be another day.
  const date = mail.headers.find(({ key }) => key === 'date')?.value;
  const sender = byline({
    author: withWindowsPunctuation(mail.from?.name || (mail.from?.address ?? '')),
    date,
  });
  for (const block of new Blocks(options).of(attributed(body, sender)))
    yield { ...block, location };
  for (const [index, attachment] of mail.attachments.entries())
    yield* readAttachment(attachment, index + 1, options, depth);
}

/** Each message of a mail file or a mailbox, and each of its attachments, as a document of its own. */
export async function* readMails(
  chunks: Iterable<Uint8Array> | AsyncIterable<Uint8Array>,
  options: DocumentOptions,
  depth = 0,
): Document {
  const mailbox = new Mailbox();
  for await (const chunk of chunks) {
    for (const raw of mailbox.write(chunk)) yield* readMail(raw, options, depth);
    if (mailbox.isHopeless) break;
  }
  for (const raw of mailbox.end()) yield* readMail(raw, options, depth);
}
