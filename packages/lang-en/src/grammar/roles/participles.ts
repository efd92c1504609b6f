import type { Proposition } from '@semrole/core';
import { tagAt, type Labelled } from '../clauses.js';
import { dependents, governor } from '../words.js';
import { freeSubjectRole } from './control.js';

function isLabellersPropBank({ scheme, confidence, arguments: roles = [] }: Proposition): boolean {
  return (
    scheme === 'propbank' &&
    confidence !== undefined &&
    roles.every(({ role }) => role.includes('ARG'))
  );
}

/**
 * "The stolen car" tells of a theft, and "rising prices" of a rise, but the labeller's corpus marks
 * few such participles. Each that it passed over gets a proposition, with its noun and no frame.
 */
export function unmarkedParticiples(sentence: Labelled): Proposition[] {
  const labelled = sentence.propositions.filter(isLabellersPropBank);
  if (labelled.length === 0) return [];
  const verbs = [...sentence.tokens.keys()].filter(
    (token) => sentence.tokens[token].upos === 'VERB',
  );
  return verbs.flatMap((token): Proposition[] => {
    const noun = governor(sentence, token, /^amod/);
    if (noun === undefined || noun < token) return [];
    if (labelled.some(({ predicate }) => predicate.token === token)) return [];
    const bare: Proposition = {
      scheme: 'propbank',
      predicate: { token, spans: [[token, token + 1]] },
    };
    const role = tagAt(sentence, token) === 'VBG' ? freeSubjectRole(sentence, bare) : undefined;
    const start = dependents(sentence, noun, /^compound/).find((each) => each > token) ?? noun;
    return [
      { ...bare, arguments: [{ role: role ?? 'ARG1', span: [Math.min(start, noun), noun + 1] }] },
    ];
  });
}
