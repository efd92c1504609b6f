import type { SourceContext } from '@semrole/core';
import {
  attachmentOf,
  auxiliariesOf,
  clauseHeadOf,
  finiteWordOf,
  headsClause,
  isVerb,
  lemmaAt,
  tagAt,
  type Labelled,
} from '../clauses.js';
import { hasSubject, wordAt } from '../words.js';
import { readLeadIns, type ItemStart, type LeadIn } from './lead-in.js';

/** The head of the sentence's first main clause. */
function mainHeadOf(sentence: Labelled): number {
  const heads = sentence.propositions.map(({ predicate }) =>
    clauseHeadOf(sentence, predicate.token),
  );
  return heads.find((head) => headsClause(sentence, head) && !attachmentOf(sentence, head)) ?? -1;
}

function startOf(sentence: Labelled, head: number): ItemStart {
  const [first = head] = auxiliariesOf(sentence, head);
  const verb = lemmaAt(sentence, isVerb(sentence, head) ? head : first);
  if (hasSubject(sentence, head)) return { form: 'clause' };
  if (wordAt(sentence, first).endsWith('ing') && tagAt(sentence, first) !== 'VB')
    return { form: 'gerund', verb };
  const hasTense = finiteWordOf(sentence, head) !== undefined && tagAt(sentence, first) !== 'VBP';
  return { form: hasTense || tagAt(sentence, first) === 'VBN' ? 'predicate' : 'infinitive', verb };
}

/** What a sentence takes from the lead-in of its list, if it is an item that continues one. */
export function leadInOf(sentence: Labelled, context?: SourceContext): LeadIn | undefined {
  const head = context?.leadIns?.length ? mainHeadOf(sentence) : -1;
  return head < 0 ? undefined : readLeadIns(context?.leadIns ?? [], startOf(sentence, head));
}
