import { expect, test } from '@jest/globals';
import { loadEnglish } from '@semrole/model-en';
import { SEMROLE, startListening } from './support/listening.js';
import { outputOf, ROOT } from './support/workspace.js';

const FAST = ['--model', 'english-fast'];

test('the library, the command and the server give the same records', async () => {
  const text = '  🦊 Zoë\tsold\u00a0her   bike. Dr. Lee called the vet after Lena called him.';
  const records = (await loadEnglish({ model: 'english-fast' })).labelText(text);
  expect(records.flatMap(({ propositions }) => propositions).length).toBeGreaterThan(2);
  expect(await outputOf([...SEMROLE, 'label', text, ...FAST], { cwd: ROOT })).toBe(
    records.map((record) => `${JSON.stringify(record)}\n`).join(''),
  );

  const server = await startListening([
    ...SEMROLE,
    'serve',
    '--port',
    '0',
    '--workers',
    '1',
    ...FAST,
  ]);
  const body = JSON.stringify({ text });
  const answer = fetch(`${server.url}/label?split=true`, { method: 'POST', body });
  expect(await answer.then((reply) => reply.json()).finally(server.stop)).toEqual(records);
});
