import { column, line, pdfOf } from './builders.js';
import { read, texts } from './support.js';

const LEFT = [
  'The council bought the old mill from a farmer who',
  'had kept his sheep in it for the best part of ten',
  'years. It repaired the roof and the wheel, and it',
  'then hired a miller from the next valley to run the',
];
const RIGHT = [
  'place. The miller ground the first sack of wheat in',
  'the spring, and the baker down the road sold all',
  'the loaves that he made of it within a single hour',
  'of opening his shop.',
];
const STORY = [...LEFT, ...RIGHT].join(' ');
const PICTURE = 'q 500 0 0 700 50 50 cm BI /W 1 /H 1 /BPC 8 /CS /G /F /AHx ID 80> EI Q';

test.each([
  ['in reading order', column(LEFT) + column(RIGHT, 310)],
  ['the right one first', column(RIGHT, 310) + column(LEFT)],
  [
    'row by row',
    LEFT.map(
      (text, at) => line(text, 50, 100 + 12 * at) + line(RIGHT[at], 310, 100 + 12 * at),
    ).join(''),
  ],
])('two columns drawn %s are one paragraph', async (_, page) => {
  expect(await texts(pdfOf([page]), 'pdf')).toEqual([STORY]);
});

test('a line across both columns does not break the paragraphs below it', async () => {
  const wide =
    'Figure 1: The mill as it stood before the council bought it, seen from the bridge at the foot of the village.';
  const page = line(wide, 50, 60) + column([...LEFT, ...RIGHT]);
  expect(await texts(pdfOf([page]), 'pdf')).toEqual([wide, STORY]);
});

test('a sentence goes on over a page break, past footers and heads, and has the page it starts on', async () => {
  const framed = (body: string, at: number) =>
    line('The mill report', 50, 30) + body + line(`${at + 1}`, 300, 780);
  const blocks = await read(pdfOf([column(LEFT), column(RIGHT)].map(framed)), 'pdf');
  const cut = STORY.indexOf(' The miller');
  expect(blocks.map(({ record }) => [record.sourceContext?.page, record.text])).toEqual([
    [1, STORY.slice(0, cut)],
    [2, STORY.slice(cut + 1)],
  ]);
});

test('a footnote stays out of the sentence that it interrupts', async () => {
  const note = line('1', 50, 697, 6) + line('He charged ten pounds.', 55, 700, 8);
  const found = await texts(pdfOf([column(LEFT) + note, column(RIGHT)]), 'pdf');
  expect([found.slice(0, -1).join(' '), found.at(-1)]).toEqual([STORY, 'He charged ten pounds.']);
});

test('a broken word is joined, and a compound keeps its hyphen', async () => {
  const lines = [
    'The supplier must send the re-',
    'placement part to any third-',
    'party shop in the whole town.',
  ];
  expect(await texts(pdfOf([column(lines)]), 'pdf')).toEqual([
    'The supplier must send the replacement part to any third-party shop in the whole town.',
  ]);
});

test('an accent that is drawn apart joins its letter', async () => {
  expect(await texts(pdfOf([line('Ren´ee didn´t meet M¨uller.', 50, 100)]), 'pdf')).toEqual([
    'Renée didn´t meet Müller.',
  ]);
});

test('struck words and a watermark are not read, and underlined words are', async () => {
  const rules = '99 703 m 138 703 l S 50 698 m 97 698 l S\n';
  const watermark = 'BT /F1 60 Tf 0.7 0.7 -0.7 0.7 100 300 Tm (DRAFT) Tj ET';
  const page = line('The tenant shall not may keep pets.', 50, 100) + rules + watermark;
  expect(await texts(pdfOf([page]), 'pdf')).toEqual(['The tenant may keep pets.']);
});

test('a scanned page among others is named, and a blank one is not', async () => {
  const page = line('Ada left.', 50, 100);
  const blocks = await read(pdfOf([page, PICTURE]), 'pdf', { file: 'a.pdf' });
  expect(blocks.map(({ record, failure }) => failure?.problem ?? record.text)).toEqual([
    'Ada left.',
    'there is a scan and no text on page 2',
  ]);
  expect(await texts(pdfOf([page, '']), 'pdf')).toEqual(['Ada left.']);
});

const key = `<${'ab'.repeat(32)}>`;
const LOCK = {
  extra: `<</Filter/Standard/V 1/R 2/O${key}/U${key}/P -4>>`,
  trailer: '/Encrypt 4 0 R/ID[<01><01>]',
};

test.each([
  ['a.pdf: the PDF has no text, as a scan has none; run it through', () => pdfOf([PICTURE])],
  ['a.pdf: the PDF is locked with a password', () => pdfOf([''], LOCK)],
  ['a.pdf: a page unpacks to more than 128 MiB', () => pdfOf([Buffer.alloc(2 ** 27 + 1, ' ')])],
])('refusal: %s', async (message, make) => {
  await expect(read(make(), 'pdf', { file: 'a.pdf' })).rejects.toThrow(message);
});
