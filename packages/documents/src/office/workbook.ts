import type { Document, LocatedRecord, SemroleError } from '@semrole/core';
import type { DocumentOptions } from '../formats.js';
import { damaged } from '../limits.js';
import { HeaderSearch, isFilled, widened, type Header } from '../table/header.js';
import { recordsOfRow } from '../table/records.js';
import { OfficeArchive } from './archive.js';
import { SheetCells, stringOf, type CellText } from './sheet-cells.js';
import type { XmlElement } from './xml.js';

interface Sheet {
  rows: AsyncIterable<XmlElement[]>;
  /** Set if the workbook has other sheets. */
  name?: string;
}

async function openSheets(bytes: Uint8Array): Promise<[Sheet[], SheetCells]> {
  const archive = await OfficeArchive.open(bytes);
  const [main, relations] = await archive.mainPart();
  const pathOf = (wanted: string): string | undefined =>
    relations.find(({ type }) => type === wanted)?.path;
  const workbook = await archive.all(main, 'workbookPr', 'sheet');
  const sheets = workbook.flatMap(({ attributes: { id, name } }) => {
    const path = relations.find((each) => each.id === id && each.type === 'worksheet')?.path;
    return path ? [{ name, rows: archive.elements(path, 'row') }] : [];
  });
  if (sheets.length === 0) throw new Error('it has no sheets');
  const strings: CellText[] = [];
  const shared = pathOf('sharedStrings');
  for await (const batch of shared ? archive.elements(shared, 'si') : []) {
    for (const item of batch) strings.push(stringOf(item));
  }
  const styles = await archive.all(pathOf('styles'), 'numFmts', 'fonts', 'cellXfs');
  const isOf1904 = workbook.some(({ attributes }) =>
    /^(?:1|true)$/.test(attributes.date1904 ?? ''),
  );
  const cells = new SheetCells(styles, strings, isOf1904 ? 1904 : 1900);
  return [sheets.length > 1 ? sheets : [{ rows: sheets[0].rows }], cells];
}

/** Yields the rows of a sheet. Returns its header, or the search that found none. */
async function* readSheet(
  sheet: Sheet,
  values: SheetCells,
  options: DocumentOptions,
): AsyncGenerator<LocatedRecord, Header | HeaderSearch> {
  const search = new HeaderSearch(options);
  let header: Header | undefined;
  let line = 0;
  for await (const batch of sheet.rows) {
    for (const row of batch) {
      const number = Number(row.attributes.r ?? line + 1);
      // An empty row, which parts a title from the header, is not stored.
      if (!header && number > line + 1) search.pass([], line);
      line = number;
      const cells = values.of(row, header?.textIndex);
      if (header && cells.some(isFilled)) {
        header = widened(header, cells.length);
        while (cells.length <= header.lastTitled) cells.push('');
        const sheetField = header.names.includes('sheet') ? 'sheet_name' : 'sheet';
        const fields = sheet.name === undefined ? {} : { [sheetField]: sheet.name };
        for (const each of recordsOfRow(cells, header, line, options)) {
          yield { ...each, record: { ...fields, ...each.record } };
        }
      } else if (!header && !(header = search.headerOf(cells))) search.pass(cells, line);
      if (search.isHopeless) return search;
    }
  }
  return header ?? search;
}

/** The rows of every sheet that has the text's column. */
export async function* readWorkbook(bytes: Uint8Array, options: DocumentOptions): Document {
  try {
    const [sheets, values] = await openSheets(bytes);
    let [hasColumn, failure] = [false, undefined as SemroleError | undefined];
    for (const sheet of sheets) {
      const found = yield* readSheet(sheet, values, options);
      if (!(found instanceof HeaderSearch)) hasColumn = true;
      else if (found.hasRows) failure ??= found.failure();
    }
    if (!hasColumn && failure) throw failure;
  } catch (error) {
    throw damaged('Excel workbook', error, options.file);
  }
}
