// Writes the static site to dist/. Every address in it is relative, so any folder can hold it.
import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { englishModelPath } from '@semrole/model-en';
import { STYLESHEET } from '@semrole/render';
import { build } from 'esbuild';

const APP = dirname(fileURLToPath(import.meta.url));
const SITE = join(APP, 'dist');
const MODELS = dirname(englishModelPath());

function describeFile(name) {
  const content = readFileSync(join(MODELS, name));
  const version = createHash('sha256').update(content).digest('hex').slice(0, 16);
  return [name, { version, bytes: content.length }];
}

const SHARED = {
  absWorkingDir: APP,
  outdir: join(SITE, 'scripts'),
  bundle: true,
  minify: true,
  define: {
    MODEL_FILES: JSON.stringify(Object.fromEntries(readdirSync(MODELS).map(describeFile))),
  },
};

rmSync(SITE, { recursive: true, force: true });
cpSync(join(APP, 'public'), SITE, { recursive: true });
writeFileSync(join(SITE, 'sentences.css'), STYLESHEET);
// The worker looks for the model at ../model, as it does in the model's own package.
cpSync(MODELS, join(SITE, 'model'), { recursive: true });
// Split, so that the parsers of Markdown and HTML are fetched only when such a file is opened.
await build({
  ...SHARED,
  entryPoints: ['src/worker/label-worker.ts'],
  format: 'esm',
  splitting: true,
});
// A plain script runs even from a file: address, where it can then say that it needs a server.
await build({ ...SHARED, entryPoints: ['src/main.ts'], format: 'iife' });
