// Usage: python.js ARGUMENTS...
// Runs Python with the packages of the recipe and of the Python client's checks, which it installs the
// first time. SEMROLE_TORCH_PYTHON names an interpreter that has them already.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE, ROOT } from './workspace/layout.js';
import { runStep } from './workspace/run-step.js';

const PREFIX = join(CACHE, 'python');
const PYTHON = join(PREFIX, 'bin/python');
const REQUIREMENTS = ['recipe/requirements.txt', 'clients/python/tests/requirements.txt'];
/** PyPI does not have it, so the tests that need it are skipped where conda is not used. */
const SPACY_MODEL = 'spacy-model-en_core_web_sm';
const STAMP = join(PREFIX, 'requirements.txt');

const runs = (program, ...args) => spawnSync(program, args).status === 0;

/** PyPI's torch brings gigabytes of CUDA, so without a GPU conda-forge's is taken if it can be. */
function install() {
  const wanted = REQUIREMENTS.map((file) => readFileSync(join(ROOT, file), 'utf8')).join('');
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === wanted) return PYTHON;
  rmSync(PREFIX, { recursive: true, force: true });
  if (!runs('nvidia-smi') && runs('micromamba', '--version')) {
    const packages = wanted
      .replace(/^torch/m, 'pytorch-cpu')
      .trim()
      .split('\n');
    const create = ['micromamba', 'create', '-y', '-p', PREFIX, '-c', 'conda-forge', 'python=3.12'];
    runStep('installing PyTorch and spaCy', [...create, ...packages, SPACY_MODEL]);
  } else {
    runStep('making a Python environment', ['python3', '-m', 'venv', PREFIX]);
    const files = REQUIREMENTS.flatMap((file) => ['-r', file]);
    runStep('installing PyTorch and spaCy', [PYTHON, '-m', 'pip', 'install', ...files]);
  }
  writeFileSync(STAMP, wanted);
  return PYTHON;
}

const python = process.env.SEMROLE_TORCH_PYTHON ?? install();
process.exitCode = spawnSync(python, process.argv.slice(2), { stdio: 'inherit' }).status ?? 1;
