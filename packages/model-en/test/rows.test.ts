// Rows that must be true when read alone. The expected cells are model-labelled.
import { beforeAll, expect, test } from '@jest/globals';
import { streamDocument, type DocumentFormat } from '@semrole/documents';
import { tableOf, type RowOptions } from '@semrole/events';
import type { Labeller } from '@semrole/pipeline';
import { loadEnglish } from '../src/index.js';

let labeller: Labeller;
beforeAll(async () => {
  labeller = await loadEnglish();
});

async function rowsOf(text: string, options: RowOptions = {}, format: DocumentFormat = 'text') {
  const records = [];
  const { scheme } = options;
  for await (const batch of labeller.labelDocuments(streamDocument(text, { format }), { scheme }))
    records.push(...batch.map(({ record }) => record));
  const { columns, rows } = tableOf(records, { rows: 'events', ...options });
  return rows.map((row) => Object.fromEntries(columns.map((name, at) => [name, row[at]])));
}

const rowOf = async (lemma: string, ...given: Parameters<typeof rowsOf>) =>
  (await rowsOf(...given)).find((row) => row.lemma === lemma);

test.each([
  ['Prosecutors allege that the manager forged it.', 'forge', { said_by: 'Prosecutors' }],
  ['Ana Reyes resigned. She said that the bank had lied.', 'lie', { said_by: 'Ana Reyes' }],
  ['He left without paying the bill.', 'pay', { arg0: 'He', negated: true }],
  ["Norvik's bid to buy the brewery failed.", 'buy', { arg0: 'Norvik', factuality: 'intended' }],
  ['The boiler burst, which flooded the cellar.', 'flood', { arg0: 'The boiler burst' }],
  ['The mill was sold by wool trader Brill.', 'sell', { arg0_name: 'Brill' }],
  [
    'Each of the parties, upon the request of any of the others, whether before or after the date of this deed, shall sign, seal and deliver the papers.',
    'deliver',
    { arg0: 'Each of the parties', factuality: 'required' },
  ],
  ['It happened when a shed caved in and a gate collapsed.', 'collapse', { time: null }],
  ['09:40 UTC - Imre rotated the keys.', 'rotate', { time: '09:40 UTC', arg0: 'Imre' }],
  ['The dairy opened on 2 June 2019.', 'open', { event_date: '2019-06-02' }],
  ['The dairy opened yesterday.', 'open', { event_date: '2024-03-12' }],
  ['Yesterday the dairy failed to open.', 'open', { event_date: '2024-03-12', negated: true }],
  ['Yesterday the dairy promised to open.', 'open', { event_date: null }],
  ['The dairy opened on 03/04/2021.', 'open', { event_date: null }],
  ['The dairy opens every Friday.', 'open', { event_date: null }],
])('%s gives "%s" %j', async (text, lemma, cells) => {
  expect(await rowOf(lemma, text, { date: '2024-03-13' })).toMatchObject(cells);
});

test('a relative time has no date unless the document or the user gives one', async () => {
  expect(await rowOf('open', 'The dairy opened yesterday.')).toMatchObject({ event_date: null });
  const dated = '---\ndate: 2020-01-01\n---\nThe dairy opened yesterday.';
  expect(await rowOf('open', dated, { date: '2024-03-13' }, 'markdown')).toMatchObject({
    event_date: '2019-12-31',
  });
});

test.each<[DocumentFormat, string]>([
  ['text', 'The Tenant must not:\n(a) keep pets;\n(b) paint the walls.\n\nCats sleep.'],
  ['markdown', 'The Tenant must not:\n\n- keep pets\n- paint the walls\n\nCats sleep.'],
  ['html', '<p>The Tenant must not:<ul><li>keep pets<li>paint the walls</ul><p>Cats sleep.'],
])(
  'in %s the items of a list take its lead-in, and the text after it does not',
  async (format, text) => {
    const banned = { arg0: 'The Tenant', factuality: 'required', negated: true, modal: 'must' };
    expect(await rowsOf(text, {}, format)).toMatchObject([
      { lemma: 'keep', ...banned },
      { lemma: 'paint', ...banned },
      { lemma: 'sleep', arg0: 'Cats', factuality: 'fact', negated: false },
    ]);
  },
);

test.each([
  ['The council is about to close the library.', ['close']],
  ['The tenant shall pay in accordance with the schedule.', ['pay']],
  ['Generally speaking, the tenant need not pay.', ['pay']],
  ['The test suite crashed.', ['crash']],
  ['The police recovered the stolen car.', ['recover']],
  ['Ada bought a spindle and Bob a loom.', ['buy', 'buy']],
  ['Prices rose 3% and costs 5%.', ['rise', 'rise']],
  ['The firm lost 4% and employs 900.', ['lose', 'employ']],
])('the rows of "%s" are %j', async (text, lemmas) => {
  expect((await rowsOf(text)).map(({ lemma }) => lemma)).toEqual(lemmas);
});

test('a participle before its noun is a row when it is asked for, with the same ids', async () => {
  const text = 'The police recovered the stolen car.';
  const [[usual], all] = [await rowsOf(text), await rowsOf(text, { allPredicates: true })];
  expect(all).toMatchObject([usual, { lemma: 'steal', arg1: 'car', factuality: 'fact' }]);
  expect(await rowsOf(text, { lemma: 'steal' })).toEqual([all[1]]);
});
