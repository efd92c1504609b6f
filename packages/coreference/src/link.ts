import type { TokenUpdate } from '@semrole/core';
import { confidenceOf, type Calibration } from './calibration.js';
import type { Discourse } from './discourse.js';
import { participantOf } from './entity.js';
import type { ReadMention } from './mentions/mention.js';
import type { Note } from './note.js';

/** Each sentence hands the document's state on to the next. */
export type LinkedNote = Note<ReadMention> & { discourse?: Discourse };

/** Takes a sentence into its document, and gives the referents that are sure enough. */
export function linkNote(
  note: LinkedNote,
  discourse: Discourse,
  calibration: Calibration,
): TokenUpdate[] {
  note.discourse = discourse;
  return discourse.next(note).flatMap((link) => {
    const confidence = confidenceOf(link, calibration);
    if (confidence < calibration.threshold) return [];
    return { token: link.mention.first, referent: participantOf(link.entity, confidence) };
  });
}
