// Usage: run-typescript.js FOLDER [ARGUMENTS...]
// Bundles FOLDER/main.ts against the built packages, and runs it.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { handOver } from './workspace/hand-over.js';
import { findWorkers, readManifest, ROOT, workspaceFolders } from './workspace/layout.js';
import { ensureBuilt } from './workspace/set-up.js';

const [name, ...args] = process.argv.slice(2);
const program = join(ROOT, name);

/** Leaves the packages where they were built, beside their workers and data. */
const builtPackages = {
  name: 'built packages',
  setup(bundler) {
    for (const folder of workspaceFolders()) {
      const { resolve } = createRequire(join(folder, 'package.json'));
      const filter = new RegExp(`^${readManifest(folder).name}(/|$)`);
      bundler.onResolve({ filter }, ({ path }) => ({
        path: pathToFileURL(resolve(path)).href,
        external: true,
      }));
    }
  },
};

await ensureBuilt();
const { build } = await import('esbuild');
await build({
  entryPoints: ['main.ts', ...findWorkers(program)].map((file) => join(program, file)),
  entryNames: '[name]',
  outdir: join(program, 'dist'),
  bundle: true,
  format: 'esm',
  platform: 'node',
  packages: 'external',
  plugins: [builtPackages],
});
await handOver(join(program, 'dist/main.js'), args);
