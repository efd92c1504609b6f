// Usage: python.js ARGUMENTS...
// Runs Python with the recipe's packages, which it installs the first time. SEMROLE_TORCH_PYTHON names
// an interpreter that has them already.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE, ROOT } from './workspace/layout.js';
import { runStep } from './workspace/run-step.js';

const PREFIX = join(CACHE, 'python');
const PYTHON = join(PREFIX, 'bin/python');
const REQUIREMENTS = join(ROOT, 'recipe/requirements.txt');
const STAMP = join(PREFIX, 'requirements.txt');

const runs = (program, ...args) => spawnSync(program, args).status === 0;

/** PyPI's torch brings gigabytes of CUDA, so without a GPU conda-forge's is taken if it can be. */
function install() {
  const wanted = readFileSync(REQUIREMENTS, 'utf8');
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === wanted) return PYTHON;
  rmSync(PREFIX, { recursive: true, force: true });
  if (!runs('nvidia-smi') && runs('micromamba', '--version')) {
    const packages = wanted
      .replace(/^torch/m, 'pytorch-cpu')
      .trim()
      .split('\n');
    const create = ['micromamba', 'create', '-y', '-p', PREFIX, '-c', 'conda-forge', 'python=3.12'];
    runStep('installing PyTorch', [...create, ...packages]);
  } else {
    runStep('making a Python environment', ['python3', '-m', 'venv', PREFIX]);
    runStep('installing PyTorch', [PYTHON, '-m', 'pip', 'install', '-r', REQUIREMENTS]);
  }
  writeFileSync(STAMP, wanted);
  return PYTHON;
}

const python = process.env.SEMROLE_TORCH_PYTHON ?? install();
process.exitCode = spawnSync(python, process.argv.slice(2), { stdio: 'inherit' }).status ?? 1;
