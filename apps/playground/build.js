// Writes the static site to dist/. Every address in it is relative, so any folder can hold it.
import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ENGLISH_MODEL_PATH } from '@semrole/model-en';
import { STYLESHEET } from '@semrole/render';
import { build } from 'esbuild';

const APP = dirname(fileURLToPath(import.meta.url));
const SITE = join(APP, 'dist');
const SHARED = { absWorkingDir: APP, outdir: join(SITE, 'scripts'), bundle: true, minify: true };

rmSync(SITE, { recursive: true, force: true });
cpSync(join(APP, 'public'), SITE, { recursive: true });
writeFileSync(join(SITE, 'sentences.css'), STYLESHEET);
// The worker looks for the model at ../model, as it does in the model's own package.
cpSync(dirname(ENGLISH_MODEL_PATH), join(SITE, 'model'), { recursive: true });
await build({ ...SHARED, entryPoints: ['src/label-worker.ts'], format: 'esm' });
// A plain script runs even from a file: address, where it can then say that it needs a server.
await build({ ...SHARED, entryPoints: ['src/main.ts'], format: 'iife' });
