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
import { parseFrameFile } from '../lexicons/frame-file.js';
import { parseVectors } from '../lexicons/vectors.js';
import { fileChunks } from './bytes.js';
import { sourceFiles, type SourceFile } from './source-files.js';

async function readText({ chunks }: SourceFile): Promise<string> {
  const pieces: Uint8Array[] = [];
  for await (const chunk of chunks) pieces.push(chunk);
  return Buffer.concat(pieces).toString();
}

function badLexicon(problem: string, file: string): SemroleError {
  const remedy = 'give the folder or archive of one PropBank or FrameNet release';
  return new SemroleError('BAD_FILE', problem, remedy, { file });
}

/** Reads the PropBank or FrameNet frames in a folder, an archive or a single frame file. */
export async function readLexicon(
  path: string,
  { onDefect }: Pick<ParseOptions, 'onDefect'> = {},
): Promise<FrameLexicon> {
  const frames = new Map<string, Frame>();
  let scheme: Scheme | undefined;
  const files = sourceFiles(
    path,
    (name) => /(^|\/)frames?\/[^/]+\.xml$/.test(plainName(name)),
    (name) => plainName(name).endsWith('.xml'),
  );
  for await (const file of files) {
    const found = parseFrameFile(await readText(file), file.path);
    if (!found) continue;
    scheme ??= found.scheme;
    if (found.scheme !== scheme) throw badLexicon('it mixes PropBank and FrameNet frames', path);
    for (const frame of found.frames) {
      if (frames.has(frame.name)) onDefect?.('frame defined twice, skipped', { file: file.path });
      else frames.set(frame.name, frame);
    }
  }
  if (scheme === undefined) throw badLexicon('it holds no frame files', path);
  // Sorted, so that a folder and its archive train the same model.
  const sorted = [...frames.values()].sort((one, other) => (one.name < other.name ? -1 : 1));
  return new FrameLexicon(scheme, sorted);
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
