import { SemroleError, type LocatedRecord } from '@semrole/core';
import { plainName } from '../file-names.js';
import type { ParseOptions } from '../formats.js';
import { wording } from '../framenet/exemplars.js';
import { parseFrameExamples } from '../lexicons/frame-examples.js';
import { readText } from './read-lexicons.js';
import { sourceFiles } from './source-files.js';

/** Examples are often clipped, so two sentences are the same if they share so many letters in a row. */
const SAME_RUN = 40;

function runsOf(located: LocatedRecord): string[] {
  const letters = wording(located);
  const length = Math.max(1, letters.length - SAME_RUN + 1);
  return Array.from({ length }, (_, at) => letters.slice(at, at + SAME_RUN));
}

/** The examples of a release's frame files, without the sentences of `heldOut`. Each is `partial`. */
export async function* readFrameExamples(
  source: string,
  heldOut: readonly AsyncIterable<LocatedRecord>[],
  { onDefect }: Pick<ParseOptions, 'onDefect'>,
): AsyncGenerator<LocatedRecord> {
  const unwanted = new Set<string>();
  for (const corpus of heldOut) {
    for await (const located of corpus) for (const run of runsOf(located)) unwanted.add(run);
  }
  for await (const file of sourceFiles(source, (name) => plainName(name).endsWith('.xml'))) {
    const xml = await readText(file);
    let examples: LocatedRecord[] = [];
    try {
      examples = parseFrameExamples(xml, { file: file.path, onDefect });
    } catch (error) {
      if (!(error instanceof SemroleError)) throw error;
      onDefect?.('malformed frame file, skipped', error.location);
    }
    for (const located of examples) {
      if (runsOf(located).some((run) => unwanted.has(run))) {
        onDefect?.('example that is a dev or test sentence, left out', located.location);
      } else yield { ...located, record: Object.assign(located.record, { partial: true }) };
    }
  }
}
