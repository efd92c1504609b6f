import { lemmaAt, markerOfClause, tagAt, type Labelled } from '../clauses.js';
import { dependents, hasWordBelow } from '../words.js';
import { governorClassOf, MISSING, type GovernorClass } from './governors.js';
import type { Site } from './stance.js';

/* Plans, options and bids are spoken of in the words of deeds: "The plan involves selling it". */

const COMPRISING = /^(?:be|consist|entail|include|involve|mean)$/;
const PLAN = /^(?:aim|goal|idea|plan|proposal|suggestion)$/;
const OPTION = /^(?:alternative|option|possibility|scenario)$/;
const ONE_OF_SEVERAL = /^(?:an|one|another|other|only|best|first|second|third)$/;

/** What is ruled on before it is done. A rejected offer or claim was made all the same. */
const UNDERTAKING =
  /^(?:acquisition|buyout|closure|construction|cut|demolition|expansion|extension|hike|increase|merger|purchase|reduction|relocation|rise|sale|takeover|transfer)$/;
const APPROVING: GovernorClass = { affirmed: 'possible', denied: 'not possible' };

/** The class of "involves" before a gerund, when its subject has yet to be carried out. */
export function classByProspect(sentence: Labelled, host: number): GovernorClass | undefined {
  const [subject] = dependents(sentence, host, /^nsubj/);
  if (subject === undefined || !COMPRISING.test(lemmaAt(sentence, host))) return undefined;
  const lemma = lemmaAt(sentence, subject);
  if (PLAN.test(lemma)) return governorClassOf('gerund', 'plan');
  return OPTION.test(lemma) ? governorClassOf('gerund', 'possibility') : undefined;
}

/** The class of "rejected" in "rejected the merger". */
export function classOfRuling({ sentence, head, host }: Site): GovernorClass | undefined {
  if (!UNDERTAKING.test(lemmaAt(sentence, head))) return undefined;
  const ruling = lemmaAt(sentence, host);
  if (ruling === 'approve') return APPROVING;
  return /^(?:refuse|reject|veto)$/.test(ruling) ? MISSING : undefined;
}

/** "One option is selling it" and "they are near finishing it" are parsed as going on. */
export function onlyLooksUnderWay(sentence: Labelled, head: number): boolean {
  if (tagAt(sentence, head) !== 'VBG') return false;
  return (
    markerOfClause(sentence, head) === 'near' ||
    dependents(sentence, head, /^nsubj/).some(
      (subject) =>
        OPTION.test(lemmaAt(sentence, subject)) &&
        hasWordBelow(sentence, subject, /^(?:det|amod|nummod)/, ONE_OF_SEVERAL),
    )
  );
}
