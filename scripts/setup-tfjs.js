// Builds tfjs-node's native part, which the workspace install leaves out: its own install script
// downloads libtensorflow, and hangs where there is no network.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { ROOT } from './workspace/layout.js';
import { fail, runStep, toolEnvironment } from './workspace/run-step.js';
import { ensureInstalled } from './workspace/set-up.js';

const USAGE = 'usage: npm run setup:tfjs -- [--conda | --download | --libtensorflow FOLDER]';
const DOWNLOAD_TIMEOUT_MS = 10 * 60_000;
/** Later versions build, but do not load. */
const CONDA_PACKAGE = 'libtensorflow=2.8.0=cpu*';
const CONDA_PREFIX = join(homedir(), '.cache/semrole/libtensorflow');

function readOptions() {
  const flag = { type: 'boolean' };
  try {
    const options = { conda: flag, download: flag, libtensorflow: { type: 'string' } };
    return parseArgs({ options }).values;
  } catch (error) {
    fail(`${error.message}; ${USAGE}`);
  }
}

const succeeds = (command, ...parameters) => spawnSync(command, parameters).status === 0;
const hasLibtensorflow = (prefix) => existsSync(join(prefix, 'include/tensorflow/c/c_api.h'));

function installFromConda() {
  if (!hasLibtensorflow(CONDA_PREFIX)) {
    const flags = ['--yes', '--quiet', '--override-channels', '--channel', 'conda-forge'];
    runStep(
      'fetching libtensorflow from conda-forge',
      ['micromamba', 'create', ...flags, '--prefix', CONDA_PREFIX, CONDA_PACKAGE],
      { remedy: `this way needs micromamba; ${USAGE}` },
    );
  }
  return CONDA_PREFIX;
}

function buildAgainst(prefix, tfjsNode) {
  if (!hasLibtensorflow(prefix)) {
    fail(`${prefix} has no libtensorflow; name the folder that holds its include and lib folders`);
  }
  const links = join(tfjsNode, 'deps');
  rmSync(links, { recursive: true, force: true });
  mkdirSync(links);
  for (const part of ['include', 'lib']) symlinkSync(join(prefix, part), join(links, part));

  const flags = ['--module_name=tfjs_binding', '--napi_build_version=8'];
  flags.push(`--module_path="${join(tfjsNode, 'lib/napi-v8')}"`);
  // Without this, node-gyp downloads headers that most installations of Node already have.
  const nodeFolder = resolve(process.execPath, '../..');
  if (existsSync(join(nodeFolder, 'include/node/node.h'))) flags.push(`--nodedir="${nodeFolder}"`);
  const rebuild = `node-gyp rebuild --jobs max --loglevel error ${flags.join(' ')}`;
  runStep('compiling tfjs-node', ['npm', 'exec', '--offline', '--call', rebuild], {
    cwd: tfjsNode,
    remedy: 'it needs Python, make and a C++ compiler',
  });
}

function runOwnInstaller(tfjsNode) {
  runStep("running tfjs-node's installer", [process.execPath, 'scripts/install.js'], {
    cwd: tfjsNode,
    env: toolEnvironment(join(tfjsNode, 'node_modules/.bin')),
    timeout: DOWNLOAD_TIMEOUT_MS,
    remedy: `try another source of libtensorflow; ${USAGE}`,
  });
}

const { conda, download, libtensorflow } = readOptions();
await ensureInstalled();
const tfjsNode = realpathSync(join(ROOT, 'packages/kernels/node_modules/@tensorflow/tfjs-node'));
const load = [process.execPath, '--eval', 'require(process.argv[1])', tfjsNode];

if (libtensorflow) buildAgainst(resolve(process.env.INIT_CWD ?? '.', libtensorflow), tfjsNode);
else if (download) runOwnInstaller(tfjsNode);
else if (!succeeds(...load)) {
  const useConda = conda || succeeds('micromamba', '--version');
  if (useConda) buildAgainst(installFromConda(), tfjsNode);
  else runOwnInstaller(tfjsNode);
}
runStep('loading tfjs-node', load, { env: { ...process.env, TF_CPP_MIN_LOG_LEVEL: '2' } });
console.error('semrole: tfjs-node is ready');
