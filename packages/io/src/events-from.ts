import { fileURLToPath } from 'node:url';
import { SemroleError } from '@semrole/core';
import type { SentenceEvent } from '@semrole/events';
import { englishSource } from '@semrole/model-en';
import type { EngineChoice } from '@semrole/pipeline';
import { LabellerPool } from '@semrole/pipeline/node';
import { openInput } from './input/open.js';
import { checkJob, eventOptionsOf, type Job } from './job.js';
import { labelFrom } from './label-from.js';

/** Which model labels, and on what. */
export interface ModelChoice extends EngineChoice {
  /** `english` (the default), `english-fast`, or the path of a model file. */
  model?: string;
  /** A parser to use in place of the model's own: a file, or a bundled model's name. */
  syntax?: string;
  /** Frame files, whose descriptions replace the bundled glosses. */
  lexicon?: string;
}

/** The options of `semrole label`, in camel case. */
export interface EventsFromOptions
  extends ModelChoice, Omit<Job, 'to' | 'rows' | 'kBest' | 'language'> {
  /** How many threads label. By default one, and every core once the work proves long. */
  workers?: number;
  /** Told of each file or sentence that could not be used. Nothing is then thrown at the end. */
  onFailure?: (failure: SemroleError) => void;
  /** Told after each batch how many sentences are done, and what share of the input, if known. */
  onProgress?: (progress: { sentences: number; share?: number }) => void;
}

type Path = string | URL;

function summaryOf({ code, problem, remedy, location }: SemroleError, count: number): SemroleError {
  const others = count > 1 ? ` (${count} files or sentences failed in all)` : '';
  return new SemroleError(
    code,
    problem + others,
    `${remedy}, or pass \`onFailure\` to go on`,
    location,
  );
}

/**
 * The events of files, folders and archives of any kind, in order and in flat memory.
 *
 * A file or a sentence that cannot be used does not stop the others. The first such failure is
 * thrown after the last event, unless `onFailure` or `skipInvalid` is given.
 *
 * @example
 * for await (const event of eventsFrom(['contracts/'], { lemma: ['pay'] })) console.log(event.roles);
 */
export async function* eventsFrom(
  paths: Path | readonly Path[],
  options: EventsFromOptions = {},
): AsyncGenerator<SentenceEvent> {
  const { eventsOf } = await import('@semrole/events');
  const { checkEventsFrom } = await import('./events-from-options.js');
  checkEventsFrom(paths, options);
  const { workers, skipInvalid, onFailure, onProgress } = options;
  const job: Job = { ...options, to: 'events' };
  await checkJob(job);
  const sources = [paths].flat().map((path) => (path instanceof URL ? fileURLToPath(path) : path));
  const input = await openInput(sources, job);
  const pool = new LabellerPool(englishSource(options), {
    workers,
    startsAlone: (workers ?? 1) === 1,
  });
  const filters = eventOptionsOf(job);
  let [sentences, failures] = [0, 0];
  let first: SemroleError | undefined;
  try {
    for await (const batch of labelFrom(input, job, pool)) {
      for (const { record, failure } of batch) {
        if (failure) {
          [first, failures] = [first ?? failure, failures + 1];
          onFailure?.(failure);
        } else yield* eventsOf(record, filters);
      }
      onProgress?.({ sentences: (sentences += batch.length), share: input.shareRead() });
    }
  } finally {
    await pool.close();
  }
  if (first && !onFailure && !skipInvalid) throw summaryOf(first, failures);
}
