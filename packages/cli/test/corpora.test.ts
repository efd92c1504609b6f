import { expect, test } from '@jest/globals';
import { SALES, saleWith } from './support/corpora.js';
import { jsonLines, workbench } from './support/workbench.js';

const props = (last: string[]) => `- (A1*\n- *)\n- (A0*)\nsay (V*)\n- ${last[0]}\n- ${last[1]}\n\n`;

const bench = workbench({
  'sales.jsonl': jsonLines(SALES),
  'gold.props': props(['(C-A1*', '*)']),
  'system.props': props(['*', '*']),
});

test('convert takes the format from the name, and warns of what it leaves out', async () => {
  const { status, stderr } = await bench.run('convert sales.jsonl -o new/sales.props');
  expect([status, stderr]).toEqual([0, expect.stringMatching(/conll2005 leaves out .*trees/)]);
  const { f1, counts } = JSON.parse(await bench.output('score sales.jsonl new/sales.props --json'));
  expect([f1, counts.correct]).toEqual([100, 20]);
});

test('colour follows FORCE_COLOR, unless NO_COLOR is set', async () => {
  const environments = [{}, { FORCE_COLOR: '1' }, { FORCE_COLOR: '1', NO_COLOR: '1' }];
  const views = await Promise.all(
    (environments as Record<string, string>[]).map((env) =>
      bench.output('convert sales.jsonl --to pretty', { env }),
    ),
  );
  expect(views.map((view) => view.includes('\u001b['))).toEqual([false, true, false]);
});

test('score counts a broken argument as one, and compares systems', async () => {
  const report = await bench.output(
    'score gold.props system.props --confusion --against gold.props',
  );
  expect(report).toMatch(/Overall +1 +1 +1 +50.00 +50.00 +50.00/);
  expect(report).toContain('gold \\ system');
  expect(report).toMatch(/^F1 +50.00 +100.00 +-50.00/m);
});

test('score gives CoNLL-2009 figures with and without senses', async () => {
  const sentence = (sense: string) =>
    `1 Ada ada ada NNP NNP _ _ 2 2 SBJ SBJ _ _ A0\n2 ran run run VBD VBD _ _ 0 0 ROOT ROOT Y ${sense} _\n`;
  bench.write('gold.txt', sentence('run.02').replaceAll(' ', '\t'));
  bench.write('system.txt', sentence('run.01').replaceAll(' ', '\t'));
  const report = await bench.output('score gold.txt system.txt');
  expect(report.match(/(?<=Labeled F1: +)[\d.]+/g)).toEqual(['50.00', '100.00']);
});

test('inspect counts roles, missed candidates and violations', async () => {
  const odd = ['ARG0:0-1 ARG0:2-4', 'C-ARG1:0-1 ARG2:2-3', 'R-ARG0:0-1 ARG1:1-4 ARG2:2-4'];
  bench.write('odd.jsonl', jsonLines([SALES[0], ...odd.map(saleWith)]));
  const inspection = JSON.parse(await bench.output('inspect odd.jsonl --json'));
  expect(inspection).toMatchObject({ sentences: 4, tokens: 16, predicates: 4, arguments: 9 });
  expect(inspection.roles[0]).toEqual({ role: 'ARG0', count: 3 });
  expect(inspection.candidates.recall).toBeCloseTo((100 * 7) / 9);
  expect(inspection.candidates.misses[0]).toEqual({ role: 'ARG2', path: '↓obj ↓det', count: 1 });
  expect(inspection.violations).toMatchObject([
    { kind: 'repeated core role', count: 1, first: { file: 'odd.jsonl', line: 2 } },
    { kind: 'C- role with no earlier piece', first: { line: 3 } },
    { kind: 'overlapping arguments', first: { line: 4 } },
    { kind: 'R- role with nothing to refer to' },
    { kind: 'argument over its predicate' },
  ]);
});

test('data fetch imports a local file, shows its licence, and list then finds it', async () => {
  bench.write('mine.txt', 'ada 0.1 0.2\nsold 0.3 0.4\n');
  expect(await bench.output('data fetch vectors --source mine.txt')).toMatch(/^Licence +PDDL$/m);
  const listing = await bench.output('data list');
  expect(listing.match(/present: .*/g)).toEqual([expect.stringContaining(bench.path('data'))]);
});
