// Copies the declarations that the library's entries reach, and makes their imports of each other relative.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import ts from 'typescript';
import { readManifest, ROOT } from '../workspace/layout.js';
import { packageFolder } from './packages.js';

const ENTRIES = ['index', 'node'];
const OWN_IMPORT = /(?<=\b(?:from |import\(?\s*)['"])(?:\.|@semrole\/)[^'"]*/g;

function declarationOf(specifier, importer) {
  if (specifier.startsWith('.')) return join(dirname(importer), specifier.replace(/js$/, 'd.ts'));
  const folder = packageFolder(specifier);
  const subpath = ['.', ...specifier.split('/').slice(2)].join('/');
  return join(folder, readManifest(folder).exports[subpath].types);
}

export function writeTypes(out) {
  const copied = new Set();

  function write(text, source, target) {
    const rewritten = text.replace(OWN_IMPORT, (specifier) => {
      const path = relative(dirname(target), copy(declarationOf(specifier, source)));
      return `./${path.replaceAll(sep, '/').replace(/d\.ts$/, 'js')}`;
    });
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, rewritten);
  }

  function copy(source) {
    const [name, , ...rest] = relative(join(ROOT, 'packages'), source).split(sep);
    const target = join(out, name, ...rest);
    if (!copied.has(source)) {
      copied.add(source);
      write(readFileSync(source, 'utf8'), source, target);
    }
    return target;
  }

  for (const entry of ENTRIES) {
    const source = join(ROOT, `src/${entry}.ts`);
    const { outputText } = ts.transpileDeclaration(readFileSync(source, 'utf8'), {});
    write(outputText, source, join(out, `${entry}.d.ts`));
  }
}
