// The table against people's judgements of whether events happened. docs/results.md has the method.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, jest, test } from '@jest/globals';
import { describeWithData, inData } from '../../../test/support/data.js';
import { outputOf, ROOT } from '../../../test/support/workspace.js';
import { SEMROLE } from '../../../test/support/listening.js';

jest.setTimeout(300_000);

/** The judges' scores run from -3 to 3. */
const SURE = 1.5;

type Judged = { words: string[]; events: [token: number, score: number][] };

const linesOf = (text: string) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

describeWithData('on the dev set of Universal Decompositional Semantics', () => {
  test.each([
    ['english', { precision: 0.95, recall: 0.75 }],
    ['english-fast', { precision: 0.93, recall: 0.75 }],
  ])('what %s shows as having happened did', async (model, floors) => {
    const judged: Judged[] = linesOf(
      gunzipSync(readFileSync(inData('factuality/uds-dev.jsonl.gz'))).toString(),
    );
    const input = judged.map(({ words }, id) => JSON.stringify({ id, tokens: words })).join('\n');
    const flags = ['--to', 'events', '--all-predicates', '--factuality', 'fact,reported'];
    const output = await outputOf([...SEMROLE, 'label', ...flags, '--model', model], {
      cwd: ROOT,
      input,
    });
    const shown = new Set(
      linesOf(output).flatMap(({ id, start, negated }) => (negated ? [] : `${id} ${start}`)),
    );
    const events = judged.flatMap(({ words, events: own }, id) =>
      own
        .filter(([, score]) => Math.abs(score) >= SURE)
        .map(([token, score]) => ({
          happened: score > 0,
          isShown: shown.has(`${id} ${words.slice(0, token).join('').length + token}`),
        })),
    );
    const agreed = events.filter(({ happened, isShown }) => happened && isShown).length;
    const precision = agreed / events.filter(({ isShown }) => isShown).length;
    const recall = agreed / events.filter(({ happened }) => happened).length;
    console.log(model, { precision, recall });
    expect(precision).toBeGreaterThan(floors.precision);
    expect(recall).toBeGreaterThan(floors.recall);
  });
});
