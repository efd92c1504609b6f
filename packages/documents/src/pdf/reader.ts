import { SemroleError, type Document } from '@semrole/core';
import { getDocumentProxy, getResolvedPDFJS } from 'unpdf';
import { Blocks, failedBlock } from '../blocks.js';
import type { DocumentOptions } from '../formats.js';
import { damaged, LIMITS } from '../limits.js';
import type { Line } from './lines.js';
import { readPage, type Pdf } from './page.js';
import { paragraphsOf } from './prose.js';
import { refuseHugeStreams } from './streams.js';

const OCR = 'run it through text recognition (OCR), such as ocrmypdf';
/** Fonts that do not say which letters they hold give these. */
const NO_LETTERS = /[\p{Cc}\p{Co}\ufffd]/gu;
const PAGES_BETWEEN_CLEANUPS = 200;
/** In pixels: an A4 page at 600 dots an inch. */
const LARGEST_SCAN = 36e6;
const MOST_LISTED = 10;

// Node 20 lacks this. Without it PDF.js gives up a page's drawing at its first font, and says nothing.
if (!('transferToFixedLength' in ArrayBuffer.prototype)) {
  Object.defineProperty(ArrayBuffer.prototype, 'transferToFixedLength', {
    value(this: ArrayBuffer, length?: number) {
      return this.slice(0, length);
    },
    writable: true,
    configurable: true,
  });
}

/** Pictures of more pixels than `maxImageSize` are passed over, and not unpacked. */
async function open(bytes: Uint8Array, maxImageSize: number): Promise<Pdf> {
  const quietly = {
    verbosity: 0,
    isEvalSupported: false,
    useSystemFonts: false,
    disableFontFace: true,
    useWasm: false,
    maxImageSize,
  };
  const pdf = await getDocumentProxy(bytes, quietly).catch((error: Error) => {
    if (error.name !== 'PasswordException') throw error;
    throw new SemroleError(
      'BAD_FILE',
      'the PDF is locked with a password',
      'save a copy without one',
    );
  });
  if (pdf.numPages <= LIMITS.pdfPages) return pdf;
  await pdf.destroy();
  throw new SemroleError(
    'LIMIT_EXCEEDED',
    `the PDF has more than ${LIMITS.pdfPages} pages`,
    'save it in smaller parts',
  );
}

function isGarbled(lines: readonly Line[]): boolean {
  const text = lines.map((line) => line.text).join('');
  return text.length > 20 && (text.match(NO_LETTERS)?.length ?? 0) > text.length / 3;
}

async function hasPicture(pdf: Pdf, number: number): Promise<boolean> {
  const { OPS } = await getResolvedPDFJS();
  const { fnArray } = await (await pdf.getPage(number)).getOperatorList();
  return [OPS.paintImageXObject, OPS.paintImageMaskXObject, OPS.paintInlineImageXObject].some(
    (each) => fnArray.includes(each),
  );
}

/** The pages without text, if they are scans: a blank page is none, nor is a long report's cover. */
async function scannedPages(pdf: Pdf, pages: readonly Line[][]): Promise<number[]> {
  const isCover = (number: number): boolean =>
    pages.length > 4 && (number === 1 || number === pages.length);
  const empty = pages.flatMap((lines, at) =>
    lines.length === 0 && !isCover(at + 1) ? [at + 1] : [],
  );
  if (empty.length === 0) return [];
  const withPictures = await open(await pdf.getData(), LARGEST_SCAN);
  try {
    for (const number of empty.slice(0, MOST_LISTED))
      if (await hasPicture(withPictures, number)) return empty;
    return [];
  } finally {
    await withPictures.destroy();
  }
}

function unreadPages(numbers: readonly number[], problem: string, remedy: string): SemroleError[] {
  const listed = [
    ...numbers.slice(0, MOST_LISTED),
    ...(numbers.length > MOST_LISTED ? ['…'] : []),
  ].join(', ');
  return numbers.length > 0
    ? [new SemroleError('BAD_FILE', `${problem} on page ${listed}`, remedy)]
    : [];
}

async function readPages(
  bytes: Uint8Array,
): Promise<{ pages: Line[][]; failures: SemroleError[] }> {
  await refuseHugeStreams(bytes);
  const pdf = await open(bytes, 0);
  try {
    const pages: Line[][] = [];
    const [broken, garbled]: number[][] = [[], []];
    for (let number = 1; number <= pdf.numPages; number++) {
      const lines = await readPage(pdf, number).catch(() => undefined);
      if (number % PAGES_BETWEEN_CLEANUPS === 0) await pdf.cleanup();
      const faults = lines ? isGarbled(lines) && garbled : broken;
      if (faults) faults.push(number);
      pages.push(faults || !lines ? [] : lines);
    }
    const failures = [
      ...unreadPages(broken, 'the PDF is damaged', 'save it again'),
      ...unreadPages(garbled, 'the fonts do not say which letters they show', OCR),
    ];
    if (pages.every((lines) => lines.length === 0)) {
      throw (
        failures[0] ?? new SemroleError('BAD_FILE', 'the PDF has no text, as a scan has none', OCR)
      );
    }
    const scanned = failures.length > 0 ? [] : await scannedPages(pdf, pages);
    return {
      pages,
      failures: [...failures, ...unreadPages(scanned, 'there is a scan and no text', OCR)],
    };
  } finally {
    await pdf.destroy();
  }
}

/** The prose of a PDF, and then a failure for any pages that could not be read. */
export async function* readPdf(bytes: Uint8Array, options: DocumentOptions): Document {
  const { file } = options;
  const { pages, failures } = await readPages(bytes).catch((error: unknown) => {
    throw damaged('PDF', error, file);
  });
  yield* new Blocks(options).of(paragraphsOf(pages));
  for (const failure of failures) yield failedBlock(failure.at({ file }));
}
