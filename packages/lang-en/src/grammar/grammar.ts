import type { Proposition, SourceContext, Span } from '@semrole/core';
import { dateOf, type DateSetting } from '../dates/dates.js';
import { attachmentOf, clauseHeadOf, isNoun, type Labelled } from './clauses.js';
import { StanceReader } from './factuality/factuality.js';
import type { Stance } from './factuality/stance.js';
import { leadInOf } from './lists/items.js';
import { isRelativePronoun, markerOf } from './markers.js';
import { freeSubjectRole } from './roles/control.js';
import { unmarkedParticiples } from './roles/participles.js';
import { withWholeRoles } from './roles/whole-roles.js';
import { isRow } from './rows.js';
import { dependents, hasSubject, type Words } from './words.js';

/** What a sentence says of one event. */
export interface Reading {
  /** The index of the proposition from which it comes. Past the last, the labeller gave none. */
  index: number;
  /** That proposition, with its roles made whole. */
  proposition: Proposition;
  /** Worked out when it is asked for, since most readings that are no rows never are. */
  stance(): Stance;
  /** Whether it is worth a row of its own. */
  isRow: boolean;
  /** Whether it is what the sentence is about, and so what its line's time stamp dates. */
  isMain: boolean;
  /** The subject that the lead-in of its list supplies. */
  leadInSubject?: { role: string; text: string };
}

/** What turns propositions into events. Every rule also works without tags or a tree. */
export interface Grammar {
  read(words: Words, propositions: readonly Proposition[], context?: SourceContext): Reading[];
  /** The preposition that opens a phrase, or the possessive that ends it. */
  markerOf(words: Words, phrase: Span): Span | undefined;
  isRelativePronoun(words: Words, phrase: Span): boolean;
  /** The ISO date of a phrase of time, if that is certain. */
  dateOf(phrase: string, setting?: DateSetting): string | undefined;
}

/** The main clause, or a conjunct of it. */
function isMainClause(sentence: Labelled, head: number): boolean {
  const attachment = attachmentOf(sentence, head);
  return !attachment || (attachment.relation === 'conj' && isMainClause(sentence, attachment.host));
}

/** Whether a clause's subject is that of the lead-in: "sell" in "(a) copy or attempt to sell it". */
function lacksSubject(sentence: Labelled, head: number): boolean {
  if (hasSubject(sentence, head)) return false;
  const { relation, host } = attachmentOf(sentence, head) ?? {};
  if (host === undefined) return true;
  const isControlled = relation === 'xcomp' && dependents(sentence, host, /^i?obj/).length === 0;
  return (relation === 'conj' || isControlled) && lacksSubject(sentence, host);
}

function read(
  words: Words,
  propositions: readonly Proposition[],
  context?: SourceContext,
): Reading[] {
  const sentence = { tokens: words.tokens, tree: words.tree, spelt: words.spelt, propositions };
  const leadIn = leadInOf(sentence, context);
  const stances = new StanceReader(sentence, leadIn?.stance);
  const all = [...propositions.entries()];
  for (const participle of unmarkedParticiples(sentence)) {
    const { token } = participle.predicate;
    const before = all.findLastIndex(
      ([, { scheme, predicate }]) => scheme === 'propbank' && predicate.token < token,
    );
    all.splice(before + 1, 0, [propositions.length, participle]);
  }
  return all.flatMap(([index, labelled]) => {
    const { token } = labelled.predicate;
    const head = clauseHeadOf(sentence, token);
    const takesSubject =
      leadIn?.subject !== undefined && !isNoun(sentence, head) && lacksSubject(sentence, head);
    return withWholeRoles(sentence, labelled).map((proposition) => {
      const role = takesSubject ? freeSubjectRole(sentence, proposition) : undefined;
      return {
        index,
        proposition,
        stance: () => stances.of(token),
        isRow: isRow(sentence, labelled, context),
        isMain: isMainClause(sentence, head),
        leadInSubject: role && leadIn?.subject ? { role, text: leadIn.subject } : undefined,
      };
    });
  });
}

/** The rules by which English sentences become events. */
export const englishGrammar: Grammar = { read, markerOf, isRelativePronoun, dateOf };
