import { SemroleError, type LocatedRecord } from '@semrole/core';
import { formatOfStart, type ParseOptions } from '@semrole/corpus-readers';
import { readCorpus } from '@semrole/corpus-readers/node';
import { DOCUMENT_FORMATS, formatOfDocument, streamDocument } from '@semrole/documents';
import { discardsTrees, offsetsOf, type Job } from '../job.js';
import { readStart, type Started, type Bytes } from './start.js';

type Records = AsyncIterable<LocatedRecord>;

/** A file whose kind is known, and which is yet to be read. */
export interface OpenFile extends Pick<Started, 'text' | 'close'> {
  /** Whether it is a document. Otherwise it is a corpus, or text of one sentence a line. */
  isDocument: boolean;
  records(): Records;
}

/** Endings that every program uses for its own data. */
const SHARED_ENDINGS = /\.(json|xml)(\.gz)?$/i;
/** After so many failures and no success, a file is not of the kind that its name suggests. */
const MOST_FIRST_FAILURES = 100;

/** JSON and CoNLL also come as `.txt`, as `.tsv` and with no name at all. */
function holdsCorpus(start: string, file: string, { textColumn, lines }: Job): boolean {
  const named = formatOfDocument(file) ?? 'text';
  if (lines && ['text', 'markdown', 'html'].includes(named)) return true;
  if (named !== 'text' && (named !== 'tsv' || textColumn !== undefined)) return false;
  try {
    return (formatOfStart(`${start}\n`, file) ?? 'text') !== 'text';
  } catch (error) {
    if (named === 'tsv') return false;
    throw error;
  }
}

/** Another program's JSON or XML is one fault, and not one for each of its values. */
async function* failingAsOne(records: Records): Records {
  let failed: LocatedRecord[] | undefined = [];
  for await (const located of records) {
    if (located.failure && failed) {
      if (failed.push(located) > MOST_FIRST_FAILURES) break;
      continue;
    }
    yield* failed ?? [];
    yield located;
    failed = undefined;
  }
  if (failed?.[0]) throw failed[0].failure as SemroleError;
}

/** Looks at as much of a file as tells its kind, and chooses its reader. */
export async function openFile(
  file: string,
  given: Bytes,
  job: Job,
  { onDefect, isMember }: Pick<ParseOptions, 'onDefect'> & { isMember?: boolean },
): Promise<OpenFile> {
  const { from, encoding, textColumn, lines, columns } = job;
  const isEnough = (text: string): boolean =>
    from !== undefined || Boolean(lines) || formatOfStart(text) !== undefined;
  const { text, bytes, close } = await readStart(given, encoding, isMember ? undefined : isEnough);
  const format = DOCUMENT_FORMATS.find((each) => each === from);
  const isDocument =
    from === undefined
      ? !holdsCorpus(text, file, job)
      : format !== undefined && !(lines && from === 'text');
  const shared = { file: file || undefined, encoding, textColumn, lines, offsets: offsetsOf(job) };

  function records(): Records {
    if (isDocument) return streamDocument(bytes, { ...shared, format });
    const reading = { ...shared, columns, onDefect, discardTrees: discardsTrees(job) };
    const corpus = readCorpus(bytes, { ...reading, format: from as ParseOptions['format'] });
    return isMember && SHARED_ENDINGS.test(file) ? failingAsOne(corpus) : corpus;
  }
  return { text, close, isDocument, records };
}
