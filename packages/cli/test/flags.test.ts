import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { SemroleError } from '@semrole/core';
import { PUBLISHED } from '../../../test/support/workspace.js';
import { withFlags } from '../src/terminal/flags.js';

test("a library's option becomes the command's flag, in the remedy alone", () => {
  const error = new SemroleError(
    'BAD_OPTION',
    'the word "`rate`" is odd',
    'give their `trees`, or a `parser`',
  );
  expect(withFlags(error).message).toBe(
    'the word "`rate`" is odd; give their trees with --trees, or a parser with --syntax',
  );
});

test("no library names a flag, but in the command's reports and in advice on npm", () => {
  const lines = PUBLISHED.filter(({ name }) => !/cli|multitask|render|server/.test(name)).flatMap(
    ({ folder }) =>
      readdirSync(join(folder, 'src'), { recursive: true, encoding: 'utf8' })
        .filter((file) => file.endsWith('.ts') && !file.startsWith('reports'))
        .flatMap((file) => readFileSync(join(folder, 'src', file), 'utf8').split('\n')),
  );
  expect(lines.length).toBeGreaterThan(1000);
  const flag = /^(?!\s*\/\/).*['`].*[ (]--(?!this\.|ignore-scripts|global)[a-z]{3}/;
  expect(lines.filter((line) => flag.test(line))).toEqual([]);
});
