import { afterAll, expect, test } from '@jest/globals';
import { SemroleError } from '@semrole/core';
import { Threads } from '../src/node/threads.js';

const threads = new Threads<object, string, number>(
  new URL('./support/echo-task.js', import.meta.url),
);
afterAll(() => threads.close());

test('gives every event in order, and then the result', async () => {
  const heard: number[] = [];
  expect(await threads.run({ events: 500 }, { onEvent: (event) => heard.push(event) })).toBe(
    'done',
  );
  expect(heard).toEqual([...Array(500).keys()]);
});

test('a coded error arrives whole', async () => {
  const error = await threads.run({ fails: true }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(SemroleError);
  expect(error).toMatchObject({ code: 'BAD_FILE', message: 'a: it is cut; copy it again' });
});

test('a listener that throws, or a signal, ends a job that would never end', async () => {
  const endless = { events: 1, spins: true };
  const fail = () => {
    throw new Error('no more');
  };
  await expect(threads.run(endless, { onEvent: fail })).rejects.toThrow('no more');
  const stop = new AbortController();
  const onEvent = () => stop.abort(new Error('gone'));
  await expect(threads.run(endless, { signal: stop.signal, onEvent })).rejects.toThrow('gone');
  expect(await threads.run({})).toBe('done');
});

test('clients that each ask again at once are served in turn', async () => {
  const served: number[] = [];
  const ask = async (client: number) => {
    while (served.length < 40) await threads.run({}).then(() => served.push(client));
  };
  await Promise.all([0, 1, 2, 3].map(ask));
  expect(served.slice(0, 40)).toEqual(Array(10).fill([0, 1, 2, 3]).flat());
});
