import type { Proposition, Scheme, SentenceRecord } from '@semrole/core';
import type { ReportLoss } from './formats.js';

const FIELD_NAMES = new Map([
  ['id', 'sentence ids'],
  ['offset', 'offsets in the document'],
  ['document', 'document names'],
  ['part', 'part numbers'],
  ['sentenceNumber', 'sentence numbers'],
  ['partial', 'the mark of partly annotated sentences'],
  ['comments', 'comments'],
  ['tokens', 'tokens'],
  ['propositions', 'predicates and arguments'],
  ['lemma', 'lemmas'],
  ['upos', 'universal tags'],
  ['xpos', 'part-of-speech tags'],
  ['head', 'dependency trees'],
  ['deprel', 'dependency trees'],
  ['feats', 'morphological features'],
  ['deps', 'enhanced dependencies'],
  ['misc', 'the MISC column'],
  ['linesBefore', 'multiword tokens and empty nodes'],
  ['linesAfter', 'multiword tokens and empty nodes'],
  ['columns', 'the further columns of CoNLL-U Plus'],
  ['parse', 'constituency trees'],
  ['entity', 'named entities'],
  ['coreference', 'coreference'],
  ['speaker', 'speakers'],
  ['wordSense', 'word senses'],
  ['senseLemma', 'lemmas'],
  ['cells', 'further CoNLL-2005 columns'],
  ['gold', 'the gold columns'],
  ['predicted', 'the predicted columns'],
  ['alternatives', 'alternative analyses'],
  ['confidence', 'confidences'],
  ['gloss', 'glosses'],
  ['meaning', "the frames' meanings"],
  ['core', 'which roles are core'],
  ['language', 'the language'],
  ['fullForm', 'the difference between a contraction and its words'],
]);

/** Fields that every format holds, or that follow from others. */
const IMPLIED = [
  'text',
  'start',
  'end',
  'escaped',
  'surface',
  'error',
  'file',
  'line',
  'sourceMap',
  'sourceContext',
];
const PROPOSITION_FIELDS = ['scheme', 'frame', 'predicate', 'arguments'];
const ARGUMENT_FIELDS = ['role', 'span', 'head'];

/** The fields of records and of tokens that a format holds. */
export interface Capacity {
  record: readonly string[];
  token: readonly string[];
}

function reportOthers(items: readonly object[], held: readonly string[], lose: ReportLoss): void {
  for (const item of items) {
    for (const [field, value] of Object.entries(item)) {
      if (value === undefined || IMPLIED.includes(field) || held.includes(field)) continue;
      lose(FIELD_NAMES.get(field) ?? `the field ${JSON.stringify(field)}`);
    }
  }
}

export function reportFields(record: SentenceRecord, capacity: Capacity, lose: ReportLoss): void {
  reportOthers([record], capacity.record, lose);
  if (capacity.record.includes('tokens')) reportOthers(record.tokens ?? [], capacity.token, lose);
}

/** The propositions that a format for `scheme` can hold. */
export function propositionsOf(
  record: SentenceRecord,
  scheme: Scheme,
  lose: ReportLoss,
): Proposition[] {
  return (record.propositions ?? []).filter((proposition) => {
    if ((proposition.scheme ?? scheme) !== scheme) {
      lose(`${scheme === 'propbank' ? 'FrameNet' : 'PropBank'} frames and their roles`);
      return false;
    }
    reportOthers([proposition], PROPOSITION_FIELDS, lose);
    reportOthers(proposition.arguments ?? [], ARGUMENT_FIELDS, lose);
    return true;
  });
}
