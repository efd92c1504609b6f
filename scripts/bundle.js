// Usage: bundle.js [--commands-only | --library-only] [--out FOLDER]
// Bundles the commands and the library into dist/, so that the root package installs without the
// workspace. Code goes one level below its data, as it is in each package.
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { collectLicences } from './bundle/licences.js';
import { readManifest, ROOT } from './workspace/layout.js';
import { ensureBuilt } from './workspace/set-up.js';

const DATA_FOLDERS = ['packages/model-en/model', 'apps/multitask/experiments'];

const { values } = parseArgs({
  options: {
    'commands-only': { type: 'boolean' },
    'library-only': { type: 'boolean' },
    out: { type: 'string', default: join(ROOT, 'dist') },
  },
});
const out = resolve(values.out);
const writtenFolders = [
  'bin',
  'lib',
  'browser',
  'types',
  ...DATA_FOLDERS.map((each) => basename(each)),
];

await ensureBuilt();
// These need what set-up has just installed.
const { bundleCommands, bundleLibrary } = await import('./bundle/code.js');
mkdirSync(out, { recursive: true });
for (const folder of writtenFolders) rmSync(join(out, folder), { recursive: true, force: true });

const inputs = values['library-only'] ? [] : await bundleCommands(out);
if (!values['commands-only']) {
  inputs.push(...(await bundleLibrary(out)));
  const { writeTypes } = await import('./bundle/types.js');
  writeTypes(join(out, 'types'));
}
for (const folder of DATA_FOLDERS) {
  cpSync(join(ROOT, folder), join(out, basename(folder)), { recursive: true });
}
const { version } = readManifest(ROOT);
writeFileSync(join(out, 'package.json'), JSON.stringify({ type: 'module', version }));
writeFileSync(join(out, 'LICENCES.txt'), collectLicences(inputs));
