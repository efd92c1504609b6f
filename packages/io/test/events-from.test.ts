import { pathToFileURL } from 'node:url';
import { expect, test } from '@jest/globals';
import { eventsFrom, type EventsFromOptions } from '../src/index.js';
import { all, shelf } from './support.js';

const { path, save, relative } = shelf();
const FAST = { model: 'english-fast', workers: 1 };
save({
  'deeds/a.txt': 'It rained.\nThe widow sold the orchard.',
  'deeds/b.jsonl': '{"text":"Ada left. Bob bought a loom.","ticket":7}',
  'broken/a.csv': 'id,body\n1,Hi',
  'broken/b.txt': 'Cy sold a kayak.',
});

test('a folder gives its events in order, and a record is a document', async () => {
  const shares: unknown[] = [];
  const options: EventsFromOptions = {
    ...FAST,
    lemma: ['sell', 'buy'],
    onProgress: ({ share }) => shares.push(share),
  };
  expect(await all(eventsFrom([path('deeds')], options))).toMatchObject([
    { file: path('deeds/a.txt'), line: 2, lemma: 'sell' },
    { line: 1, lemma: 'buy', sentence: 'Bob bought a loom.', ticket: 7 },
  ]);
  expect(shares.at(-1)).toBe(1);
});

test('with `lines`, a record is one sentence', async () => {
  const events = await all(
    eventsFrom(pathToFileURL(path('deeds/b.jsonl')), { ...FAST, lines: true }),
  );
  expect(new Set(events.map(({ sentence }) => sentence))).toEqual(
    new Set(['Ada left. Bob bought a loom.']),
  );
});

test('a file that cannot be read is thrown after the events of the others', async () => {
  const events = eventsFrom(path('broken'), FAST);
  expect((await events.next()).value).toMatchObject({ lemma: 'sell' });
  await expect(events.next()).rejects.toMatchObject({ code: 'BAD_COLUMNS' });
});

test('or is told to `onFailure`', async () => {
  const told: string[] = [];
  const onFailure: EventsFromOptions['onFailure'] = ({ location }) =>
    told.push(relative(String(location.file)));
  expect(await all(eventsFrom(path('broken'), { ...FAST, onFailure }))).toHaveLength(1);
  expect(told).toEqual(['broken/a.csv']);
});

test.each([
  [[], {}, 'no paths'],
  [['absent'], {}, 'no such file'],
  [['deeds'], { lema: 'sell' }, '"lema" is no option'],
  [['deeds'], { from: 'rtf' }, 'from is "rtf"'],
  [['deeds'], { factuality: 'true' }, 'fact, reported'],
  [['deeds'], { scheme: 'verbnet' }, 'verbnet'],
])('%j with %j is refused', async (names, options, message) => {
  const events = eventsFrom(names.map(path), { ...FAST, ...options } as EventsFromOptions);
  await expect(events.next()).rejects.toThrow(message);
});
