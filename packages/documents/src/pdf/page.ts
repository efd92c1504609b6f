import { getResolvedPDFJS, type getDocumentProxy } from 'unpdf';
import { linesOf, type Line, type Piece } from './lines.js';
import { rulesOf, unstruck } from './strikes.js';
import { tagsOf, type Tag } from './tags.js';

export type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;

/** The lines of a page, with what its tags say of them and without what is struck out. */
export async function readPage(pdf: Pdf, number: number): Promise<Line[]> {
  const { OPS, AnnotationMode } = await getResolvedPDFJS();
  const page = await pdf.getPage(number);
  const { items, styles } = await page.getTextContent({ includeMarkedContent: true });
  const isTagged = items.some((item) => 'id' in item && item.id);
  const tags = tagsOf(isTagged ? await page.getStructTree().catch(() => null) : null);
  const drawing = await page.getOperatorList({ annotationMode: AnnotationMode.DISABLE });
  page.cleanup();
  const open: (Tag | undefined)[] = [];
  const pieces: Piece[] = [];
  for (const item of items) {
    if ('str' in item) {
      const { str: text, transform, width, fontName } = item;
      const isMonospaced = styles[fontName]?.fontFamily === 'monospace';
      pieces.push({ text, transform, width, isMonospaced, tag: open.at(-1) });
    } else if (item.type === 'endMarkedContent') open.pop();
    else open.push(tags.get(item.id) ?? open.at(-1));
  }
  return linesOf(unstruck(pieces, rulesOf(drawing, OPS)), number);
}
