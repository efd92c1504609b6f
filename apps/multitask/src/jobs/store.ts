import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { SemroleError } from '@semrole/core';
import { Model, type Expert } from '@semrole/pipeline';
import { readModel, writeModel } from '@semrole/pipeline/node';
import type { ParserSource } from '../experiment/sources.js';
import type { Job, PrepareJob, ResultOf } from './job.js';
import {
  checkedBytes,
  DamagedFile,
  readData,
  readJson,
  removeDrafts,
  writeData,
  writeJson,
} from './stored-files.js';

interface StoredResult {
  job: Job;
  seconds: number;
  result: unknown;
}

/**
 * The output folder, which any number of experiments and processes may share. Every file appears
 * whole or not at all, and a job writes its result last: a job is done when its result is there
 * and undamaged.
 */
export class Store {
  private readonly results = new Map<string, StoredResult>();

  constructor(readonly folder: string) {}

  isDone(id: string): boolean {
    return this.stored(id) !== undefined;
  }

  result<Kind extends Job>({ id }: Pick<Kind, 'id' | 'kind'>): ResultOf<Kind> | undefined {
    return this.stored(id)?.result as ResultOf<Kind> | undefined;
  }

  /**
   * The bundled parser that the folder was begun with, if any. It stays in use, so that the folder's
   * results still count after a release has bundled another.
   */
  bundledParser(): ParserSource | undefined {
    for (const name of this.namesIn('results')) {
      const id = /^(prepare-\w+)\.json$/.exec(name)?.[1];
      const parser = id && (this.stored(id)?.job as PrepareJob | undefined)?.recipe.parser;
      if (!parser || parser.kind === 'parser' || !readData(this.dataPath(id))) continue;
      return { kind: 'task', path: this.dataPath(id), digest: parser.digest };
    }
    return undefined;
  }

  /** One of the job's files that is there but damaged. A missing one matters only once it is needed. */
  findDamage(job: Job): string | undefined {
    if (!this.isDone(job.id)) return [this.resultPath(job.id)].find(existsSync);
    const model = this.modelPath(job.id);
    if (existsSync(model) && !this.soundModel(job.id)) return model;
    const stems = job.kind === 'prepare' ? [job.id, job.examples] : [job.id];
    return this.namesIn('data')
      .filter((name) => name.endsWith('.bin') && stems.some((stem) => name.startsWith(stem)))
      .map((name) => join(this.folder, 'data', name))
      .find((path) => !checkedBytes(path));
  }

  removeDrafts(): void {
    for (const part of ['results', 'data', 'experts', 'checkpoints', 'reports'])
      removeDrafts(join(this.folder, part));
  }

  writeResult(job: Job, result: ResultOf<Job>, seconds: number): Promise<void> {
    return writeJson(this.resultPath(job.id), { job, seconds, result });
  }

  /** Bulky plain data that one job leaves for others. */
  writeData(name: string, data: unknown): Promise<void> {
    return writeData(this.dataPath(name), data);
  }

  /** `owner` is the job that wrote it. */
  async readData<Data>(owner: string, name: string = owner): Promise<Data> {
    const found = readData<Data>(this.dataPath(name));
    if (found) return found.data;
    throw new DamagedFile(this.dataPath(name), owner);
  }

  writeModel(id: string, model: Model): Promise<void> {
    return writeModel(this.modelPath(id), model);
  }

  readModel(id: string): Model {
    const model = this.soundModel(id);
    if (model) return model;
    throw new DamagedFile(this.modelPath(id), id);
  }

  writeExpert(id: string, expert: Expert): Promise<void> {
    return this.writeModel(id, Model.fromParts({ shared: {}, tasks: [], experts: [expert] }));
  }

  readExpert(id: string): Expert {
    return this.readModel(id).parts().experts[0];
  }

  /** A folder, so that what a kill left half written goes with it. */
  checkpointFolder(id: string): string {
    return join(this.folder, 'checkpoints', id);
  }

  reportFolder(experiment: string): string {
    return join(this.folder, 'reports', experiment);
  }

  private stored(id: string): StoredResult | undefined {
    const path = this.resultPath(id);
    if (this.results.has(id) || !existsSync(path)) return this.results.get(id);
    const found = readJson<StoredResult>(path, ['job', 'seconds', 'result']);
    if (found) this.results.set(id, found);
    return found;
  }

  private soundModel(id: string): Model | undefined {
    try {
      return readModel(this.modelPath(id));
    } catch (error) {
      if (error instanceof SemroleError) return undefined;
      throw error;
    }
  }

  private namesIn(part: string): string[] {
    const folder = join(this.folder, part);
    return existsSync(folder) ? readdirSync(folder).sort() : [];
  }

  private resultPath(id: string): string {
    return join(this.folder, 'results', `${id}.json`);
  }

  private dataPath(name: string): string {
    return join(this.folder, 'data', `${name}.bin`);
  }

  private modelPath(id: string): string {
    return join(this.folder, 'experts', `${id}.safetensors`);
  }
}
