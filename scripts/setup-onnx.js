// Usage: setup-onnx.js [--cuda]
// Installs onnxruntime-node, which the workspace install leaves out: it unpacks to 300 MB.
import { mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE, readManifest, ROOT } from './workspace/layout.js';
import { runStep } from './workspace/run-step.js';
import { ensureInstalled } from './workspace/set-up.js';

const PACKAGE = 'onnxruntime-node';
const PREFIX = join(CACHE, 'onnx');

await ensureInstalled();
const version = readManifest(join(ROOT, 'packages/encoders')).devDependencies['onnxruntime-common'];
mkdirSync(PREFIX, { recursive: true });
writeFileSync(join(PREFIX, 'package.json'), '{}\n');
// The package's install script does nothing but download the libraries for CUDA.
const wantsCuda = process.argv.includes('--cuda');
if (wantsCuda) rmSync(join(PREFIX, 'node_modules'), { recursive: true, force: true });
const flags = ['--no-audit', '--no-fund', `--ignore-scripts=${!wantsCuda}`];
runStep(`fetching ${PACKAGE}`, ['npm', 'install', ...flags, `${PACKAGE}@${version}`], {
  cwd: PREFIX,
});

const link = join(ROOT, 'node_modules', PACKAGE);
rmSync(link, { recursive: true, force: true });
symlinkSync(join(PREFIX, 'node_modules', PACKAGE), link, 'junction');
console.error(`semrole: ${PACKAGE} is ready`);
