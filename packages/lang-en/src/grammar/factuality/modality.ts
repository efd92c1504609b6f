import { wordSet } from '../../word-set.js';
import type { Factuality } from './stance.js';

/* What a modal verb makes of its clause. A sentence and the lead-in of a list both ask. */

const VALUE_OF_MODAL = new Map<string, Factuality>([
  ...['will', 'going to'].map((modal) => [modal, 'future'] as const),
  ...['must', 'shall', 'should', 'ought', 'had better', 'have to', 'need'].map(
    (modal) => [modal, 'required'] as const,
  ),
  ...['may', 'might', 'can', 'could'].map((modal) => [modal, 'possible'] as const),
  ['would', 'conditional'],
]);

/** Those to whom rules are addressed. */
const PARTIES = wordSet(`
  you nobody one anyone party person employee staff member user customer client tenant landlord buyer seller
  purchaser supplier vendor reseller distributor contractor subcontractor consultant agent licensee licensor
  franchisee lessee lessor borrower lender recipient holder owner company executive director officer affiliate
  student pupil candidate applicant participant visitor guest resident passenger driver player minor child
  patron subscriber developer provider publisher partner manufacturer employer worker inmate prisoner`);

/** What one cannot be ordered to do, so that "you may not know" is a guess. */
const INVOLUNTARY = wordSet(`
  agree appear apply aware be believe benefit care exist expect experience feel find fit get happen have
  hear know like matter mean mind need notice qualify realise realize receive recognise recognize
  remember see seem succeed survive think understand want wish work`);

/** What rules forbid, even with nobody named: "this lease may not be assigned". */
const REGULATED = wordSet(`
  alter amend assign cancel copy delegate disclose distribute encumber exceed exercise export lease modify
  pledge publish redistribute reproduce resell revoke sell share sublet sublicense subcontract terminate
  transfer unreasonably use waive withhold`);

/** With "I" or "we", a modal before these is only manners: "I would suggest", "I must say". */
const SOFTENED = new Map(
  Object.entries({
    would:
      'advise agree appreciate argue bet guess hope imagine like love prefer recommend say suggest suppose think',
    must: 'add admit confess say',
    can: 'assure confirm hear see understand',
    could: 'feel hear see smell tell',
  }).map(([modal, verbs]) => [modal, wordSet(verbs)]),
);

/** What tells a rule from a guess. */
export interface ModalClause {
  /** The head of the subject, in the singular. */
  subject?: string;
  verb?: string;
  isPassive?: boolean;
  /** "may not have paid", "may not be paying". */
  hasAspect?: boolean;
  /** "would always laugh". */
  isHabit?: boolean;
  /** "could finally sleep". */
  isAchieved?: boolean;
  /** "as you can see". */
  isAside?: boolean;
  /** "without consent", "under this Agreement". */
  citesRule?: boolean;
}

function forbids({
  subject = '',
  verb = '',
  isPassive,
  hasAspect,
  citesRule,
}: ModalClause): boolean {
  if (hasAspect || (INVOLUNTARY.has(verb) && !citesRule)) return false;
  return citesRule || (isPassive ? REGULATED.has(verb) : PARTIES.has(subject) || verb === 'exceed');
}

function isSoftened(
  modal: string,
  { subject, verb = '', hasAspect, isHabit, isAchieved, isAside }: ModalClause,
): boolean {
  if (hasAspect) return false;
  if (modal === 'would' && (isHabit || verb === 'like')) return true;
  if (modal === 'could' && isAchieved) return true;
  return (
    (subject === 'i' || subject === 'we' || Boolean(isAside)) &&
    Boolean(SOFTENED.get(modal)?.has(verb))
  );
}

/** The value that a modal gives. `clause` is asked for only when the modal alone does not tell. */
export function valueOfModal(
  modal: string,
  negated: boolean,
  clause: () => ModalClause,
): Factuality {
  // "need not pay" leaves it open, and "must have paid" is an inference.
  if (negated && (modal === 'need' || modal === 'have to')) return 'possible';
  if (SOFTENED.has(modal) && !negated && isSoftened(modal, clause())) return 'fact';
  if (modal === 'must' && clause().hasAspect) return 'possible';
  if (modal === 'shall' && clause().subject === 'i') return 'future';
  if (modal === 'may' && negated && forbids(clause())) return 'required';
  return VALUE_OF_MODAL.get(modal) ?? 'fact';
}
