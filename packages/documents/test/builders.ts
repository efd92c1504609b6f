import { deflateSync } from 'node:zlib';
import { TextReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';

/** Draws one line in Helvetica, `y` points below the top of the page. */
export const line = (text: string, x: number, y: number, size = 10) =>
  `BT /F1 ${size} Tf ${x} ${800 - y} Td (${text.replace(/[()]/g, '\\$&')}) Tj ET\n`;

/** Draws lines one below the other. */
export const column = (lines: string[], x = 50, y = 100) =>
  lines.map((text, at) => line(text, x, y + 12 * at)).join('');

/** A PDF with these page contents. `trailer` may name object 4, which is `extra`. */
export function pdfOf(pages: (string | Buffer)[], { extra = 'null', trailer = '' } = {}): Buffer {
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, at) => `${5 + 2 * at} 0 R`).join(' ')}]>>`,
    '<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>',
    extra,
    ...pages.flatMap((content, at) => {
      const packed = deflateSync(
        typeof content === 'string' ? Buffer.from(content, 'latin1') : content,
        { level: 1 },
      );
      return [
        `<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Resources<</Font<</F1 3 0 R>>>>/Contents ${6 + 2 * at} 0 R>>`,
        `<</Filter/FlateDecode/Length ${packed.length}>>\nstream\n${packed.toString('latin1')}\nendstream`,
      ];
    }),
  ];
  let [body, table] = ['%PDF-1.4\n', '0000000000 65535 f \n'];
  for (const [at, object] of objects.entries()) {
    table += `${String(body.length).padStart(10, '0')} 00000 n \n`;
    body += `${at + 1} 0 obj\n${object}\nendobj\n`;
  }
  const size = objects.length + 1;
  const end = `trailer\n<</Size ${size}/Root 1 0 R${trailer}>>\nstartxref\n${body.length}\n%%EOF`;
  return Buffer.from(`${body}xref\n0 ${size}\n${table}${end}`, 'latin1');
}

/** An Office file with a main part, and other parts named by their relation: `worksheet1` is a `worksheet`. */
export async function officeOf(
  main: string,
  parts: Record<string, string> = {},
): Promise<Uint8Array> {
  const relations = (names: string[]) =>
    `<Relationships>${names.map((name) => `<Relationship Id="${name}" Type="http://example.org/${name.replace(/\d$/, '')}" Target="${name}.xml"/>`).join('')}</Relationships>`;
  const zip = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false });
  const add = (name: string, xml: string) => zip.add(name, new TextReader(xml));
  await add('_rels/.rels', relations(['officeDocument']));
  await add('_rels/officeDocument.xml.rels', relations(Object.keys(parts)));
  for (const [name, xml] of Object.entries({ officeDocument: main, ...parts }))
    await add(`${name}.xml`, xml);
  return zip.close();
}
