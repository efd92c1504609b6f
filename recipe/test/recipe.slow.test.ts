import { cpSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, jest, test } from '@jest/globals';
import { outputOf, ROOT, scratchFolder } from '../../test/support/workspace.js';
import { expectPiecesToMatch, expectScoresToMatch, NAMES } from './pytorch-oracle.js';
import { writeTinyPlan } from './tiny-plan.js';

jest.setTimeout(900_000);

const scratch = scratchFolder();
const [encoder, work, out] = ['encoder', 'work', 'out'].map((name) => join(scratch, name));
const options = { cwd: ROOT, env: { PYTHONPATH: 'recipe', TINY_WORK: work, OMP_NUM_THREADS: '1' } };
const python = (...parameters: string[]) =>
  outputOf([process.execPath, 'scripts/python.js', ...parameters], options);
const plan = writeTinyPlan(join(scratch, 'sources'), encoder);
const rebuild = (given = { plan, work, out }) => {
  const flags = Object.entries(given).flatMap(([name, value]) => [`--${name}`, value]);
  return outputOf(['npm', 'run', 'rebuild-model', '--', ...flags], options);
};

beforeAll(async () => {
  mkdirSync(out);
  await python('recipe/test/tiny_encoder.py', encoder);
  await rebuild();
  await python('recipe/test/reference.py', work, join(out, 'reference.json'));
  if (process.env.SEMROLE_WRITE_FIXTURE)
    cpSync(out, join(ROOT, 'recipe/test/fixtures'), { recursive: true });
});

test('the teacher labels the text in both schemes', () => {
  const lines = readFileSync(join(work, 'model-labelled.jsonl'), 'utf8').trim().split('\n');
  const rolesOf = (scheme: string) =>
    lines.flatMap((line) =>
      JSON.parse(line).props[scheme].flatMap(([, , found]) => found.map(([, , role]) => role)),
    );
  expect(rolesOf('propbank')).toEqual(expect.arrayContaining(['ARG0', 'ARG1']));
  expect(rolesOf('framenet').length).toBeGreaterThan(0);
});

test("word pieces equal those of Hugging Face's tokenizers", () => expectPiecesToMatch(out));

test.each(NAMES)("%s has PyTorch's states and scores", (name) => expectScoresToMatch(out, name));

test('a second run trains nothing again, and gives the same bytes', async () => {
  const state = () =>
    NAMES.map((name) => [
      statSync(join(work, name, 'weights.bin')).mtimeMs,
      readFileSync(join(out, `${name}.safetensors`), 'base64'),
    ]);
  const before = state();
  await rebuild();
  expect(state()).toEqual(before);
});

test('training further at a rate of 0, with no labels and no text, changes no score', async () => {
  const [work, further] = ['further-work', 'further'].map((name) => join(scratch, name));
  const own = JSON.parse(readFileSync(plan, 'utf8'));
  own.start = out;
  own.sources.text = join(scratch, 'absent');
  const still = { encoder_rate: 0, head_rate: 0, propbank_passes: 1, framenet_passes: 1 };
  for (const name of NAMES) Object.assign(own.networks[name], still);
  writeFileSync(`${plan}.further`, JSON.stringify(own));
  await rebuild({ plan: `${plan}.further`, work, out: further });
  expect(readFileSync(join(work, 'model-labelled.jsonl'), 'utf8')).toContain('"ARG0"');
  cpSync(join(out, 'reference.json'), join(further, 'reference.json'));
  for (const name of NAMES) await expectScoresToMatch(further, name);
});

test("the Python half's own tests pass", async () => {
  expect(await python('-m', 'pytest', '-q', 'recipe/test')).toMatch(/^\d+ passed/m);
});
