// Usage: test.js quick|slow [JEST PARAMETERS...]
import { spawnSync } from 'node:child_process';
import { ROOT } from './workspace/layout.js';
import { toolEnvironment } from './workspace/run-step.js';
import { ensureBuilt } from './workspace/set-up.js';

const JEST = ['--experimental-vm-modules', '--no-warnings', 'node_modules/jest/bin/jest.js'];
const SUITES = {
  quick: '--testPathIgnorePatterns=\\.slow\\.test\\.ts$',
  slow: '--testMatch=**/test/**/*.slow.test.ts',
};

const [suite, ...parameters] = process.argv.slice(2);
await ensureBuilt();
const { status } = spawnSync(process.execPath, [...JEST, ...parameters, SUITES[suite]], {
  cwd: ROOT,
  env: toolEnvironment(),
  stdio: 'inherit',
});
process.exitCode = status ?? 1;
