import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, resolve } from 'node:path';
import { checksum, locateErrors, SemroleError } from '@semrole/core';
import type { ReadOptions } from '@semrole/corpus-readers/node';
import { isNamedCorpus, listDatasets, resolveCorpus, resolveResource } from '@semrole/datasets';
import { digestOf } from './digest.js';
import type { JsonPath, JsonSource } from './json-source.js';
import { readParserTensors, type ParserFile } from './parser-file.js';
import type { CorpusEntry, TaskEntry } from './schema.js';

const LAYERS = ['trees', 'words', 'senses'] as const;

/** A file or folder. A job's identity takes in its digest, and not its path. */
export interface Source {
  path: string;
  digest: string;
}

export type ParserSource = Source & ParserFile;

export interface Corpus {
  source: Source;
  options: Pick<ReadOptions, 'format' | 'columns' | 'documents' | 'exemplars'>;
  layers: Partial<Record<(typeof LAYERS)[number], Source>>;
}

/** Finds the data that an experiment file names. Each `place` is where the file names it. */
export class SourceFinder {
  private readonly digests = new Map<string, string>();

  constructor(
    private readonly json: JsonSource,
    private readonly defaultParser?: ParserSource,
  ) {}

  /** A dataset such as `vectors`, or else a path. */
  async resource(place: JsonPath, name: string | undefined): Promise<Source | undefined> {
    if (name === undefined) return undefined;
    const isDataset = listDatasets().some((dataset) => dataset.name === name.toLowerCase());
    const path = this.at(place, () => (isDataset ? resolveResource(name) : this.expand(name)));
    return this.source(place, path);
  }

  async corpus(place: JsonPath, entry: CorpusEntry): Promise<Corpus> {
    const { path, trees, words, senses, ...options } = entry;
    const found = this.at(place, () =>
      isNamedCorpus(path) ? resolveCorpus(path) : { path: this.expand(path), options: {} },
    );
    const named: ReadOptions = found.options;
    const given = { trees, words, senses };
    const layers: Corpus['layers'] = {};
    for (const layer of LAYERS) {
      layers[layer] = await this.resource([...place, layer], given[layer] ?? named[layer]);
    }
    const { format, columns, documents, exemplars } = { ...named, ...options };
    const source = await this.source(place, found.path);
    return { source, options: { format, columns, documents, exemplars }, layers };
  }

  /** The lexicons that are named, or else the one that goes with a named corpus. */
  async lexicon(
    place: JsonPath,
    { lexicon, train: [{ path }] }: TaskEntry,
  ): Promise<Source | Source[] | undefined> {
    if (lexicon && lexicon.length > 1)
      return Promise.all(
        lexicon.map(async (name, at) => (await this.resource([...place, at], name)) as Source),
      );
    if (lexicon || !isNamedCorpus(path)) return this.resource(place, lexicon?.[0]);
    const usual = resolveCorpus(path).lexicon;
    if (usual !== undefined) return this.source(place, usual);
    const remedy = 'find it with "semrole data list" and fetch it, or give a "lexicon"';
    throw this.json.fault(place, `the lexicon of ${path} has not been fetched`, remedy);
  }

  /** The parser of the file or bundled model that is named, or else the default one. */
  async parser(name: string | undefined): Promise<ParserSource> {
    if (name === undefined && this.defaultParser) return this.defaultParser;
    const model = await this.bundled(name);
    const file: ParserFile = model
      ? { kind: 'model', path: model }
      : { kind: 'parser', path: this.at(['syntax'], () => this.expand(name ?? '')) };
    return { ...file, digest: checksum(readParserTensors(file)) };
  }

  /** A bundled model, or else a path. */
  async model(place: JsonPath, name: string): Promise<Source> {
    return this.source(
      place,
      (await this.bundled(name)) ?? this.at(place, () => this.expand(name)),
    );
  }

  /** The file of a bundled model's name, or of the default one, unless the user has a file of that name. */
  private async bundled(name: string | undefined): Promise<string | undefined> {
    const { englishModelPath, isEnglishModel } = await import('@semrole/model-en');
    if (name === undefined) return englishModelPath();
    return isEnglishModel(name) && !existsSync(this.expand(name))
      ? englishModelPath(name)
      : undefined;
  }

  private async source(place: JsonPath, path: string): Promise<Source> {
    try {
      const digest = this.digests.get(path) ?? (await digestOf(path));
      this.digests.set(path, digest);
      return { path, digest };
    } catch (error) {
      const [cause] = (error as Error).message.split(',');
      const remedy = 'check the path, which counts from the folder of the experiment file';
      throw this.json.fault(place, `${path} cannot be read (${cause})`, remedy);
    }
  }

  /** A variable's value is a path as the shell would take it, so it counts from the working folder. */
  private expand(path: string): string {
    const expanded = path
      .replace(/^~(?=[/\\])/, homedir)
      .replace(/\$\{(\w+)\}/g, (_, variable: string, offset: number) => {
        const value = process.env[variable];
        if (value) return offset === 0 ? resolve(value) : value;
        const problem = `the variable ${variable} is not set`;
        throw new SemroleError('MISSING_DATA', problem, 'set it to the path of your data');
      });
    return resolve(dirname(this.json.file), expanded);
  }

  private at<Result>(place: JsonPath, work: () => Result): Result {
    return locateErrors(this.json.locate(place), work);
  }
}
