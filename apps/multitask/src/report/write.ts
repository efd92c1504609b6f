import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { writeFile } from 'atomically';
import { drawFigures, FIGURES } from './figures/draw.js';
import { reportPage } from './html/page.js';
import type { Summary } from './summary.js';

/** Writes the page, its data and its figures, and returns the path of the page. */
export async function writeReport(folder: string, summary: Summary): Promise<string> {
  const drawings = await drawFigures(summary);
  for (const name of FIGURES) {
    const [path, svg] = [join(folder, `${name}.svg`), drawings[name]?.svg];
    // A figure of an earlier report must not pass for one of this.
    await (svg === undefined ? rm(path, { force: true }) : writeFile(path, svg));
  }
  await writeFile(join(folder, 'results.json'), `${JSON.stringify(summary, null, 2)}\n`);
  const page = join(folder, 'index.html');
  await writeFile(page, reportPage(summary, drawings));
  return page;
}
