import { SemroleError } from '@semrole/core';
import type { Row } from './rows.js';

/** ID FORM LEMMA GPOS PPOS SPLIT_FORM SPLIT_LEMMA PPOSS HEAD DEPREL PRED ARG... */
export function isConll2008(cells: readonly string[]): boolean {
  const [head, relation, roleset] = cells.slice(8);
  return roleset !== undefined && /^\d+$/.test(head) && /^[A-Za-z]/.test(relation);
}

/** The format is not read, and would pass for CoNLL-U or CoNLL-2009 with a fault in each sentence. */
export function refuseConll2008(rows: readonly Row[], file?: string): void {
  if (!rows.every(({ cells }) => isConll2008(cells))) return;
  throw new SemroleError(
    'UNKNOWN_FORMAT',
    'the file is in the CoNLL-2008 format, which semrole does not read',
    "use CoNLL-2009's English files, which hold the same sentences and roles",
    { file, line: rows[0].line },
  );
}
