import { existsSync, readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { SemroleError } from '@semrole/core';
import { Model, type Expert } from '@semrole/pipeline';
import { readModel, writeModel } from '@semrole/pipeline/node';
import { writeFile } from 'atomically';
import type { Job, ResultOf } from './job.js';

function damaged(file: string, id: string): SemroleError {
  const remedy = `delete results/${id}.json and run again`;
  return new SemroleError('BAD_FILE', 'it is missing or damaged', remedy, { file });
}

/**
 * The output folder, which any number of experiments and processes may share. Every file appears
 * whole or not at all, and a job writes its result last: a job is done when its result is there.
 */
export class Store {
  private readonly results = new Map<string, unknown>();

  constructor(readonly folder: string) {}

  isDone(id: string): boolean {
    return this.results.has(id) || existsSync(this.resultPath(id));
  }

  result<Kind extends Job>({ id }: Pick<Kind, 'id' | 'kind'>): ResultOf<Kind> | undefined {
    if (!this.isDone(id)) return undefined;
    if (!this.results.has(id)) {
      const file = this.resultPath(id);
      try {
        this.results.set(
          id,
          (JSON.parse(readFileSync(file, 'utf8')) as { result: unknown }).result,
        );
      } catch {
        throw damaged(file, id);
      }
    }
    return this.results.get(id) as ResultOf<Kind>;
  }

  async writeResult(job: Job, result: ResultOf<Job>, seconds: number): Promise<void> {
    await writeFile(this.resultPath(job.id), `${JSON.stringify({ job, seconds, result })}\n`);
  }

  /** Bulky plain data that one job leaves for others. */
  async writeData(name: string, data: unknown): Promise<void> {
    await writeFile(this.dataPath(name), serialize(data));
  }

  /** `owner` is the job that wrote it. */
  async readData<Data>(owner: string, name: string = owner): Promise<Data> {
    const file = this.dataPath(name);
    try {
      return deserialize(await readFile(file)) as Data;
    } catch {
      throw damaged(file, owner);
    }
  }

  async writeExpert(id: string, expert: Expert): Promise<void> {
    const holder = Model.fromParts({ shared: {}, tasks: [], experts: [expert] });
    await writeModel(this.expertPath(id), holder);
  }

  readExpert(id: string): Expert {
    const file = this.expertPath(id);
    if (!existsSync(file)) throw damaged(file, id);
    return readModel(file).parts().experts[0];
  }

  /** A folder, so that what a kill left half written goes with it. */
  checkpointFolder(id: string): string {
    return join(this.folder, 'checkpoints', id);
  }

  reportFolder(experiment: string): string {
    return join(this.folder, 'reports', experiment);
  }

  private resultPath(id: string): string {
    return join(this.folder, 'results', `${id}.json`);
  }

  private dataPath(name: string): string {
    return join(this.folder, 'data', `${name}.bin`);
  }

  private expertPath(id: string): string {
    return join(this.folder, 'experts', `${id}.safetensors`);
  }
}
