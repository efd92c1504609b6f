import {
  closeSync,
  existsSync,
  fstatSync,
  mkdirSync,
  openSync,
  readSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, parse } from 'node:path';
import { locateErrors, SemroleError, type Tensors } from '@semrole/core';
import { claimDraft } from '@semrole/core/node';
import { Parser } from '@semrole/syntax';
import { decodeFile, encodeFile, type FileKind } from '../model/file-format.js';
import { Model } from '../model/model.js';

function fileError(error: unknown, file: string, action: string): unknown {
  const { syscall, message } = error as NodeJS.ErrnoException;
  if (syscall === undefined) return error;
  const [cause] = message.split(',');
  return new SemroleError('BAD_FILE', `it cannot be ${action} (${cause})`, 'check the path', {
    file,
  });
}

/** Reads tensor by tensor, so that the file is never in memory twice. Threads do not copy shared tensors. */
export function readTensors(
  kind: FileKind,
  path: string,
  { isShared = false }: { isShared?: boolean } = {},
): Tensors {
  let descriptor: number | undefined;
  try {
    const file = (descriptor = openSync(path, 'r'));
    const read = (offset: number, length: number): Uint8Array => {
      const bytes = new Uint8Array(
        isShared ? new SharedArrayBuffer(length) : new ArrayBuffer(length),
      );
      readSync(file, bytes, 0, length, offset);
      return bytes;
    };
    return locateErrors({ file: path }, () =>
      decodeFile(kind, { size: fstatSync(file).size, read }),
    );
  } catch (error) {
    throw fileError(error, path, 'read');
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** Writes beside the path and then renames, so that the path never holds half a file. */
export function writeTensors(kind: FileKind, path: string, tensors: Tensors): void {
  let partial = '';
  try {
    mkdirSync(dirname(path), { recursive: true });
    partial = claimDraft(path);
    const file = openSync(partial, 'w');
    try {
      for (const chunk of encodeFile(kind, tensors)) writeFileSync(file, chunk);
    } finally {
      closeSync(file);
    }
    renameSync(partial, path);
  } catch (error) {
    if (existsSync(partial)) rmSync(partial);
    throw fileError(error, path, 'written');
  }
}

export function modelOf(file: string, tensors = readTensors('model', file)): Model {
  return locateErrors({ file }, () => new Model(tensors, parse(file).name));
}

/** Opens a model file. One that is cut, altered or newer is refused with the cause. */
export function readModel(path: string): Model {
  return modelOf(path);
}

/** Saves a model as one safetensors file. */
export async function writeModel(path: string, model: Model): Promise<void> {
  writeTensors('model', path, model.tensors);
}

/** Opens a parser that `train-syntax` or `writeParser` wrote. */
export function readParser(path: string): Parser {
  return Parser.fromTensors(readTensors('parser', path));
}

/** Saves a parser as one safetensors file. */
export async function writeParser(path: string, parser: Parser): Promise<void> {
  writeTensors('parser', path, parser.toTensors());
}
