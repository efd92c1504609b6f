import { PROPBANK_RULES } from './propbank-rules.js';
import type { Rule, Site } from './site.js';

/**
 * A target often fills a role of its own frame.
 *
 *     the *thief*
 *         ╰─────╯
 */
function target(site: Site): void {
  for (const span of site.predicate.spans) site.propose(span, site.predicate.token, 'target');
}

/**
 * Hermann et al.: from the target to either edge of its head's subtree.
 *
 *     a *large* stone barn
 *     ╰╯        ╰────────╯
 */
function besideTarget(site: Site): void {
  const step = site.steps.at(0);
  if (!step) return;
  const { token } = site.predicate;
  const [start, end] = site.tree.extent(step.ancestor);
  site.propose(token < step.ancestor ? [token + 1, end] : [start, token], step.ancestor, 'beside');
}

export const FRAMENET_RULES: readonly Rule[] = [target, ...PROPBANK_RULES, besideTarget];
