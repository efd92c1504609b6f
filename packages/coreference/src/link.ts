import type { TokenUpdate } from '@semrole/core';
import { COLLECTIVES } from '@semrole/lang-en/names';
import { confidenceOf, type Calibration } from './calibration.js';
import type { Discourse, Link } from './discourse.js';
import { participantOf } from './entity.js';
import type { ReadMention } from './mentions/mention.js';
import type { Note } from './note.js';
import { isGendered } from './ranker/features.js';

/** Each sentence hands the document's state on to the next. */
export type LinkedNote = Note<ReadMention> & { discourse?: Discourse };

/** The training texts count a crowd as a person, so the ranker may take it for a "she". */
function isOneForMany({ mention, entity }: Link): boolean {
  return (
    isGendered(mention) && COLLECTIVES.has(entity.name.slice(entity.name.lastIndexOf(' ') + 1))
  );
}

/** Takes a sentence into its document, and gives the referents that are sure enough. */
export function linkNote(
  note: LinkedNote,
  discourse: Discourse,
  calibration: Calibration,
): TokenUpdate[] {
  note.discourse = discourse;
  return discourse.next(note).flatMap((link) => {
    const confidence = confidenceOf(link, calibration);
    if (confidence < calibration.threshold || isOneForMany(link)) return [];
    return { token: link.mention.first, referent: participantOf(link.entity, confidence) };
  });
}
