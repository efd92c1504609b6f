// The root package as its users get it: one tarball, installed in an empty project.
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, jest, test } from '@jest/globals';
import { buildSync } from 'esbuild';
import { readManifest } from '../scripts/workspace/layout.js';
import { describeInstalledCommands } from './support/installed-commands.js';
import { installedPackage } from './support/installed.js';
import { outputOf, ROOT, run } from './support/workspace.js';

jest.setTimeout(300_000);

const TEXT = 'Ada sold Bob a loom.';
const ROLES = 'seller: Ada\nbuyer: Bob\nthing sold: a loom\n';

/** Prints `ROLES`. It is valid as JavaScript, and has no `await` at its top level. */
const app = (options: string) => `
import { eventsOf, loadEnglish } from 'semrole';
loadEnglish({ model: 'english-fast', ${options} }).then((labeller) => {
  const [{ roles }] = labeller.labelText('${TEXT}').flatMap((sentence) => eventsOf(sentence));
  for (const { gloss, text } of roles) console.log(gloss + ': ' + text);
});`;

const own = installedPackage();
const { scratch, project, installed, inProject, written } = own;
const tool = (name: string) => join(ROOT, 'node_modules/.bin', name);
const node = (file: string, cwd = project) => outputOf([process.execPath, file], { cwd });

describeInstalledCommands(own);

test('passes publint', () =>
  outputOf([tool('publint'), 'run', '--strict', '--pack', 'false', installed], inProject));

test('gives both commands', async () => {
  const command = (name: string, ...parameters: string[]) =>
    outputOf([join(project, 'node_modules/.bin', name), ...parameters], inProject);
  const line = await command('semrole', 'label', TEXT, '--workers', '2');
  expect(JSON.parse(line).propositions[0].arguments[0]).toMatchObject({
    text: 'Ada',
    gloss: 'seller',
  });
  expect(await command('semrole', '--version')).toContain(readManifest(ROOT).version);
  expect(await command('semrole-multitask', '--help')).toContain('Usage: semrole-multitask');
});

test('gives the library, and threads and files under /node', async () => {
  const program = `${app('')}
import { Model, streamDocument } from 'semrole';
import { englishModelPath, LabellerPool, readModel } from 'semrole/node';
const model = englishModelPath('english-fast');
const pool = new LabellerPool({ model }, { workers: 1 });
const prose = [];
for await (const each of streamDocument(['Ada **sold** it.'], { format: 'markdown' })) prose.push(each);
const [{ record }] = await pool.label(prose);
await pool.close();
console.log(record.text, record.propositions[0].arguments[0].gloss, readModel(model) instanceof Model);`;
  expect(await node(written('plain.js', program))).toBe(`${ROLES}Ada sold it. seller true\n`);
});

describe.each([
  ['esm', 'mjs'],
  ['cjs', 'cjs'],
] as const)('an app that esbuild bundled as %s', (format, extension) => {
  const shipped = join(scratch, format);
  const file = `app.${extension}`;

  beforeAll(() => {
    const { warnings } = buildSync({
      entryPoints: [written('bundled.js', app('path: process.env.MODEL_FOLDER'))],
      outfile: join(project, 'out', file),
      bundle: true,
      platform: 'node',
      format,
    });
    expect(warnings).toEqual([]);
    cpSync(join(project, 'out', file), join(shipped, file));
  });

  test('finds the model while the package is installed', async () => {
    expect(await node(join('out', file))).toBe(ROLES);
  });

  test('asks for a path elsewhere, and takes one', async () => {
    const command = [process.execPath, file];
    expect((await run(command, { cwd: shipped })).stderr).toContain(
      'give it to loadEnglish as `path`',
    );
    const env = { MODEL_FOLDER: join(installed, 'dist/model') };
    expect(await outputOf(command, { cwd: shipped, env })).toBe(ROLES);
  });
});

test('Vite carries the models and the glosses into a site', async () => {
  written('page.js', app(''));
  const build = { rollupOptions: { input: 'page.js', output: { entryFileNames: 'page.js' } } };
  written('vite.config.js', `export default ${JSON.stringify({ base: './', build })};`);
  const { status, stderr } = await run([tool('vite'), 'build', '--logLevel', 'warn'], inProject);
  expect([status, stderr]).toEqual([0, expect.not.stringContaining('externalized')]);
  const visit = `
import { readFileSync } from 'node:fs';
globalThis.fetch = async (url) => new Response(readFileSync(new URL(url)));
await import('./dist/page.js');`;
  expect(await node(written('visit.js', visit))).toBe(ROLES);
});

test('a plain loop passes strict TypeScript, and a mistake does not', async () => {
  written(
    'loop.ts',
    `
import { eventsOf, loadEnglish, type Proposition, type Sentence } from 'semrole';
const labeller = await loadEnglish({ path: 'model' });
for (const sentence of labeller.labelText('${TEXT}', { offsets: 'bytes' })) {
  if (sentence.error) continue;
  for (const proposition of sentence.propositions) {
    console.log(proposition.frame.length, proposition.predicate.lemma.length, proposition.confidence + 1);
    for (const { text, start, end, confidence } of proposition.arguments) {
      console.log(text.toUpperCase(), end - start, confidence.toFixed(2));
    }
  }
  for (const { roles } of eventsOf(sentence)) console.log(roles[0].text.length);
}

// As programs were written before results had a type of their own.
const sentences: Sentence[] = labeller.labelText('${TEXT}');
const [{ error, propositions = [] }] = labeller.labelRecords(sentences);
const given: Proposition[] = propositions;
console.log(error?.code, given, propositions[0]?.arguments?.[0].text ?? '');

// @ts-expect-error A sentence that failed has no propositions.
console.log(labeller.labelRecord({ text: '' }).propositions.length);
// @ts-expect-error The option is kBest.
labeller.labelText('', { kbest: 3 });`,
  );
  written(
    'files.ts',
    `
import { eventsFrom, trainModel } from 'semrole/node';
await trainModel({ train: [] }, { init: 'english' });
for await (const event of eventsFrom(['contracts/'], { lemma: ['pay'] })) {
  console.log(event.factuality?.length, event.roles[0].participants[0].name.length);
}
// @ts-expect-error The option is minConfidence.
eventsFrom('contracts/', { confidence: 1 });`,
  );
  const tsc = (...flags: string[]) =>
    outputOf([tool('tsc'), '--noEmit', '--strict', '--target', 'es2022', ...flags], inProject);
  expect(await tsc('--module', 'esnext', '--moduleResolution', 'bundler', 'loop.ts')).toBe('');
  const nodeTypes = ['--types', 'node', '--typeRoots', join(ROOT, 'node_modules/@types')];
  expect(await tsc('--module', 'nodenext', ...nodeTypes, 'loop.ts', 'files.ts')).toBe('');
});

test('owns up to the licences of its data, and has the text of each bundled dependency', () => {
  expect(readManifest(installed).license).toBe('MIT AND CC-BY-SA-4.0 AND CC-BY-3.0');
  expect(readdirSync(join(installed, 'dist/model'))).toContain('NOTICE.md');
  const notices = readFileSync(join(installed, 'dist/LICENCES.txt'), 'utf8').split(
    /^(?=== \S+ \d)/m,
  );
  expect(notices.find((notice) => notice.startsWith('== saxes'))).toContain('The ISC License');
  expect(notices.filter((notice) => notice.length < 400)).toEqual([]);
});
