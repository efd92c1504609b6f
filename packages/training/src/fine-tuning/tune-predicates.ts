import type { Lesson } from '@semrole/frame-id';
import { detectionHint } from '@semrole/pipeline/internal';
import type { Draft } from './draft.js';
import type { BeforeAndAfter } from './report.js';
import type { AnalysedSentence } from './sentences.js';

/** Many epochs overturn what the start is sure of, and few do least harm. Of equals on dev, the first wins. */
const EPOCHS = [8, 32, 1];

export interface TunedPart extends BeforeAndAfter {
  /** The very draft that was given, if training only made the part worse. */
  draft: Draft;
}

/** Trains the predicate detector or the frame identifier, and keeps the best that is no worse than it was. */
export function tunePart(
  start: Draft,
  part: 'detector' | 'frames',
  train: readonly AnalysedSentence[],
  { seed, meritOf }: { seed: number; meritOf: (draft: Draft) => number },
): TunedPart {
  const { task } = start;
  const lessons = train.map(({ sentence, analysis, isComplete }): Lesson => ({
    sentence,
    isComplete,
    hint: detectionHint(analysis, task),
    states: analysis?.states,
  }));
  const before = meritOf(start);
  let best = { draft: start, before, after: before };
  for (const epochs of EPOCHS) {
    const tensors = (part === 'detector' ? task.detector : task.identifier).fineTune?.(lessons, {
      epochs,
      seed,
    });
    if (!tensors) break;
    const draft = start.withPart(part, tensors);
    const after = meritOf(draft);
    if (after > best.after || (after === before && best.draft === start))
      best = { draft, before, after };
  }
  return best;
}
