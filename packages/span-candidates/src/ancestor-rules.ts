import { CLAUSE_PARTS, kindSet } from './kinds.js';
import { proposePhrases, proposeRemainder } from './phrases.js';
import type { Site } from './site.js';

/** What may stand at the edge of a noun's subtree without belonging to the argument. */
export const NOUN_EDGES = kindSet(
  'preposition',
  'subordinator',
  'adverb',
  'oblique',
  'adverbial clause',
  'conjunct',
  'apposition',
  'relative clause',
);
const COMPLEMENT_EDGES = kindSet(...NOUN_EDGES, ...CLAUSE_PARTS, 'closed clause', 'aside');
const MODIFIED_EDGES = kindSet(...NOUN_EDGES, 'aside', 'determiner', 'noun complement', 'modifier');
const NONE = kindSet();

/**
 * Where the copula is a leaf, its complement is part of the subtree above it.
 *
 *     The lane *is* often muddy in spring
 *                   ╰───────────────────╯
 *                         ╰───╯   and so on
 */
export function copulaComplement(site: Site): void {
  const step = site.steps.at(0);
  const link = site.kinds[site.head];
  if (!step || (link !== 'copula' && link !== 'auxiliary')) return;
  proposePhrases(site, step, 'complement', link === 'copula' ? COMPLEMENT_EDGES : NONE);
}

/**
 * The noun that a clause or a participle describes.
 *
 *     for the old horse that he *sold*        *roasted* chestnuts
 *     ╰───────────────╯                                 ╰───────╯
 *         ╰───────────╯
 */
export function describedNoun(site: Site): void {
  for (const step of site.steps) {
    const link = site.kinds[step.branch];
    const isNear =
      link === 'relative clause' ? step.barriers <= 2 : link === 'modifier' && step.barriers === 1;
    if (!isNear) continue;
    proposePhrases(
      site,
      step,
      'antecedent',
      step.branch > step.ancestor ? NOUN_EDGES : MODIFIED_EDGES,
    );
  }
}

const COMMENTS = kindSet(
  'aside',
  'adverbial clause',
  'apposition',
  'adverb',
  'preposition',
  'other',
);

/**
 * The clause or phrase that the predicate comments on.
 *
 *     The road is shut , he *said*
 *     ╰──────────────╯
 */
export function governingPhrase(site: Site): void {
  for (const step of site.steps) {
    const comments = step.branch === site.head && COMMENTS.has(site.kinds[site.head]);
    if (comments || site.convention !== 'ud') proposeRemainder(site, step, 'partial');
  }
}
