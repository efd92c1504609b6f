import { spanContains } from '@semrole/core';
import { kindSet } from './kinds.js';
import type { Site } from './site.js';

const CLAUSES = kindSet('open clause', 'closed clause');
const SMALL_SUBJECTS = kindSet('object', 'open clause', 'other');

/**
 * An object and what is said of it, as one argument.
 *
 *     The hat *makes* him look tall
 *                     ╰───────────╯
 */
export function smallClause(site: Site): void {
  const after = site.dependents(site.head).filter((child) => child > site.head);
  after.slice(1).forEach((clause, index) => {
    const subject = after[index];
    if (!CLAUSES.has(site.kinds[clause]) || !SMALL_SUBJECTS.has(site.kinds[subject])) return;
    site.propose(
      [site.tree.extent(subject)[0], site.tree.extent(clause)[1]],
      clause,
      'small-clause',
    );
  });
}

/**
 * A phrase that was moved and left a part behind.
 *
 *     Which inn did you *stay* at
 *     ╰───────╯                ╰╯
 */
export function brokenPhrase(site: Site): void {
  const { head, tree } = site;
  for (const child of site.dependents(head)) {
    if (!spanContains(tree.extent(child), head)) continue;
    let [start, end] = [child, child + 1];
    for (const part of site.dependents(child)) {
      const extent = tree.extent(part);
      if (Math.sign(part - head) !== Math.sign(child - head)) site.proposeSubtree(part, 'stranded');
      else if (!spanContains(extent, head))
        [start, end] = [Math.min(start, extent[0]), Math.max(end, extent[1])];
    }
    site.propose([start, end], child, 'fronted');
  }
}

const HOSTS = kindSet('open clause', 'adverb', 'object', 'oblique', 'subject', 'noun complement');
const NESTED = kindSet('oblique', 'adverbial clause', 'noun complement', 'relative clause');

/**
 * The last phrase inside a dependent, and the rest of that dependent. Trees and role annotation
 * often disagree on where such a phrase attaches, and parsers often get it wrong.
 *
 *     I will *get* back to you
 *                  ╰──╯ ╰────╯
 */
export function nestedPhrase(site: Site): void {
  const { head, tree } = site;
  for (const host of site.dependentsOfKind(head, HOSTS)) {
    const nested = site.dependentsOfKind(host, NESTED).at(-1);
    if (host < head || nested === undefined || nested < host) continue;
    if (site.kinds[host] === 'open clause' && site.tokens[host].xpos?.startsWith('V')) continue;
    site.proposeSubtree(nested, 'nested');
    site.propose([tree.extent(host)[0], tree.extent(nested)[0]], host, 'host');
  }
}

/**
 * The next phrase without its preposition, which may count as part of the verb.
 *
 *     Please *look* after the goats
 *                         ╰───────╯
 */
export function barePhrase(site: Site): void {
  for (const child of site.dependents(site.head)) {
    const [start, end] = site.tree.extent(child);
    const isNext = child > site.head && start <= site.span[1];
    if (isNext && start < child && site.kinds[start] === 'preposition')
      site.propose([start + 1, end], child, 'bare');
  }
}
