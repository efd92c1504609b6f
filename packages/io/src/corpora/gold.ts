import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { SemroleError, type FrameLexicon, type Scheme, type SentenceRecord } from '@semrole/core';
import { hasMarks } from '@semrole/corpus-readers';
import { isArchive, readLexicon } from '@semrole/corpus-readers/node';
import { requireWords, type Corpus, type CorpusOptions } from './corpus.js';

/** What is told of a corpus that is read whole. */
export interface CorpusListener extends Pick<CorpusOptions, 'locate' | 'onDefect'> {
  /** Of a malformed record, which is left out unless this throws. */
  refuse(failure: SemroleError): void;
  /** Of how many records of a corpus are read. */
  onRead?(corpus: Corpus, count: number): void;
}

/** From a FrameNet release, from its `fulltext` folder, and from one document in that. */
const WAYS_TO_FRAMES = ['frame', '../frame', '../../frame'];

/** Every sound record, so that broken data is refused before long work starts. */
export async function readWhole(
  corpus: Corpus,
  listener: CorpusListener,
): Promise<SentenceRecord[]> {
  const records: SentenceRecord[] = [];
  for await (const located of corpus.records) {
    if (located.failure) listener.refuse(located.failure);
    else {
      requireWords(located);
      records.push(located.record);
      listener.onRead?.(corpus, records.length);
    }
  }
  return records;
}

/** As {@link readWhole}, for a corpus that must have gold roles. */
export async function readGold(
  corpus: Corpus,
  listener: CorpusListener,
): Promise<SentenceRecord[]> {
  const records = await readWhole(corpus, listener);
  if (records.some((each) => (hasMarks(each) ? each.marks.spans : each.propositions)?.length))
    return records;
  throw new SemroleError(
    'MISSING_LAYER',
    records.length === 0 ? 'it is empty' : `read as ${corpus.format}, it has no propositions`,
    'give a corpus with predicates and their arguments, or name the `format`',
    { file: corpus.name },
  );
}

/** The scheme that all the propositions name, if they do. */
export function statedScheme(records: readonly SentenceRecord[]): Scheme | undefined {
  const propositions = records.flatMap((record) => record.propositions ?? []);
  const schemes = new Set(propositions.map(({ scheme }) => scheme));
  return schemes.size === 1 ? propositions[0].scheme : undefined;
}

export function marksHeadWords({ format }: Corpus): boolean {
  return format === 'conll2009' || format === 'up';
}

function lexiconPath({ lexicon, format, paths: [path] }: Corpus): string | undefined {
  if (lexicon !== undefined || format !== 'framenet') return lexicon;
  if (isArchive(path)) return path;
  return WAYS_TO_FRAMES.map((way) => resolve(path, way)).find((folder) => existsSync(folder));
}

/** The frames that come with a named split or a FrameNet release. */
export async function ownLexicon(
  corpus: Corpus,
  { onDefect }: CorpusListener,
): Promise<FrameLexicon | undefined> {
  const path = lexiconPath(corpus);
  return path === undefined ? undefined : readLexicon(path, { onDefect });
}
