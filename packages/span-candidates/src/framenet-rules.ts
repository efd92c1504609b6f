import { NOUN_EDGES } from './ancestor-rules.js';
import { kindSet } from './kinds.js';
import { proposePhrases, proposeRemainder } from './phrases.js';
import type { Site } from './site.js';

/**
 * A target often fills a role of its own frame (Hermann et al. 2014).
 *
 *     the *thief*
 *         ╰─────╯
 */
export function target(site: Site): void {
  for (const span of site.predicate.spans) site.propose(span, site.head, 'target');
}

const ATTACHED = kindSet(
  'modifier',
  'determiner',
  'adverb',
  'auxiliary',
  'preposition',
  'subordinator',
  'other',
);
const OPENERS = kindSet('preposition', 'subordinator', 'conjunction');

/**
 * From the target to either edge of its head's subtree (Hermann et al. 2014).
 *
 *     The mill has *often* flooded in spring
 *     ╰──────────╯         ╰───────────────╯
 */
export function besideTarget(site: Site): void {
  const step = site.steps.at(0);
  if (!step || (site.convention === 'ud' && !ATTACHED.has(site.kinds[site.head]))) return;
  const [first, end] = site.tree.extent(step.ancestor);
  let start = first;
  while (start < site.span[0] && OPENERS.has(site.kinds[start])) start++;
  site.propose([site.span[1], end], step.ancestor, 'right-of-target');
  site.propose([start, site.span[0]], step.ancestor, 'left-of-target');
}

const GOVERNED_EDGES = kindSet(...NOUN_EDGES, 'noun complement', 'aside');
const FIGURE_EDGES = kindSet(...GOVERNED_EDGES, 'determiner');
const FUNCTION_WORDS = kindSet('preposition', 'subordinator', 'determiner', 'auxiliary', 'adverb');
const MARKERS = kindSet('preposition', 'subordinator');

/**
 * A function word relates its own phrase to what that phrase modifies.
 *
 *     a barn *near* the river , which floods
 *     ╰────╯        ╰───────╯
 */
export function relatedPhrases(site: Site): void {
  const [own, above] = [site.steps.at(0), site.steps.at(1)];
  const kind = site.kinds[site.head];
  if (own && FUNCTION_WORDS.has(kind)) proposePhrases(site, own, 'governed', GOVERNED_EDGES);
  if (!above || !MARKERS.has(kind)) return;
  proposeRemainder(site, above, 'figure-clause');
  if (site.kinds[above.branch] === 'noun complement')
    proposePhrases(site, above, 'figure', FIGURE_EDGES);
}

const MODIFIER = kindSet('modifier');
const MOST_MODIFIERS = 4;

/**
 * Trees often leave the words before a noun flat, where annotators saw phrases.
 *
 *     a new wind power *plant*        a new wind *power* plant
 *       ╰────────────╯                  ╰──────╯
 *           ╰────────╯
 */
export function modifierRun(site: Site): void {
  const isModifier = site.kinds[site.head] === 'modifier';
  for (const noun of isModifier ? [site.head, site.tree.heads[site.head]] : [site.head]) {
    if (noun < 0) continue;
    const before = site
      .dependentsOfKind(noun, MODIFIER)
      .filter((child) => child < site.span[0])
      .slice(-MOST_MODIFIERS);
    const last = before.at(-1);
    if (last === undefined) continue;
    for (const first of before)
      site.propose([site.tree.extent(first)[0], site.tree.extent(last)[1]], last, 'modifiers');
  }
}

const TRAILERS = kindSet('conjunct', 'aside', 'apposition');

/**
 * A dependent without what trails after it, and together with the dependent that follows.
 *
 *     They *built* a dam , the first of many
 *                  ╰───╯
 *
 *     They *began* talks with the miller
 *                  ╰───────────────────╯
 */
export function regrouped(site: Site): void {
  const { head, tree } = site;
  const children = site.dependents(head);
  children.forEach((child, index) => {
    const trailer = site.dependentsOfKind(child, TRAILERS).at(-1);
    if (trailer !== undefined && trailer > child)
      site.propose([tree.extent(child)[0], tree.extent(trailer)[0]], child, 'untrailed');
    const next = children.at(index + 1);
    if (child > head && next !== undefined)
      site.propose([tree.extent(child)[0], tree.extent(next)[1]], child, 'joined');
  });
}
