import { spanContains } from '@semrole/core';
import { kindSet, type Kind } from './kinds.js';
import type { Rule, Site, Step } from './site.js';

// In the drawings, *stars* mark the predicate and a bracket marks each span proposed.

const NEVER_ARGUMENTS = kindSet('copula', 'preposition', 'conjunct');

/**
 *     The miller *sold* his horse on Friday
 *     ╰────────╯        ╰───────╯ ╰───────╯
 */
function dependents(site: Site): void {
  const { token } = site.predicate;
  for (const child of site.dependents(token)) {
    const kind = site.kinds[child];
    if (NEVER_ARGUMENTS.has(kind)) continue;
    if (kind === 'conjunction' && site.kinds[token] === 'conjunct') continue;
    site.proposeSubtree(child, 'child');
  }
}

const CORE = kindSet('subject', 'object');
const SUBJECT = kindSet('subject');
const CLAUSE_PARTS = kindSet(
  ...CORE,
  'oblique',
  'adverb',
  'adverbial clause',
  'auxiliary',
  'other',
);
const COMPLEMENT_PARTS = kindSet(...CLAUSE_PARTS, 'subordinator', 'closed clause');
const COPULA_PARTS = kindSet(...COMPLEMENT_PARTS, 'conjunction', 'aside');
const CONJUNCT_PARTS = kindSet(...COMPLEMENT_PARTS, 'noun complement', 'modifier');
const LIGHT_VERB_PARTS = kindSet(...CLAUSE_PARTS, 'open clause');
const NOUN_PARTS = kindSet(...CORE, 'noun complement', 'modifier');
const NOTHING = kindSet();

/** Which dependents of an ancestor can be arguments, as counted on Universal Dependencies. */
function sharedKinds(site: Site, { branch, barriers }: Step): ReadonlySet<Kind> {
  const link = site.kinds[branch];
  const { token } = site.predicate;
  if (link === 'auxiliary') return SUBJECT;
  if (barriers === 0)
    return link === 'conjunct'
      ? CONJUNCT_PARTS
      : link === 'copula'
        ? COPULA_PARTS
        : COMPLEMENT_PARTS;
  if (
    barriers === 1 &&
    (CORE.has(site.kinds[token]) || site.kinds[token] === 'conjunct') &&
    (CORE.has(link) || link === 'conjunct' || link === 'open clause')
  )
    return LIGHT_VERB_PARTS;
  if (branch === token && (link === 'modifier' || link === 'noun complement')) return NOUN_PARTS;
  if (site.dependentsOfKind(token, SUBJECT).length > 0 && site.kinds[token] !== 'aside')
    return NOTHING;
  return barriers === 1 ? CORE : barriers === 2 ? SUBJECT : NOTHING;
}

/**
 * Xue and Palmer's climb: the other dependents of each ancestor.
 *
 *     Now the miller wants to *sell*
 *     ╰─╯ ╰────────╯
 */
function siblings(site: Site): void {
  for (const step of site.steps) {
    const all = site.dependents(step.ancestor);
    const shared = sharedKinds(site, step);
    for (const sibling of all) {
      if (sibling === step.branch) continue;
      const kind = site.kinds[sibling];
      if (site.convention === 'ud' && !shared.has(kind)) continue;
      site.proposeSubtree(sibling, 'sibling');
    }
  }
}

/** What attaches to the head of a phrase without being part of that phrase for certain. */
const LOOSE = kindSet(
  ...CLAUSE_PARTS,
  'copula',
  'subordinator',
  'conjunction',
  'conjunct',
  'aside',
  'closed clause',
  'preposition',
  'apposition',
  'relative clause',
);
const OUTSIDE = kindSet('subject', 'copula', 'auxiliary', 'conjunction');

/**
 * The phrases that a word heads on one side of a boundary: all of it, and then without one loose
 * dependent after another from either edge.
 */
function proposePhrases(
  site: Site,
  { ancestor, branch }: Step,
  rule: string,
  loose: ReadonlySet<Kind>,
): void {
  const { tree, kinds } = site;
  const children = site.dependents(ancestor);
  const edges = (outward: number[], side: 0 | 1): number[] => {
    const found: number[] = [];
    let edge = ancestor + side;
    for (const child of outward) {
      if (child === branch || OUTSIDE.has(kinds[child])) break;
      if (loose.has(kinds[child])) found.push(edge);
      edge = tree.extent(child)[side];
    }
    const whole = tree.extent(ancestor)[side];
    const isCut = outward.some((child) => child === branch || OUTSIDE.has(kinds[child]));
    // Brackets and quotes hang from the head, outside its other dependents.
    const isMark = (token: number): boolean => kinds[token] === 'punctuation';
    if (!isCut) edge = whole;
    else while (edge !== whole && isMark(edge + side - 1)) edge += side === 0 ? -1 : 1;
    return [edge, ...found.reverse()].slice(0, 4);
  };
  const starts = edges(children.filter((child) => child < ancestor).reverse(), 0);
  const ends = edges(
    children.filter((child) => child > ancestor),
    1,
  );
  starts.forEach((start, left) => {
    ends.forEach((end, right) => {
      const cut = (left > 0 ? '-left' : '') + (right > 0 ? '-right' : '');
      site.propose([start, end], ancestor, rule + cut);
    });
  });
}

/**
 * Where the copula is a leaf, its complement is part of the subtree above it.
 *
 *     The lane *is* often muddy in spring
 *                   ╰───────────────────╯
 *                         ╰───╯           and so on
 */
function copulaComplement(site: Site): void {
  const step = site.steps.at(0);
  if (!step) return;
  const link = site.kinds[step.branch];
  if (link === 'copula') proposePhrases(site, step, 'complement', LOOSE);
  else if (link === 'auxiliary') {
    proposePhrases(site, step, 'complement', NOTHING);
  }
}

const NOUN_EDGES = kindSet(
  'preposition',
  'subordinator',
  'adverb',
  'oblique',
  'adverbial clause',
  'conjunct',
  'apposition',
  'relative clause',
  'aside',
  'determiner',
  'noun complement',
  'modifier',
);
const ATTRIBUTIVE = kindSet('relative clause', 'modifier');

/**
 * Täckström's partial subtrees: the noun that a clause or participle describes.
 *
 *     for the old horse that he *sold*        *roasted* chestnuts
 *         ╰───────────╯                                 ╰───────╯
 */
function describedNoun(site: Site): void {
  for (const step of site.steps) {
    const link = site.kinds[step.branch];
    if (step.barriers > 2 || (step.barriers === 2 && link !== 'relative clause')) continue;
    if (ATTRIBUTIVE.has(link))
      proposePhrases(
        site,
        step,
        'antecedent',
        step.branch > step.ancestor ? ANTECEDENT_EDGES : NOUN_EDGES,
      );
  }
}
const ANTECEDENT_EDGES = kindSet(
  'preposition',
  'subordinator',
  'adverb',
  'oblique',
  'adverbial clause',
  'conjunct',
  'apposition',
  'relative clause',
);

/**
 * Any other ancestor's own phrase, up to the predicate's branch.
 *
 *     The road is shut , he *said*
 *     ╰──────────────╯
 */
function governingPhrase(site: Site): void {
  for (const { ancestor, branch } of site.convention === 'ud'
    ? site.steps.slice(0, 1)
    : site.steps) {
    if (site.convention === 'ud' && !GOVERNED.has(site.kinds[branch])) continue;
    const [start, end] = site.tree.extent(ancestor);
    const [branchStart, branchEnd] = site.tree.extent(branch);
    site.propose(branch < ancestor ? [branchEnd, end] : [start, branchStart], ancestor, 'partial');
  }
}
const GOVERNED = kindSet(
  'aside',
  'adverbial clause',
  'apposition',
  'adverb',
  'preposition',
  'other',
);

const OBJECT = kindSet('object');
const COMPLEMENT_CLAUSES = kindSet('open clause', 'closed clause');

/**
 * An object and what is said of it, as one argument.
 *
 *     The hat *makes* him look tall
 *                     ╰───────────╯
 */
function smallClause(site: Site): void {
  const children = site.dependents(site.predicate.token);
  children.forEach((child, index) => {
    const before = children[index - 1];
    if (!COMPLEMENT_CLAUSES.has(site.kinds[child]) || !(before > site.predicate.token)) return;
    if (
      !OBJECT.has(site.kinds[before]) &&
      site.kinds[before] !== 'other' &&
      site.kinds[before] !== 'open clause'
    )
      return;
    site.propose([site.tree.extent(before)[0], site.tree.extent(child)[1]], child, 'small-clause');
  });
}

const LIGHT_VERBS =
  /^(?:ha(?:ve|s|d|ving)|'ve|ma(?:ke|kes|de|king)|t(?:ake|akes|ook|aken|aking)|g(?:ive|ives|ave|iven|iving)|d(?:o|oes|id|one|oing)|g(?:et|ets|ot|otten|etting)|pa(?:y|ys|id|ying)|ke(?:ep|eps|pt|eping)|put)$/i;

function isLightVerb(site: Site, token: number): boolean {
  return LIGHT_VERBS.test(site.tokens[token].text);
}

const LIGHT_VERB_NOUNS = kindSet('object', 'oblique');
const CONJUNCT = kindSet('conjunct');
const RELATIVE = kindSet('relative clause');

/**
 * A light verb and its noun are each other's one-word arguments (ARGM-PRR and ARGM-LVB).
 *
 *     *took* a long walk        took a long *walk*        the *walk* that we took
 *                   ╰──╯        ╰──╯                                 ╰──╯ ╰╯ ╰──╯
 */
function lightVerb(site: Site): void {
  const { token } = site.predicate;
  if (isLightVerb(site, token)) {
    for (const child of site.dependents(token)) {
      if (!LIGHT_VERB_NOUNS.has(site.kinds[child]) && !site.tree.relations[child].endsWith('pass'))
        continue;
      if (site.kinds[child] === 'auxiliary') continue;
      for (const noun of [child, ...site.dependentsOfKind(child, CONJUNCT)])
        site.proposeWord(noun, 'light-noun');
    }
    const step = site.steps.at(0);
    if (step && site.kinds[token] === 'relative clause')
      site.proposeWord(step.ancestor, 'light-noun');
  }
  for (const { ancestor, branch, barriers } of site.steps.slice(0, 2)) {
    if (
      barriers > 0 &&
      site.kinds[branch] !== 'adverbial clause' &&
      !COMPLEMENT_CLAUSES.has(site.kinds[branch]) &&
      site.kinds[branch] !== 'conjunct' &&
      isLightVerb(site, ancestor)
    )
      site.proposeWord(ancestor, 'light-verb');
  }
  for (const clause of site.dependentsOfKind(token, RELATIVE)) {
    if (!isLightVerb(site, clause)) continue;
    site.proposeWord(clause, 'light-verb');
    for (const child of site.dependentsOfKind(clause, CLAUSE_PARTS))
      site.proposeSubtree(child, 'light-clause');
  }
}

/**
 * A phrase that was moved and left a part behind.
 *
 *     Which inn did you *stay* at
 *     ╰───────╯                ╰╯
 */
function brokenPhrase(site: Site): void {
  const { token } = site.predicate;
  for (const child of site.dependents(token)) {
    if (!spanContains(site.tree.extent(child), token)) continue;
    let [start, end] = [child, child + 1];
    for (const part of site.dependents(child)) {
      const extent = site.tree.extent(part);
      if (part < token !== child < token) site.proposeSubtree(part, 'stranded');
      else if (!spanContains(extent, token))
        [start, end] = [Math.min(start, extent[0]), Math.max(end, extent[1])];
    }
    site.propose([start, end], child, 'fronted');
  }
}

const HOSTS = kindSet('open clause', 'adverb', 'object', 'oblique', 'subject');
const HOSTED = kindSet('oblique', 'adverbial clause', 'noun complement', 'relative clause');

/**
 * A phrase that the tree hangs from the predicate's adverb or complement, and what is left of that.
 *
 *     I will *get* back to you
 *                  ╰──╯ ╰────╯
 */
function nestedPhrase(site: Site): void {
  for (const host of site.dependentsOfKind(site.predicate.token, HOSTS)) {
    if (site.kinds[host] === 'open clause' && site.tokens[host].xpos?.startsWith('V')) continue;
    const nested = site.dependentsOfKind(host, HOSTED).at(-1);
    if (nested === undefined || nested < host || host < site.predicate.token) continue;
    site.proposeSubtree(nested, 'nested');
    site.propose([site.tree.extent(host)[0], site.tree.extent(nested)[0]], host, 'host');
  }
}

const MARKERS = kindSet('preposition', 'subordinator');

/**
 * A phrase without its preposition, which the annotation may count as part of the verb.
 *
 *     Please *look* after the goats
 *                         ╰───────╯
 */
function barePhrase(site: Site): void {
  const next = site.predicate.spans[site.predicate.spans.length - 1][1];
  for (const child of site.dependents(site.predicate.token)) {
    const [start, end] = site.tree.extent(child);
    if (
      start <= next &&
      child > site.predicate.token &&
      start < child &&
      site.kinds[start] === 'preposition' &&
      MARKERS.has(site.kinds[start])
    )
      site.propose([start + 1, end], child, 'bare');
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
function functionHeads(site: Site): void {
  for (const { ancestor, branch, barriers } of site.steps) {
    if (barriers === 0 && site.kinds[branch] === 'content') site.proposeWord(ancestor, 'governor');
  }
  for (const child of site.dependents(site.predicate.token)) {
    for (const content of site.dependentsOfKind(child, CONTENT))
      site.proposeSubtree(content, 'bare');
  }
}

/** Of two rules that propose one span, the earlier names it. */
export const PROPBANK_RULES: readonly Rule[] = [
  dependents,
  siblings,
  copulaComplement,
  describedNoun,
  governingPhrase,
  smallClause,
  lightVerb,
  brokenPhrase,
  nestedPhrase,
  barePhrase,
  functionHeads,
];
