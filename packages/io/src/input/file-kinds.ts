import { SemroleError } from '@semrole/core';
import { isArchive } from '@semrole/corpus-readers/node';
import { formatOfName } from '@semrole/corpus-readers/writers';
import { formatOfDocument } from '@semrole/documents';

/** Plain text by another name. A name such as `README` or `Minutes 12.03` has no ending at all. */
const PLAIN_TEXT =
  /^[^.]*$|\.(rst|adoc|asciidoc|org|log|asc|me|[^.]*[^a-z\d.][^.]*|\d+)$|^(readme|licen[cs]e|copying)\./;

/** Documents for which there is no reader. */
const FOREIGN_DOCUMENT = /\.(doc|dot|rtf|od[tsp]|pptx?|xls|ods|msg|pst|epub|pages|wpd|mht(ml)?)$/;

/** Programs and their settings, which are text but not prose. */
const CODE = new RegExp(
  [
    /\.([cm]?[jt]sx?|py|ipynb|r|rb|go|rs|java|kt|scala|swift|[ch](pp)?|cc|cs|php|pl|lua|sql)$/,
    /\.(sh|bash|bat|cmd|ps1|s?css|less|map|svg|xs[dl]t?|dtd|xml|ya?ml|toml|ini|cfg|conf|lock)$/,
    /^(makefile|dockerfile|gemfile|procfile|(package(-lock)?|[jt]sconfig.*|composer)\.json)$/,
    /^~\$/,
  ]
    .map(({ source }) => source)
    .join('|'),
);

/**
 * What a file in a folder is taken for, by its name:
 * - `readable`: a kind that has a reader;
 * - `foreign`: a document that has none, so its text is missed;
 * - `code`: nothing that anyone wants labelled;
 * - `unknown`: a picture or the like, unless its bytes turn out to be text.
 */
export type FileKind = 'readable' | 'foreign' | 'code' | 'unknown';

export function kindOfName(path: string): FileKind {
  const name = path.toLowerCase().replace(/^.*[/\\]|\.gz$/gs, '');
  if (CODE.test(name)) return 'code';
  if (formatOfDocument(name) ?? formatOfName(name) ?? isArchive(path)) return 'readable';
  if (FOREIGN_DOCUMENT.test(name)) return 'foreign';
  return PLAIN_TEXT.test(name) ? 'readable' : 'unknown';
}

function refuse(problem: string, remedy: string): never {
  throw new SemroleError('UNKNOWN_FORMAT', problem, remedy);
}

/** Whether a file of a folder has sentences to read, now that its start is seen. If they would be missed, it throws. */
export function holdsProse(path: string, start: string): boolean {
  const kind = kindOfName(path);
  if (kind === 'foreign')
    refuse('this kind of document cannot be read', 'save it as PDF, .docx, .xlsx or text');
  if (isArchive(path)) refuse('it is an archive inside an archive', 'unpack the outer one');
  const named = formatOfDocument(path) ?? formatOfName(path);
  if (named !== undefined)
    return named !== 'framenet' || /<(fullTextAnnotation|lexUnit)/.test(start);
  const isText = start !== '' && !/\0|^#!/.test(start);
  if (kind === 'readable') return isText || /^(%PDF|PK)/.test(start);
  if (!isText || start.includes('\ufffd')) return false;
  return refuse(
    'it holds text, but its ending is unknown',
    'give the file itself as an input, or rename it',
  );
}
