import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import {
  hasTree,
  isTokenised,
  SemroleError,
  type FrameLexicon,
  type Proposition,
  type Scheme,
  type Sentence,
  type WordClusters,
  type WordVectors,
} from '@semrole/core';
import { readClusters, readCorpus, readLexicon, readVectors } from '@semrole/corpus-readers/node';
import type { CorpusSource } from '@semrole/datasets';
import type { Model } from '@semrole/pipeline';
import { readModel, writeModel } from '@semrole/pipeline/node';
import { loadCorpus } from '@semrole/training/node';
import { SCHEMES, SPLITS, type Plan } from './plan.js';

export interface Corpus {
  train: Sentence[];
  dev: Sentence[];
  lexicon: FrameLexicon;
}

export interface Exemplar {
  tokens: string[];
  propositions: Proposition[];
}

export function jsonLines(values: readonly unknown[]): string {
  return values.map((value) => `${JSON.stringify(value)}\n`).join('');
}

export function* readJsonLines<Value>(path: string): Generator<Value> {
  for (const line of readFileSync(path, 'utf8').split('\n')) if (line) yield JSON.parse(line);
}

/** A file that is there is whole, so it can stand for a step that is done. */
export function writeWhole(path: string, text: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.partial`, text);
  renameSync(`${path}.partial`, path);
}

async function load({ path, options }: CorpusSource): Promise<Sentence[]> {
  return (await loadCorpus(path, options)).filter(isTokenised);
}

/** Line by line, since FrameNet's exemplars would take a gigabyte as objects. */
async function copyCorpus({ path, options }: CorpusSource, target: string): Promise<void> {
  if (existsSync(target)) return;
  const lines: string[] = [];
  for await (const { record, failure } of readCorpus(path, options)) {
    if (failure) throw failure;
    const { tokens = [], propositions = [] } = record;
    const words = hasTree(tokens) ? tokens : tokens.map(({ text }) => text);
    if (propositions.length > 0 || hasTree(tokens)) {
      lines.push(jsonLines([{ tokens: words, propositions }]));
    }
  }
  writeWhole(target, lines.join(''));
}

/** A rebuild's data, and the folder in which each step leaves its result. */
export class Work {
  private constructor(
    readonly folder: string,
    readonly plan: Plan,
    readonly corpora: Record<Scheme, Corpus>,
    readonly words: { vectors: WordVectors; clusters: WordClusters },
  ) {}

  /** Reads the corpora, and writes them out as PyTorch reads them. */
  static async open(folder: string, plan: Plan): Promise<Work> {
    const { sources } = plan;
    const corpora = {} as Record<Scheme, Corpus>;
    for (const scheme of SCHEMES) {
      const { train, dev, lexicon } = sources.corpora[scheme];
      corpora[scheme] = {
        train: await load(train),
        dev: await load(dev),
        lexicon: await readLexicon(lexicon),
      };
      for (const split of SPLITS) {
        await copyCorpus(sources.corpora[scheme][split], join(folder, `${scheme}-${split}.jsonl`));
      }
    }
    const lexicons = SCHEMES.map((scheme) => [scheme, corpora[scheme].lexicon.frames]);
    writeWhole(join(folder, 'lexicons.json'), JSON.stringify(Object.fromEntries(lexicons)));
    const words = {
      vectors: await readVectors(sources.vectors),
      clusters: await readClusters(sources.clusters),
    };
    return new Work(folder, plan, corpora, words);
  }

  path(...names: string[]): string {
    return join(this.folder, ...names);
  }

  exemplars(scheme: Scheme): Iterable<Exemplar> {
    return readJsonLines(this.path(`${scheme}-exemplars.jsonl`));
  }

  /** Writes a step's settings, and refuses to go on from a run that had others. */
  settle(name: string, settings: unknown): void {
    const [file, text] = [this.path(name, 'settings.json'), JSON.stringify(settings)];
    if (existsSync(file) && JSON.stringify(JSON.parse(readFileSync(file, 'utf8'))) !== text) {
      const remedy = 'delete its folder, and those of the steps after it';
      throw new SemroleError('MODEL_MISMATCH', `${name} was begun with other settings`, remedy, {
        file,
      });
    }
    writeWhole(file, text);
  }

  /** The model that a step left, or else the one that it makes now. */
  async model(
    name: string,
    settings: unknown,
    make: (checkpoints: string) => Promise<Model> | Model,
  ): Promise<Model> {
    this.settle(name, settings);
    const path = this.path(name, 'model.safetensors');
    if (!existsSync(path)) {
      console.error(`${name}: training`);
      await writeModel(path, await make(this.path(name, 'checkpoints')));
    }
    return readModel(path);
  }
}
