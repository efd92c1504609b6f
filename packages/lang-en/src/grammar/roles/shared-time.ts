import { extended, spansOverlap, type Argument, type Proposition } from '@semrole/core';
import { attachmentOf, clauseHeadOf, propositionAt, type Labelled } from '../clauses.js';
import { listedClassOf } from '../factuality/complements.js';

const isTime = ({ role }: Argument): boolean => role === 'ARGM-TMP' || role === 'Time';

/** In "On Monday it failed to deliver", the failing and the delivery have one time. */
export function withSharedTime(sentence: Labelled, proposition: Proposition): Proposition {
  const { predicate, arguments: roles = [] } = proposition;
  const attachment = attachmentOf(sentence, clauseHeadOf(sentence, predicate.token));
  if (attachment?.relation !== 'xcomp' || attachment.marker !== 'to' || roles.some(isTime))
    return proposition;
  // Only these settle the outcome whether they are affirmed or denied, as "manage" and "fail" do.
  const { affirmed = '', denied = '' } = listedClassOf(sentence, attachment, 'infinitive') ?? {};
  if (!affirmed.endsWith('fact') || !denied.endsWith('fact')) return proposition;
  const times = (propositionAt(sentence, attachment.host)?.arguments ?? []).filter(
    (time) => isTime(time) && !roles.some(({ span }) => spansOverlap(span, time.span)),
  );
  return extended(proposition, { arguments: [...roles, ...times] });
}
