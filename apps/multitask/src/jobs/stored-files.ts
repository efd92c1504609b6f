import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { threadId } from 'node:worker_threads';
import { SemroleError } from '@semrole/core';
import { claimDraft } from '@semrole/core/node';
import { writeFile } from 'atomically';

const SIGNATURE = Buffer.from('semrole-data-2\n');
const DIGEST_BYTES = 32;
/** Version 1 had no signature and no digest, and began as all that V8 serialises does. */
const FIRST_BYTE_OF_VERSION_1 = 0xff;

/** A stored file that the job `owner` must make again. */
export class DamagedFile extends SemroleError {
  constructor(
    file: string | undefined,
    readonly owner: string,
  ) {
    const remedy = `delete results/${owner}.json and run again`;
    super('BAD_FILE', 'it is missing or damaged', remedy, { file });
  }
}

function digestOf(content: Uint8Array | string): Buffer {
  return createHash('sha256').update(content).digest();
}

/** Threads of one process may write the same file, so each has a draft of its own. */
function writeWhole(path: string, content: Buffer | string): Promise<void> {
  return writeFile(path, content, { tmpCreate: () => claimDraft(`${path}.${threadId}`) });
}

export function writeData(path: string, data: unknown): Promise<void> {
  const bytes = serialize(data);
  return writeWhole(path, Buffer.concat([SIGNATURE, digestOf(bytes), bytes]));
}

/** The serialised part of a data file; undefined if it is not as it was written. */
export function checkedBytes(path: string): Buffer | undefined {
  const file = readFileSync(path);
  if (file[0] === FIRST_BYTE_OF_VERSION_1) return file;
  const bytes = file.subarray(SIGNATURE.length + DIGEST_BYTES);
  const heading = Buffer.concat([SIGNATURE, digestOf(bytes)]);
  return heading.equals(file.subarray(0, heading.length)) ? bytes : undefined;
}

/** Undefined if the file is missing or damaged. */
export function readData<Data>(path: string): { data: Data } | undefined {
  try {
    const bytes = checkedBytes(path);
    return bytes && { data: deserialize(bytes) as Data };
  } catch {
    return undefined;
  }
}

export function writeJson(path: string, fields: object): Promise<void> {
  const digest = digestOf(JSON.stringify(fields)).toString('hex');
  return writeWhole(path, `${JSON.stringify({ ...fields, digest })}\n`);
}

/** Undefined if the file is missing or damaged. One of version 1 has no digest, and just the given `keys`. */
export function readJson<Fields>(path: string, keys: readonly string[]): Fields | undefined {
  try {
    const { digest, ...fields } = JSON.parse(readFileSync(path, 'utf8')) as { digest?: string };
    const isSound =
      digest === undefined
        ? Object.keys(fields).join() === keys.join()
        : digest === digestOf(JSON.stringify(fields)).toString('hex');
    return isSound ? (fields as Fields) : undefined;
  } catch {
    return undefined;
  }
}

/** Removes what killed runs left half written in a folder and below it. */
export function removeDrafts(folder: string): void {
  for (const entry of existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : []) {
    const target = /^(.*)\.\d+\.partial$/s.exec(entry.name)?.[1];
    if (target !== undefined) claimDraft(join(folder, target));
    else if (entry.isDirectory()) removeDrafts(join(folder, entry.name));
  }
}
