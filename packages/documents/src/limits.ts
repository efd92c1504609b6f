import { SemroleError } from '@semrole/core';
import { joinBytes } from './decoding.js';

const MIB = 2 ** 20;

/** Past these a PDF, a Word or Excel file or a mail is refused. */
export const LIMITS = {
  fileBytes: 512 * MIB,
  mailBytes: 128 * MIB,
  /** Of the parts that hold its text. */
  unpackedBytes: 1024 * MIB,
  /** No real text packs this well, so a larger part that does is refused unread. */
  packedRatio: { from: 64 * MIB, most: 200 },
  pdfStreamBytes: 128 * MIB,
  pdfPages: 20_000,
  mailsInMails: 10,
} as const;

export function tooLarge(what: string, most: number, file?: string): SemroleError {
  const problem = `${what} more than ${most / MIB} MiB`;
  return new SemroleError('LIMIT_EXCEEDED', problem, 'save it in smaller parts', { file });
}

/** A library's fault on a file, as ours. */
export function damaged(kind: string, error: unknown, file?: string): SemroleError {
  if (error instanceof SemroleError) return error.at({ file });
  const cause = String(error instanceof Error ? error.message : error).slice(0, 200);
  const remedy = 'check that it is whole and that its name tells its kind, or save it again';
  return new SemroleError('BAD_FILE', `this is no sound ${kind} (${cause})`, remedy, { file });
}

/** PDF and Office files keep their index at their end, so they are read whole. */
export async function wholeFile(
  chunks: AsyncIterable<Uint8Array>,
  file?: string,
): Promise<Uint8Array> {
  const pieces: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > LIMITS.fileBytes) throw tooLarge('the file has', LIMITS.fileBytes, file);
    // Copied, as the caller may fill its buffer again.
    pieces.push(new Uint8Array(chunk));
  }
  return pieces.length === 1 ? pieces[0] : joinBytes(pieces);
}
