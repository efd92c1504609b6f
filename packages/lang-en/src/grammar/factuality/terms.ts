import {
  finiteWordOf,
  hasLemmaBelow,
  isPerfectClause,
  lemmaAt,
  markerOfClause,
  tagAt,
  type Labelled,
} from '../clauses.js';

/* Contracts set conditions with no "if" and no modal: "The fee is due when the goods arrive". */

const ASSENT =
  /^(?:accept|acknowledge|agree|authori[sz]e|certify|confirm|consent|declare|grant|indicate|represent|waive|warrant)$/;
const IN_FORCE = /^(?:due|effective|expire|lapse|payable|refundable|terminate|vest|void)$/;
/** These set a term only when said of an instrument, so not in "The day ends when the sun sets". */
const BOUND = /^(?:apply|begin|cease|commence|end|start)$/;
const INSTRUMENT =
  /^(?:agreement|contract|cover|coverage|employment|lease|licen[cs]e|membership|obligation|offer|period|policy|right|subscription|tenancy|term|warranty)$/;

function isSimplePresent(sentence: Labelled, head: number): boolean {
  const finite = finiteWordOf(sentence, head) ?? -1;
  return /^VB[PZ]/.test(tagAt(sentence, finite)) && tagAt(sentence, head) !== 'VBG';
}

/** Whether an adverbial clause is the condition on which its host holds. */
export function setsTerm(sentence: Labelled, clause: number, host: number): boolean {
  const lemma = lemmaAt(sentence, host);
  const isAssent = ASSENT.test(lemma);
  const isOfForce =
    IN_FORCE.test(lemma) ||
    (BOUND.test(lemma) && hasLemmaBelow(sentence, host, /^nsubj/, INSTRUMENT));
  if (!isAssent && !isOfForce) return false;
  if (!isSimplePresent(sentence, host) || isPerfectClause(sentence, host)) return false;
  const marker = markerOfClause(sentence, clause);
  return isAssent
    ? marker === 'by'
    : /^(?:when|once)$/.test(marker) && isSimplePresent(sentence, clause);
}
