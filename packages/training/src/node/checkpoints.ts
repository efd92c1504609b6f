import { existsSync, readdirSync, rmdirSync, rmSync, lstatSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { SemroleError, type Checkpoint } from '@semrole/core';
import { readTensors, writeTensors } from '@semrole/pipeline/node';

/** Where a run keeps its result, and its progress until then. */
export interface RunFiles {
  /** A file to write the result to. Once that is done, the run's checkpoints are removed. */
  out?: string;
  /** A folder for the state after each epoch: by default `out` with `.checkpoints` added. */
  checkpoints?: string;
  /** Goes on from the checkpoints that are there. */
  resume?: boolean;
}

/** Without `resume` the file is only written. */
export function checkpointFile(file: string | undefined, resume?: boolean): Checkpoint | undefined {
  if (file === undefined) return undefined;
  return {
    file,
    read: () => (resume && existsSync(file) ? readTensors('checkpoint', file) : undefined),
    write: (state) => writeTensors('checkpoint', file, state),
  };
}

function inTheWay(file: string, problem: string): SemroleError {
  return new SemroleError('BAD_FILE', problem, 'move it, or write the result to another path', {
    file,
  });
}

/** The checkpoints of one run, in a folder that may hold the user's own files too. */
export class Checkpoints {
  private readonly folder?: string;
  private readonly claimed: string[] = [];

  constructor(private readonly files: RunFiles) {
    const folder = (this.folder = files.checkpoints ?? (files.out && `${files.out}.checkpoints`));
    if (folder && statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false)
      throw inTheWay(folder, 'it is a file, where the run needs a folder for its checkpoints');
  }

  /** The path of a checkpoint, unless the run keeps none. Only another checkpoint is ever replaced. */
  claim(name: string): string | undefined {
    if (!this.folder) return undefined;
    const file = join(this.folder, `${name}.safetensors`);
    try {
      if (!this.files.resume && existsSync(file)) readTensors('checkpoint', file);
    } catch {
      throw inTheWay(
        file,
        'it is no checkpoint that semrole can read, and the run would replace it',
      );
    }
    this.claimed.push(file);
    return file;
  }

  /** Removes what was claimed, and the folder if nothing else is in it. */
  remove(): void {
    const { folder } = this;
    for (const file of this.claimed) rmSync(file, { force: true });
    const isFolder = folder && lstatSync(folder, { throwIfNoEntry: false })?.isDirectory();
    if (isFolder && readdirSync(folder).length === 0) rmdirSync(folder);
  }
}
