import {
  FrameLexicon,
  SemroleError,
  type Frame,
  type Scheme,
  type WordClusters,
  type WordVectors,
} from '@semrole/core';
import { plainName } from '../file-names.js';
import type { ParseOptions } from '../formats.js';
import { parseClusters } from '../lexicons/clusters.js';
import { parseFrameFile, type FrameFile } from '../lexicons/frame-file.js';
import { mergeLexicons } from '../lexicons/merge.js';
import { parseVectors } from '../lexicons/vectors.js';
import { fileChunks } from './bytes.js';
import { sourceFiles, type SourceFile } from './source-files.js';

type LexiconOptions = Pick<ParseOptions, 'onDefect'>;

export async function readText({ chunks }: SourceFile): Promise<string> {
  const pieces: Uint8Array[] = [];
  for await (const chunk of chunks) pieces.push(chunk);
  return Buffer.concat(pieces).toString();
}

function badLexicon(problem: string, file: string): SemroleError {
  const remedy = 'give the folder or archive of one PropBank or FrameNet release';
  return new SemroleError('BAD_FILE', problem, remedy, { file });
}

function parseOrKeepFault(
  xml: string,
  file: string,
  faults: SemroleError[],
): FrameFile | undefined {
  try {
    return parseFrameFile(xml, file);
  } catch (error) {
    if (!(error instanceof SemroleError)) throw error;
    faults.push(error);
    return undefined;
  }
}

/** The frame files of one release. A malformed one is skipped, unless there is no other. */
async function readRelease(path: string, { onDefect }: LexiconOptions): Promise<FrameLexicon> {
  const frames: Frame[] = [];
  const faults: SemroleError[] = [];
  let scheme: Scheme | undefined;
  const files = sourceFiles(
    path,
    (name) => /(^|\/)frames?\/[^/]+\.xml$/.test(plainName(name)),
    (name) => plainName(name).endsWith('.xml'),
  );
  for await (const file of files) {
    const found = parseOrKeepFault(await readText(file), file.path, faults);
    if (!found) continue;
    scheme ??= found.scheme;
    if (found.scheme !== scheme) throw badLexicon('it mixes PropBank and FrameNet frames', path);
    frames.push(...found.frames);
  }
  if (scheme === undefined) throw faults.at(0) ?? badLexicon('it holds no frame files', path);
  for (const { location } of faults) onDefect?.('malformed frame file, skipped', location);
  return new FrameLexicon(scheme, frames);
}

/**
 * Reads the PropBank or FrameNet frames in a folder, an archive or a single frame file, or in several,
 * such as PropBank's verbs and NomBank's nouns. Frames of one name are merged.
 */
export async function readLexicon(
  paths: string | readonly string[],
  options: LexiconOptions = {},
): Promise<FrameLexicon> {
  const releases: FrameLexicon[] = [];
  for (const path of [paths].flat()) releases.push(await readRelease(path, options));
  return mergeLexicons(releases);
}

/** Reads a GloVe text file. `limit` keeps only the first so many words. */
export function readVectors(
  path: string,
  { limit }: { limit?: number } = {},
): Promise<WordVectors> {
  return parseVectors(fileChunks(path), { limit, file: path });
}

/** Reads a file of Brown clusters. */
export function readClusters(path: string): Promise<WordClusters> {
  return parseClusters(fileChunks(path), { file: path });
}
