import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { workspaceFolders } from '../../scripts/workspace/layout.js';
import { ROOT } from './workspace.js';

const FENCED = /^( *)```(\w*)\n(.*?)^\1```$/gms;

const existing = (pages: string[]) => pages.filter((page) => existsSync(join(ROOT, page)));

/** The root README and the pages under docs/, as paths from the root. */
export const MANUAL = existing([
  'README.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
]);

export const READMES = existing([
  'bench/README.md',
  ...workspaceFolders().map((folder: string) => relative(ROOT, join(folder, 'README.md'))),
]);

export const readPage = (page: string) => readFileSync(join(ROOT, page), 'utf8');

export const proseOf = (page: string) => readPage(page).replace(FENCED, '');

export function blocksOf(page: string) {
  return Array.from(readPage(page).matchAll(FENCED), ([, , language, code]) => ({
    language,
    code,
  }));
}

const cellsOf = (line: string) =>
  line
    .split('|')
    .slice(1, -1)
    .map((cell) => cell.trim());

/** The commands of a page that write a CSV file, each with the table that the page shows of it. */
export function shownTables(page: string) {
  const shown = /^```sh\n(.* -o (\S+\.csv))\n```\n\n(?:[^|`\n].*\n+)*((?:\|.*\n)+)/gm;
  return Array.from(readPage(page).matchAll(shown), ([, command, file, table]) => {
    const [header, , ...rows] = table.trim().split('\n').map(cellsOf);
    const cells = rows.map((row) => Object.fromEntries(header.map((name, at) => [name, row[at]])));
    return { command, file, rows: cells };
  });
}
