import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { ERROR_CODES } from '../packages/core/src/errors.js';
import { MANUAL, proseOf, readPage, READMES } from './support/manual.js';
import { ROOT } from './support/workspace.js';

const captures = (text: string, pattern: RegExp) =>
  Array.from(text.matchAll(pattern), ([, captured]) => captured);

/** As GitHub makes them from headings. */
function anchorsOf(page: string) {
  return captures(proseOf(page), /^#+ (.*)$/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

function leadsSomewhere(page: string, link: string) {
  const [path, anchor] = decodeURI(link).split('#');
  const target = path === '' ? page : join(dirname(page), path);
  return existsSync(join(ROOT, target)) && (!anchor || anchorsOf(target).includes(anchor));
}

test.each([...MANUAL, ...READMES])('the relative links of %s lead somewhere', (page) => {
  const prose = proseOf(page).replace(/`[^`\n]*`/g, '');
  const links = captures(prose, /(?:\]\(|\b(?:src|href)=")([^\s")]+)/g);
  const relative = links.filter((link) => !/^\w+:/.test(link));
  expect(relative.filter((link) => !leadsSomewhere(page, link))).toEqual([]);
});

test("the page of errors lists exactly core's codes", () => {
  expect(captures(readPage('docs/errors.md'), /^- `([A-Z_]+)`:/gm)).toEqual(ERROR_CODES);
});
