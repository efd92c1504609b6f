import { readdirSync } from 'node:fs';
import { fixture, read } from './support.js';

const namesIn = (folder: string) => readdirSync(new URL(`fixtures/${folder}`, import.meta.url));

test.each(namesIn('kinds'))('%s is read, whole or a few bytes at a time', async (file) => {
  const bytes = fixture(`kinds/${file}`);
  const whole = await read(bytes, undefined, { file });
  expect(whole.at(-1)?.record.text).toBe('Ada sold Bob a loom.');
  const pieces = Array.from({ length: bytes.length / 50 + 1 }, (_, at) =>
    bytes.subarray(50 * at, 50 * at + 50),
  );
  expect(await read(pieces, undefined, { file })).toEqual(whole);
});

test.each(['pdf', 'docx', 'xlsx'])('a %s file is known by its bytes', async (kind) => {
  const blocks = await read(fixture(`kinds/sale.${kind}`), undefined, { file: 'download' });
  expect(blocks.at(-1)?.record.text).toBe('Ada sold Bob a loom.');
});

test.each(['pdf', 'docx', 'xlsx'] as const)('half a %s file is refused by name', async (kind) => {
  const bytes = fixture(`kinds/sale.${kind}`);
  await expect(
    read(bytes.subarray(0, bytes.length / 2), kind, { file: 'half' }),
  ).rejects.toMatchObject({
    code: 'BAD_FILE',
    location: { file: 'half' },
  });
});

async function contract(file: string) {
  const blocks = await read(fixture(`contract/${file}`), undefined, { file });
  return blocks.map(({ record: { text, sourceContext } }) => ({
    text: text.replace(/\s+/g, ' ').replace(/^(?:[-•◦]|\d\.) /, ''),
    ...sourceContext,
    page: undefined,
  }));
}

test.each(namesIn('contract').filter((name) => name !== 'contract.md'))(
  'the contract as %s has the blocks of its Markdown',
  async (file) => expect(await contract(file)).toEqual(await contract('contract.md')),
);

test("the contract's inner items have both lead-ins", async () => {
  expect(await contract('contract.md')).toContainEqual({
    text: 'report every sale;',
    kind: 'item',
    heading: 'Restrictions',
    leadIns: [
      'The Reseller shall not:',
      'sell a kiln to a third-party distributor, unless it agrees to:',
    ],
  });
});
