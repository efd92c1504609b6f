import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { SemroleError } from '@semrole/core';
import { Model, type Expert } from '@semrole/pipeline';
import { readModel, writeModel } from '@semrole/pipeline/node';
import { writeFile } from 'atomically';
import type { ParserSource } from '../experiment/sources.js';
import type { Job, PrepareJob, ResultOf } from './job.js';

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
    if (!this.results.has(id)) this.results.set(id, this.readResult(id).result);
    return this.results.get(id) as ResultOf<Kind>;
  }

  /**
   * The bundled parser that the folder was begun with, if any. It stays in use, so that the folder's
   * results still count after a release has bundled another.
   */
  bundledParser(): ParserSource | undefined {
    const results = join(this.folder, 'results');
    for (const name of existsSync(results) ? readdirSync(results).sort() : []) {
      const id = /^(prepare-\w+)\.json$/.exec(name)?.[1];
      const parser = id && (this.readResult(id).job as PrepareJob).recipe.parser;
      if (!parser || parser.kind === 'parser' || !existsSync(this.dataPath(id))) continue;
      return { kind: 'task', path: this.dataPath(id), digest: parser.digest };
    }
    return undefined;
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

  private readResult(id: string): { job: Job; result: unknown } {
    const file = this.resultPath(id);
    try {
      return JSON.parse(readFileSync(file, 'utf8')) as { job: Job; result: unknown };
    } catch {
      throw damaged(file, id);
    }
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
