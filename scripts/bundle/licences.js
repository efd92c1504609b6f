import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readManifest, ROOT } from '../workspace/layout.js';

/** The licences of dependencies whose own packages leave theirs out. */
const SUPPLIED = join(ROOT, 'scripts/bundle/licences');

function licenceFiles(folder, name) {
  const own = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  if (own.length > 0) return own.map((file) => join(folder, file));
  const supplied = join(SUPPLIED, `${name.replace('/', '-')}.txt`);
  if (existsSync(supplied)) return [supplied];
  throw new Error(`${name} ships no licence text; put its licence in ${supplied}`);
}

/** The licences of the dependencies among the bundled files, which must travel with their code. */
export function collectLicences(inputs) {
  const folders = inputs.flatMap(
    (input) => input.replace(/^\(disabled\):/, '').match(/^.*node_modules\/(?:@.+?\/)?[^/]+/) ?? [],
  );
  const notices = [...new Set(folders)].sort().map((path) => {
    const folder = join(ROOT, path);
    const { name, version, license } = readManifest(folder);
    const texts = licenceFiles(folder, name).map((file) => readFileSync(file, 'utf8'));
    return [`== ${name} ${version} (${license}) ==`, ...texts].join('\n\n');
  });
  return notices.join('\n\n');
}
