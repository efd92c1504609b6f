import { afterEach, expect, jest, test } from '@jest/globals';
import { describeWithOnnx } from '../../../test/support/onnx.js';
import { withEngineAdvice } from '../src/engine-advice.js';
import { workbench } from './support/workbench.js';

const bench = workbench({
  'news.txt': 'Norvik tried to buy the mill. The bank refused to lend the money. '.repeat(150),
});

afterEach(() => void jest.restoreAllMocks());

test.each([
  [true, {}, 60, [/--engine onnx/]],
  [true, {}, 1, []],
  [true, { engine: 'onnx' }, 60, []],
  [false, {}, 60, []],
  [false, { engine: 'onnx' }, 1, [/stays on wasm/]],
] as const)(
  'with a transformer (%s) and %j, a run of %i s is told %s',
  async (hasTransformer, choice, seconds, wanted) => {
    jest.spyOn(process, 'cpuUsage').mockReturnValue({ user: seconds * 1e6, system: 0 });
    const written = jest.spyOn(process.stderr, 'write').mockReturnValue(true);
    const batches = [];
    for await (const batch of withEngineAdvice([[], []], { hasTransformer }, choice))
      batches.push(batch);
    expect(batches).toHaveLength(2);
    expect(written.mock.calls.flat()).toEqual(wanted.map((each) => expect.stringMatching(each)));
  },
);

describeWithOnnx('with --engine onnx', () => {
  const rolesOf = (table: string) => table.replace(/\b[01]\.\d+|(?<=,)1(?=,\d+,\d*,)/g, '');

  test("the table is the same on one worker and on two, and has WebAssembly's roles", async () => {
    const label = (flags: string) => bench.output(`label -i news.txt --to csv ${flags}`);
    const one = await label('--engine onnx --workers 1');
    expect(await label('--engine onnx --workers 2')).toBe(one);
    expect(rolesOf(one)).toBe(rolesOf(await label('--workers 1')));
  });
});
