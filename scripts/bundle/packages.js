import { join } from 'node:path';
import { ROOT } from '../workspace/layout.js';

/** The folder of the package that a specifier such as `@semrole/pipeline/node` names. */
export function packageFolder(specifier) {
  return join(ROOT, 'packages', specifier.split('/')[1]);
}
