// Bundles both commands into dist/, so that the root package installs without the workspace.
// Code goes in dist/bin, one level below its data, as it is in each package.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { COMMANDS, findWorkers, readManifest, ROOT, workspaceFolders } from './workspace/layout.js';
import { ensureBuilt } from './workspace/set-up.js';

const DIST = join(ROOT, 'dist');
const BROWSER_APP = join(ROOT, 'apps/playground');
const DATA_FOLDERS = ['packages/model-en/model', 'apps/multitask/experiments'];
/** Native add-ons that are loaded only if the user has them. vega looks for canvas. */
const OPTIONAL_ADD_ONS = ['@tensorflow/tfjs-node', 'canvas'];
/** Bundled CommonJS dependencies still require Node's own modules. */
const DEFINE_REQUIRE =
  "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);";

function workerEntries() {
  return workspaceFolders()
    .filter((folder) => folder !== BROWSER_APP)
    .flatMap((folder) =>
      findWorkers(join(folder, 'src')).map((file) => ({
        in: join(folder, 'dist', file.replace(/\.ts$/, '.js')),
        out: basename(file, '.ts'),
      })),
    );
}

/** The licences of the dependencies that were bundled, which must travel with their code. */
function collectLicences(inputs) {
  const folders = inputs.flatMap((input) => input.match(/^.*node_modules\/(?:@.+?\/)?[^/]+/) ?? []);
  const notices = [...new Set(folders)].sort().map((path) => {
    const folder = join(ROOT, path);
    const { name, version, license } = readManifest(folder);
    const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
    const texts = files.map((file) => readFileSync(join(folder, file), 'utf8'));
    return [`== ${name} ${version} (${license}) ==`, ...texts].join('\n\n');
  });
  return notices.join('\n\n');
}

await ensureBuilt();
const { build } = await import('esbuild');
rmSync(DIST, { recursive: true, force: true });
const { metafile } = await build({
  absWorkingDir: ROOT,
  entryPoints: [
    ...Object.entries(COMMANDS).map(([name, program]) => ({ in: program, out: name })),
    ...workerEntries(),
  ],
  outdir: join(DIST, 'bin'),
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  // The root's own dependencies are those that cannot be bundled, since they load their own files.
  external: [...OPTIONAL_ADD_ONS, ...Object.keys(readManifest(ROOT).dependencies)],
  banner: { js: DEFINE_REQUIRE },
  metafile: true,
});

for (const folder of DATA_FOLDERS) {
  cpSync(join(ROOT, folder), join(DIST, basename(folder)), { recursive: true });
}
const { version } = readManifest(ROOT);
writeFileSync(join(DIST, 'package.json'), JSON.stringify({ type: 'module', version }));
writeFileSync(join(DIST, 'LICENCES.txt'), collectLicences(Object.keys(metafile.inputs)));
