import { officeOf } from './builders.js';
import { fixture, read, texts } from './support.js';

const run = (text: string, properties = '') =>
  `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
const paragraph = (content: string, properties = '') =>
  `<w:p><w:pPr>${properties}</w:pPr>${content}</w:p>`;
const wordOf = (body: string, parts = {}) =>
  officeOf(`<w:document><w:body>${body}</w:body></w:document>`, parts);
const styles = `<w:styles>
  <w:style w:styleId="Old"><w:name w:val="Old"/><w:rPr><w:strike/></w:rPr></w:style>
  <w:style w:styleId="Older"><w:name w:val="Older"/><w:basedOn w:val="Old"/></w:style>
  <w:style w:styleId="Platzhalter"><w:name w:val="Placeholder Text"/></w:style>
  <w:style w:styleId="berschrift1"><w:name w:val="heading 1"/></w:style>
  <w:style w:styleId="TOC1"><w:name w:val="toc 1"/></w:style>
</w:styles>`;

test.each([
  ['a tracked deletion', '<w:del><w:r><w:delText>not </w:delText></w:r></w:del>'],
  ['text moved away', `<w:moveFrom>${run('not ')}</w:moveFrom>`],
  ['struck text', run('not ', '<w:strike/>')],
  ['text struck twice', run('not ', '<w:dstrike w:val="true"/>')],
  ['text struck by its style', run('not ', '<w:rStyle w:val="Older"/>')],
  ['hidden text', run('not ', '<w:vanish/>')],
  ["a form's prompt", run('Click here', '<w:rStyle w:val="Platzhalter"/>')],
  ["a field's code", '<w:r><w:instrText> REF _Ref1 </w:instrText></w:r>'],
])('%s is not read, and a tracked insertion is', async (_, unread) => {
  const body = paragraph(
    `${run('Staff may ')}${unread}<w:ins>${run('kee', '<w:strike w:val="0"/>')}</w:ins>${run('p pets.')}`,
  );
  expect(await texts(await wordOf(body, { styles }), 'docx')).toEqual(['Staff may keep pets.']);
});

test('a deleted paragraph mark joins two paragraphs', async () => {
  const body = paragraph(run('Ada sold '), '<w:rPr><w:del/></w:rPr>') + paragraph(run('the loom.'));
  expect(await texts(await wordOf(body), 'docx')).toEqual(['Ada sold the loom.']);
});

test('a heading is known by its style, unless it is a clause, and the contents are not read', async () => {
  const styled = (text: string, style: string) =>
    paragraph(run(text), `<w:pStyle w:val="${style}"/>`);
  const body =
    styled('Who pays 1', 'TOC1') +
    styled('Who pays', 'berschrift1') +
    styled('The buyer shall pay.', 'berschrift1');
  const blocks = await read(await wordOf(body, { styles }), 'docx');
  expect(blocks.map(({ record }) => record.sourceContext)).toEqual([
    { kind: 'heading' },
    { heading: 'Who pays' },
  ]);
});

test('cells, text boxes and footnotes are each read once, apart from the sentence around them', async () => {
  const box = `<w:txbxContent>${paragraph(run('Di sang.'))}</w:txbxContent>`;
  const drawing = `<w:r><mc:AlternateContent><mc:Choice>${box}</mc:Choice><mc:Fallback>${box}</mc:Fallback></mc:AlternateContent></w:r>`;
  const mark = (id: number) => `<w:r><w:footnoteReference w:id="${id}"/></w:r>`;
  const cell = (text: string) => `<w:tc>${paragraph(run(text))}</w:tc>`;
  const body =
    paragraph(
      `${run('Ada hired')}${drawing}${mark(1)}<w:del>${mark(2)}</w:del>${run(' a smith.')}`,
    ) + `<w:tbl><w:tr>${cell('Bob left')}${cell('Cy ran')}</w:tr></w:tbl>`;
  const notes = ['He charged.', 'He lied.'].map(
    (text, at) => `<w:footnote w:id="${at + 1}">${paragraph(run(text))}</w:footnote>`,
  );
  const file = await wordOf(body, { footnotes: `<w:footnotes>${notes.join('')}</w:footnotes>` });
  expect(await texts(file, 'docx')).toEqual([
    'Ada hired a smith.',
    'Di sang.',
    'Bob left',
    'Cy ran',
    'He charged.',
  ]);
});

test('a file that says it unpacks to gigabytes is refused unread', async () => {
  const file = Buffer.from(await wordOf(paragraph(run('Ada left.'))));
  const [entry, unpackedSize] = [file.lastIndexOf('PK\x01\x02'), 24];
  file.writeUInt32LE(3e9, entry + unpackedSize);
  await expect(read(file, 'docx', { file: 'a.docx' })).rejects.toThrow(
    'a.docx: its text unpacks to more than 1024 MiB',
  );
  file.writeUInt32LE(10, entry + unpackedSize);
  await expect(read(file, 'docx')).rejects.toMatchObject({ code: 'BAD_FILE' });
});

test.each([
  ['an old Office file', Buffer.from(`d0cf11e0a1b11ae1${'00'.repeat(600)}`, 'hex')],
  ['RTF', Buffer.from('{\\rtf1\\ansi Ada left.}')],
  ['it is a workbook', fixture('kinds/sale.xlsx')],
])('a .docx that is none is refused: %s', async (cause, bytes) => {
  await expect(read(bytes, 'docx')).rejects.toThrow(cause);
});
