import { SemroleError } from '@semrole/core';
import { CALLBACK, checkOptions, oneOf, SWITCH, TEXT } from '@semrole/core/options';
import * as v from 'valibot';
import type { EventsFromOptions } from './events-from.js';
import { INPUT_FORMATS } from './job.js';

const PATH = v.union([v.string(), v.instance(URL)]);
const PATHS = v.union([PATH, v.pipe(v.array(PATH), v.nonEmpty())]);

/** The labeller, its pool and the events check their own options. */
const PASSED_ON = v.unknown();

const RULES: Record<keyof EventsFromOptions, v.GenericSchema> = {
  ...{ model: TEXT, syntax: TEXT, lexicon: TEXT, trees: TEXT, words: TEXT },
  from: oneOf(INPUT_FORMATS),
  ...{ encoding: TEXT, textColumn: TEXT, lines: SWITCH, skipInvalid: SWITCH },
  keepColumns: v.array(TEXT, 'give an array of names'),
  columns: oneOf(['predicted', 'gold']),
  ...{ onFailure: CALLBACK, onProgress: CALLBACK },
  ...v.entriesFromList(
    [
      ...(['engine', 'device'] as const),
      ...(['workers', 'scheme', 'taskName', 'auxiliaries', 'verbsOnly', 'maxTokens'] as const),
      ...(['predict', 'split', 'offsets', 'lemma', 'frame', 'upos', 'factuality'] as const),
      ...([
        'participant',
        'minConfidence',
        'keepEmpty',
        'allPredicates',
        'date',
        'dateColumn',
      ] as const),
    ],
    PASSED_ON,
  ),
};

export function checkEventsFrom(paths: unknown, options: EventsFromOptions): void {
  if (!v.is(PATHS, paths)) {
    const remedy = "give a path or an array of paths, such as ['contracts/']";
    throw new SemroleError('BAD_OPTION', 'eventsFrom was given no paths', remedy);
  }
  checkOptions(options, RULES);
}
