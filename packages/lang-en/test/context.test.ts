import { splitSentences } from '../src/index.js';

const lastContext = (text: string) => splitSentences(text).at(-1)?.context;

test.each([
  [
    'The Reseller shall not:\n\n(a) copy it;\n\n(b) sell it',
    { kind: 'item', leadIns: ['The Reseller shall not:'] },
  ],
  [
    'It rained. You must:\n- wait\n- agree to:\n  - pay',
    { kind: 'item', leadIns: ['You must:', 'agree to:'] },
  ],
  ['You must:\n- wait\n- pay\n\nWe thank you.', undefined],
  ['Payment Terms\n\nYou pay. We ship.', { heading: 'Payment Terms' }],
  ['[10:32] Priya: I left. I came back.', { speaker: 'Priya', stamp: '10:32' }],
  ['Note: I left.', undefined],
  ['March 3, 2021: The board met.', { stamp: 'March 3, 2021' }],
  ['3 March 2021 - The board met.', { stamp: '3 March 2021' }],
])('the last sentence of %j has the context %j', (text, context) => {
  expect(lastContext(text)).toEqual(context);
});

test.each([
  ['They thanked Omar I. Haddad on Monday.', 1],
  ['He drove to Salem, Ore. on Monday.', 1],
  ['So did I. Haddad left.', 2],
])('%j is %i sentences', (text, count) => {
  expect(splitSentences(text)).toHaveLength(count);
});

test('a transcript with no punctuation is cut at its lines', () => {
  expect(
    splitSentences('so we went down to the mill and asked about flour\n'.repeat(60)),
  ).toHaveLength(60);
});
