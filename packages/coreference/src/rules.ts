import type { DocumentComponent, PlacedSentence } from '@semrole/core';
import { RULES_ALONE } from './calibration.js';
import { Discourse } from './discourse.js';
import { linkNote, type LinkedNote } from './link.js';
import { KINDS, type ReadMention } from './mentions/mention.js';
import { noteOf } from './note.js';

const UNREAD = { kinds: new Float32Array(KINDS.length), vector: new Float32Array(0) };

function observe(placed: PlacedSentence): LinkedNote {
  const note = noteOf(placed.sentence, (token) => placed.offsetOf(token));
  return {
    ...note,
    mentions: note.mentions.map((each): ReadMention => Object.assign(each, UNREAD)),
  };
}

/** For a model without the ranker: short names and speakers get a `referent`, and "he" or "it" none. */
export const coreferenceByRules: DocumentComponent<LinkedNote> = {
  window: 1,
  readsStates: false,
  observe: (batch) => batch.map(observe),
  link: (note, earlier) =>
    linkNote(note, earlier.at(-1)?.discourse ?? new Discourse(), RULES_ALONE),
};
