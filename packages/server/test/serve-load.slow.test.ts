import { expect, test } from '@jest/globals';
import { SEMROLE, startListening } from '../../../test/support/listening.js';
import { outputOf, ROOT } from '../../../test/support/workspace.js';

const REQUESTS = 2000;
const CLIENTS = 32;
const FAST = ['--model', 'english-fast'];
const SENTENCES = [
  'Ada sold Bob # looms yesterday.',
  'After # days, the ferry that Omar repaired left the harbour.',
  "The council's rejection of plan # upset Zoë.",
];
const MALFORMED = [
  { status: 400, code: 'BAD_RECORD', body: '{"text": "Ada sold' },
  { status: 400, code: 'BAD_RECORD', body: '{"txet": "Ada left."}' },
  { status: 400, code: 'BAD_SPAN', body: '{"tokens": ["Go"], "predicates": [4]}' },
  { status: 422, code: 'LIMIT_EXCEEDED', body: JSON.stringify({ text: 'figs, '.repeat(700) }) },
];
const OVERSIZED = { status: 413, code: 'LIMIT_EXCEEDED', body: ' '.repeat(65 * 2 ** 20) };

const bodies = Array.from({ length: REQUESTS }, (_, id) =>
  JSON.stringify({ id, text: SENTENCES[id % SENTENCES.length].replace('#', String(id)) }),
);

function faultOf(id: number) {
  if (id % 10 !== 0) return undefined;
  return id % 200 === 0 ? OVERSIZED : MALFORMED[(id / 10) % MALFORMED.length];
}

test('2,000 requests from 32 clients each get the right answer or a clear refusal', async () => {
  const output = await outputOf([...SEMROLE, 'label', ...FAST], {
    cwd: ROOT,
    input: bodies.join('\n'),
  });
  const expected = output.split('\n');
  const server = await startListening([
    ...SEMROLE,
    'serve',
    '--port',
    '0',
    '--workers',
    '2',
    ...FAST,
  ]);
  const waiting = bodies.entries();
  const counts = { answered: 0, refused: 0 };

  async function client() {
    for (const [id, record] of waiting) {
      const fault = faultOf(id);
      const body = fault?.body ?? record;
      const response = await fetch(`${server.url}/label`, { method: 'POST', body });
      const answer = await response.text();
      expect(response.status).toBe(fault?.status ?? 200);
      if (fault) expect(JSON.parse(answer).error.code).toBe(fault.code);
      else expect(answer).toBe(`${expected[id]}\n`);
      counts[fault ? 'refused' : 'answered']++;
    }
  }

  try {
    await Promise.all(Array.from({ length: CLIENTS }, client));
    expect(counts).toEqual({ answered: 1800, refused: 200 });
  } finally {
    const { status, stderr } = await server.stop();
    expect([status, stderr]).toEqual([0, expect.not.stringContaining('error')]);
  }
}, 600_000);
