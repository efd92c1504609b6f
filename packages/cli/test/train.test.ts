import { beforeAll, describe, expect, test } from '@jest/globals';
import { FRAMENET_SALES, RECIPES, SALES, SELLING_FRAME, TINY } from './support/corpora.js';
import { jsonLines, parseLines, workbench } from './support/workbench.js';

const bench = workbench({
  'recipes.jsonl': jsonLines(RECIPES),
  'sales.jsonl': jsonLines(SALES),
  'framenet.jsonl': jsonLines(FRAMENET_SALES),
  'release/frame/Selling.xml': SELLING_FRAME,
});

const rolesOf = ({ arguments: found }: { arguments: { role: string; text: string }[] }) =>
  found.map(({ role, text }) => `${role}: ${text}`);

/** Stops a run after its first epoch, and resumes it beside an unbroken one. */
async function expectToResume(command: string, name: string) {
  const { child, until, ended } = bench.start(`${command} --out ${name}`);
  await until('stderr', /Epoch 2\b/);
  child.kill('SIGINT');
  expect((await ended).status).toBe('SIGINT');
  expect(bench.list(name)).toEqual([`${name}.checkpoints`]);

  const [resumed] = await Promise.all([
    bench.run(`${command} --out ${name} --resume`),
    bench.output(`${command} --out whole-${name}`),
  ]);
  expect(resumed.status).toBe(0);
  expect(resumed.stderr).not.toMatch(/Epoch 1(:| of \d+:) loss/);
  expect(bench.list(name)).toEqual([name]);
  expect(bench.read(name).equals(bench.read(`whole-${name}`))).toBe(true);
}

test("ten JSON lines with a user's own roles and no trees are enough", async () => {
  await bench.output('train recipes.jsonl --epochs 20 --out recipes.safetensors');
  const text = 'Chop the onions finely.';
  const [record] = parseLines(await bench.output(['label', text, '--model=recipes.safetensors']));
  expect(rolesOf(record.propositions[0])).toEqual(['Food: the onions', 'Manner: finely']);
});

test('a span past the end is refused with its line, and nothing is written', async () => {
  bench.write('broken.jsonl', jsonLines(RECIPES.with(6, { ...RECIPES[6], tokens: ['Chop'] })));
  const { status, stderr } = await bench.run('train broken.jsonl --out refused.safetensors');
  expect(stderr).toMatch(/^error: broken.jsonl:7: .* \[BAD_SPAN\]\n$/);
  expect([status, bench.list('refused')]).toEqual([1, []]);
});

test('an interrupted run resumes to the same bytes', () =>
  expectToResume(`train sales.jsonl ${TINY} --epochs 150`, 'resumed'));

test('so does that of a parser', () =>
  expectToResume('train-syntax sales.jsonl --lstm-size 8 --no-roles --epochs 60', 'parser'));

test('PropBank and FrameNet train jointly, each with its own dev set and lexicon', async () => {
  await bench.output('convert framenet.jsonl -o release/fulltext/Sales.xml');
  const data = 'sales.jsonl release --dev framenet.jsonl --dev sales.jsonl';
  await bench.output(`train ${data} ${TINY} --epochs 2 --out joint`);
  const { tasks, experts } = JSON.parse(await bench.output('inspect joint --json'));
  expect(tasks).toMatchObject([
    { settings: { task: 'spans', roles: ['ARG0', 'ARG1'] }, dev: { propositions: 10 } },
    { settings: { task: 'framenet', roles: ['Seller', 'Goods'] }, dev: { propositions: 10 } },
  ]);
  expect(experts).toHaveLength(1);
});

describe('a trained model', () => {
  beforeAll(() => bench.output(`train sales.jsonl ${TINY} --epochs 30 --out sales`));

  test('labels the same when it is alone in another folder', async () => {
    bench.write('my modèles/copy', bench.read('sales'));
    const [here, there] = await Promise.all(
      ['sales', 'my modèles/copy'].map((model) =>
        bench.output(['label', '-i', 'sales.jsonl', '--model', model]),
      ),
    );
    expect(rolesOf(parseLines(there)[0].propositions[0])).toEqual([
      'ARG0: Ada',
      'ARG1: the onions',
    ]);
    expect(there).toBe(here);
  });

  test('is refused when cut short or of another version', async () => {
    const bytes = bench.read('sales');
    const newer = bytes.toString('latin1').replace(/(?<="formatVersion":")\d/, '9');
    bench.write('cut', bytes.subarray(0, -10));
    bench.write('newer', Buffer.from(newer, 'latin1'));
    const [cut, version] = await Promise.all(
      ['cut', 'newer'].map((model) => bench.run(`label Go --model ${model}`)),
    );
    expect(cut.stderr).toMatch(/^error: cut: the file is cut short.* \[BAD_MODEL\]\n$/);
    expect(version.stderr).toMatch(/^error: newer: .* version 9, .* version \d.*\]\n$/);
    expect([cut.status, version.status]).toEqual([1, 1]);
  });

  test('joins an ensemble, which is evaluated stage by stage', async () => {
    await bench.output('ensemble sales sales --dev sales.jsonl --out pair');
    const [description, json] = await Promise.all([
      bench.output('inspect pair'),
      bench.output('evaluate sales.jsonl --model pair --predict frames --json --html errors.html'),
    ]);
    expect(description).toMatch(/^Experts +1, 2$/m);
    const evaluation = JSON.parse(json);
    expect(evaluation).toMatchObject({
      precision: 100,
      recall: 100,
      f1: 100,
      given: ['tokens', 'trees', 'predicates'],
      stages: { predicates: { frameAccuracy: 100 }, candidates: { recall: 100 } },
    });
    const { error, bins } = evaluation.stages.calibration;
    expect(bins[9]).toMatchObject({ count: 20, accuracy: 1 });
    expect(error).toBeCloseTo(1 - bins[9].confidence, 8);
    expect(bench.read('errors.html').toString()).toContain('<h1>Errors on sales.jsonl</h1>');
  });
});
