import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { importRule } from './scripts/lint/import-rule.js';

const LIBRARY_ADVICE = 'Libraries throw coded errors and report progress by callback.';

export default defineConfig(
  { ignores: ['**/dist/', '**/generated/', '.cache/', 'reference/'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['**/*.ts'], extends: [typescript.configs.strict] },
  {
    name: 'source',
    files: ['**/*.ts'],
    ignores: ['**/test/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    name: 'layers',
    files: ['{packages,apps}/*/src/**'],
    plugins: { semrole: { rules: { imports: importRule } } },
    rules: { 'semrole/imports': 'error' },
  },
  {
    name: 'libraries',
    files: ['packages/*/src/**'],
    ignores: ['packages/cli/**'],
    rules: {
      'no-console': 'error',
      'no-restricted-properties': [
        'error',
        ...['exit', 'exitCode', 'stdout', 'stderr'].map((property) => ({
          object: 'process',
          property,
          message: LIBRARY_ADVICE,
        })),
      ],
    },
  },
  {
    name: 'AssemblyScript, where functions take decorators',
    files: ['packages/kernels/assembly/**'],
    languageOptions: { parserOptions: { allowInvalidAST: true } },
  },
);
