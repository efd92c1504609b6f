import { baseRole, SemroleError, type FrameLexicon, type Sentence } from '@semrole/core';
import { groupBy } from '../collections.js';
import { propositionsOf } from './corpus.js';

/**
 * Refuses roles such as "Food" and "food", which would be learnt and scored as two. FrameNet has such
 * pairs, so they pass where the lexicon or the model has both.
 */
export function checkRoleNames(
  sentences: readonly Sentence[],
  { lexicon, roles = [] }: { lexicon?: FrameLexicon; roles?: readonly string[] },
): void {
  const used = propositionsOf(sentences).flatMap((each) =>
    (each.arguments ?? []).map(({ role }) => baseRole(role)),
  );
  const listed = lexicon?.frames.flatMap((frame) => frame.roles.map(({ name }) => name)) ?? [];
  const known = new Set([...roles, ...listed]);
  for (const names of groupBy([...new Set([...used, ...roles])], (name) =>
    name.toLowerCase(),
  ).values()) {
    const own = names.find((name) => !known.has(name));
    const other = names.find((name) => name !== own);
    if (own === undefined || other === undefined) continue;
    const whose = roles.includes(other) ? "the model's " : '';
    const problem = `the role "${own}" and ${whose}"${other}" differ only in letter case`;
    throw new SemroleError('BAD_RECORD', problem, 'spell each role in one way throughout');
  }
}
