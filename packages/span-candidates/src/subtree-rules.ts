import { CLAUSE_PARTS, kindSet, type Kind } from './kinds.js';
import type { Site, Step } from './site.js';

const NEVER_ARGUMENTS = kindSet('copula', 'preposition', 'conjunct');

/**
 *     The miller *sold* his horse on Friday
 *     ╰────────╯        ╰───────╯ ╰───────╯
 */
export function dependents(site: Site): void {
  for (const child of site.dependents(site.head)) {
    const kind = site.kinds[child];
    const joinsConjunct = kind === 'conjunction' && site.kinds[site.head] === 'conjunct';
    if (!NEVER_ARGUMENTS.has(kind) && !joinsConjunct) site.proposeSubtree(child, 'child');
  }
}

const NOTHING = kindSet();
const SUBJECT = kindSet('subject');
const CORE = kindSet('subject', 'object');
const COMPLEMENT_PARTS = kindSet(...CLAUSE_PARTS, 'subordinator', 'closed clause');
const COPULA_PARTS = kindSet(...COMPLEMENT_PARTS, 'conjunction', 'aside');
const CONJUNCT_PARTS = kindSet(...COMPLEMENT_PARTS, 'noun complement', 'modifier');
const SUPPORT_PARTS = kindSet(...CLAUSE_PARTS, 'open clause');
const NOUN_PARTS = kindSet(...CORE, 'noun complement', 'modifier');
const SUPPORTED = kindSet(...CORE, 'conjunct', 'open clause');

/** Which dependents of an ancestor are ever arguments, from counts on the English Web Treebank. */
function sharedKinds(site: Site, { branch, barriers }: Step): ReadonlySet<Kind> {
  const link = site.kinds[branch];
  if (link === 'auxiliary') return SUBJECT;
  if (barriers === 0) {
    if (link === 'conjunct') return CONJUNCT_PARTS;
    return link === 'copula' ? COPULA_PARTS : COMPLEMENT_PARTS;
  }
  // A noun shares the arguments of the verb that supports it: "she gave a *talk* on Monday".
  const own = site.kinds[site.head];
  if (barriers === 1 && (CORE.has(own) || own === 'conjunct') && SUPPORTED.has(link))
    return SUPPORT_PARTS;
  if (branch === site.head && (link === 'modifier' || link === 'noun complement'))
    return NOUN_PARTS;
  if (own !== 'aside' && site.dependentsOfKind(site.head, SUBJECT).length > 0) return NOTHING;
  return [CORE, SUBJECT].at(barriers - 1) ?? NOTHING;
}

/**
 * Xue and Palmer's climb: the other dependents of each ancestor.
 *
 *     Now the miller wants to *sell*
 *     ╰─╯ ╰────────╯
 */
export function siblings(site: Site): void {
  for (const step of site.steps) {
    const found =
      site.convention === 'ud'
        ? site.dependentsOfKind(step.ancestor, sharedKinds(site, step))
        : site.dependents(step.ancestor);
    for (const sibling of found)
      if (sibling !== step.branch) site.proposeSubtree(sibling, 'sibling');
  }
}

const CONTENT = kindSet('content');

/**
 * Where function words are heads, a modal stands above its verb, and a preposition or
 * subordinator above its phrase.
 *
 *     She may *say* that it rained
 *         ╰─╯            ╰───────╯
 */
export function functionHeads(site: Site): void {
  if (site.convention === 'ud') return;
  for (const { ancestor, barriers } of site.steps) {
    if (barriers === 0) site.proposeWord(ancestor, 'governor');
  }
  for (const child of site.dependents(site.head)) {
    for (const content of site.dependentsOfKind(child, CONTENT))
      site.proposeSubtree(content, 'bare');
  }
}
