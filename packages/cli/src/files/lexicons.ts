import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { FrameLexicon } from '@semrole/core';
import { isArchive, readLexicon } from '@semrole/corpus-readers/node';
import { englishModelPath } from '@semrole/model-en';
import { readModel } from '@semrole/pipeline/node';
import { warn } from '../terminal/messages.js';
import type { Corpus } from './corpus.js';
import type { Faults } from './faults.js';

/** From a FrameNet release, from its `fulltext` folder, and from one document in that. */
const WAYS_TO_FRAMES = ['frame', '../frame', '../../frame'];

function lexiconPath({ lexicon, format, paths: [path] }: Corpus): string | undefined {
  if (lexicon !== undefined || format !== 'framenet') return lexicon;
  if (isArchive(path)) return path;
  return WAYS_TO_FRAMES.map((way) => resolve(path, way)).find((folder) => existsSync(folder));
}

/** The frames that come with a named split or a FrameNet release. */
export async function ownLexicon(
  corpus: Corpus,
  faults: Faults,
): Promise<FrameLexicon | undefined> {
  const path = lexiconPath(corpus);
  return path === undefined ? undefined : readLexicon(path, { onDefect: faults.onDefect });
}

/** For scoring a FrameNet corpus that comes without its frames. */
export function bundledFrames(): FrameLexicon | undefined {
  warn('core roles are taken from FrameNet 1.7; for other frames, give --lexicon');
  const { tasks } = readModel(englishModelPath('english-fast'));
  return tasks.find(({ scheme }) => scheme === 'framenet')?.lexicon;
}
