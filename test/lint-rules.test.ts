import { execFileSync } from 'node:child_process';
import { beforeAll, expect, test } from '@jest/globals';

const CASES: [file: string, code: string, faults: string[]][] = [
  ['packages/poe/src/a.ts', "import '@semrole/core';", []],
  ['packages/poe/src/a.ts', "import '@semrole/kernels';", ['wrongLayer']],
  ['packages/core/src/a.ts', "export * from '@semrole/poe';", ['wrongLayer']],
  ['packages/core/src/a.ts', "await import('@semrole/poe');", ['wrongLayer']],
  ['packages/core/src/a.ts', "export type A = import('@semrole/poe').A;", ['wrongLayer']],
  ['packages/unlisted/src/a.ts', "import '@semrole/core';", ['wrongLayer']],
  ['packages/training/src/a.ts', "import '@semrole/scoring';", []],
  ['packages/pipeline/src/a.ts', "import '@semrole/render';", ['wrongLayer']],
  ['packages/model-en/src/a.ts', "import '@semrole/core';", ['wrongLayer']],
  ['packages/poe/src/a.ts', "import '../../kernels/src/index.js';", ['outsidePackage']],
  ['packages/poe/test/a.test.ts', "import '@semrole/render'; import 'node:fs';", []],
  ['packages/pipeline/src/a.ts', "import 'node:fs';", ['needsNode']],
  ['packages/pipeline/src/a.ts', "import 'fs';", ['needsNode']],
  ['packages/pipeline/src/a.ts', "import './node/index.js';", ['needsNode']],
  ['packages/pipeline/src/a.ts', "import '@semrole/kernels/tfjs';", ['needsNode']],
  ['packages/pipeline/src/node/a.ts', "import 'node:fs'; import '@semrole/kernels/tfjs';", []],
  ['apps/playground/src/a.ts', "import '@semrole/pipeline/node';", ['needsNode']],
  ['packages/cli/src/a.ts', "import '@semrole/datasets'; console.log(); process.exit();", []],
  ['packages/datasets/src/a.ts', 'console.log();', ['no-console']],
  ['packages/datasets/src/a.ts', 'process.exit();', ['no-restricted-properties']],
  ['packages/core/src/a.ts', 'export function one() { return 1; }', ['missingReturnType']],
  ['packages/core/test/a.test.ts', 'export function one() { return 1; }', []],
];

// ESLint imports its configuration in a way that jest's module loader does not support.
const LINT_CASES = `
  import { ESLint } from 'eslint';
  const eslint = new ESLint();
  const found = [];
  for (const [filePath, code] of JSON.parse(process.argv[1])) {
    const [{ messages }] = await eslint.lintText(code, { filePath });
    found.push(messages.map(({ ruleId, messageId }) => ruleId.includes('/') ? messageId : ruleId));
  }
  console.log(JSON.stringify(found));`;

let found: string[][];

beforeAll(() => {
  const parameters = ['--input-type=module', '--eval', LINT_CASES, JSON.stringify(CASES)];
  found = JSON.parse(execFileSync(process.execPath, parameters, { encoding: 'utf8' }));
});

test.each(CASES.map((row, index) => [...row, index] as const))(
  '%s: %s gives %j',
  (_file, _code, faults, index) => expect(found[index]).toEqual(faults),
);
