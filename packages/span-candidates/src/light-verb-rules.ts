import { CLAUSE_PARTS, kindSet } from './kinds.js';
import type { Site } from './site.js';

// A light verb and its noun are each other's one-word arguments, ARGM-LVB and ARGM-PRR.

const LIGHT_VERBS = new Set(
  `have has had having 've make makes made making take takes took taken taking give gives gave
  given giving do does did done doing get gets got gotten getting pay pays paid paying keep keeps
  kept keeping put`.split(/\s+/),
);

const NOUNS = kindSet('object', 'oblique');
const CONJUNCT = kindSet('conjunct');
const RELATIVE = kindSet('relative clause');
const SUPPORTED = kindSet('subject', 'object', 'oblique');

function isLightVerb(site: Site, token: number): boolean {
  return LIGHT_VERBS.has(site.tokens[token].text.toLowerCase());
}

/**
 *     We *took* a long walk        the walk that we *took*
 *                      ╰──╯            ╰──╯
 */
export function lightNoun(site: Site): void {
  const { head, kinds, tree } = site;
  if (!isLightVerb(site, head)) return;
  for (const child of site.dependents(head)) {
    const isPassiveSubject = kinds[child] === 'subject' && tree.relations[child].endsWith('pass');
    if (!NOUNS.has(kinds[child]) && !isPassiveSubject) continue;
    for (const noun of [child, ...site.dependentsOfKind(child, CONJUNCT)])
      site.proposeWord(noun, 'light-noun');
  }
  const step = site.steps.at(0);
  if (step && kinds[head] === 'relative clause') site.proposeWord(step.ancestor, 'light-noun');
}

/**
 *     We took a long *walk*        the *walk* that we took
 *        ╰──╯                                 ╰──╯ ╰╯ ╰──╯
 */
export function lightVerb(site: Site): void {
  for (const { ancestor, branch } of site.steps.slice(0, 2)) {
    if (SUPPORTED.has(site.kinds[branch]) && isLightVerb(site, ancestor))
      site.proposeWord(ancestor, 'light-verb');
  }
  for (const verb of site.dependentsOfKind(site.head, RELATIVE)) {
    if (!isLightVerb(site, verb)) continue;
    site.proposeWord(verb, 'light-verb');
    for (const child of site.dependentsOfKind(verb, CLAUSE_PARTS))
      site.proposeSubtree(child, 'light-clause');
  }
}
