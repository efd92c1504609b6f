import { createReadStream, createWriteStream } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { join, resolve, sep } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { SemroleError } from '@semrole/core';
import { archiveMembers, isArchive, type ArchiveMember } from '@semrole/corpus-readers/node';
import type { Dataset, OnProgress } from './dataset.js';
import { isFaultOfStorage } from './files.js';

const LARGEST_UNPACKED = 8 * 2 ** 30;
const LEAVES_FOLDER = /^(?:[/\\]|[a-z]:)|(?:^|[/\\])\.\.(?:[/\\]|$)/i;
/** Hidden files, and the shadows that macOS adds to archives. */
const HIDDEN = /(?:^|\/)\.[^/]*$/;

/**
 * Copies the files that a dataset needs out of archives, folders and single files. The copies are
 * numbered, so that no name from a source ever decides where something is unpacked.
 */
export class Gatherer {
  readonly files = new Map<string, string>();
  private bytes = 0;

  constructor(
    private readonly dataset: Dataset,
    private readonly folder: string,
    private readonly onProgress: OnProgress,
    private readonly signal?: AbortSignal,
  ) {}

  /** `label` names the source in messages. */
  async add(source: string, label = source): Promise<void> {
    try {
      if ((await stat(source)).isDirectory()) await this.addFolder(source, label);
      else if (isArchive(source) || source.endsWith('.whl')) await this.addArchive(source, label);
      else await this.addFile(source, label, this.dataset.loneFile);
    } catch (error) {
      if (error instanceof SemroleError) throw error.at({ file: label });
      if (isFaultOfStorage(error)) throw error;
      const problem = `it cannot be read (${(error as Error).message})`;
      const remedy = 'check the path, and that the file is whole';
      throw new SemroleError('BAD_FILE', problem, remedy, { file: label });
    }
  }

  /** The folder's own files or, if it has none that are needed, those of the archives in it. */
  private async addFolder(folder: string, label: string): Promise<void> {
    const before = this.files.size;
    for (const name of await readdir(folder, { recursive: true })) {
      await this.addFile(join(folder, name), label);
    }
    if (this.files.size > before) return;
    for (const name of (await readdir(folder)).filter(isArchive))
      await this.add(join(folder, name));
  }

  private async addFile(file: string, label: string, fixedName?: string): Promise<void> {
    const path = resolve(file).replaceAll(sep, '/');
    const name = fixedName ?? this.select(path);
    if (name === undefined) return;
    const open: ArchiveMember['open'] = async () => createReadStream(file);
    await this.copy({ path, bytes: (await stat(file)).size, open }, name, label);
  }

  private async addArchive(archive: string, label: string): Promise<void> {
    for await (const member of archiveMembers(archive)) {
      if (LEAVES_FOLDER.test(member.path)) {
        const problem = `its entry ${member.path} lies outside the archive's folder`;
        throw new SemroleError('BAD_FILE', problem, 'get the archive from its publisher');
      }
      const name = this.select(member.path);
      if (name !== undefined) await this.copy(member, name, label);
    }
  }

  private select(path: string): string | undefined {
    return HIDDEN.test(path) ? undefined : this.dataset.select(path.replace(/\.gz$/i, ''));
  }

  private async copy(member: ArchiveMember, name: string, label: string): Promise<void> {
    if (this.files.has(name)) {
      const problem = `the source holds ${name} twice`;
      throw new SemroleError('BAD_FILE', problem, 'give a source with one release in it');
    }
    this.bytes += member.bytes;
    if (this.bytes > LARGEST_UNPACKED) {
      const problem = `it unpacks to more than ${LARGEST_UNPACKED / 2 ** 30} GiB`;
      throw new SemroleError('LIMIT_EXCEEDED', problem, `give ${this.dataset.needs}`);
    }
    const target = join(this.folder, String(this.files.size));
    const unzip = /\.gz$/i.test(member.path) ? [createGunzip()] : [];
    await pipeline([await member.open(), ...unzip, createWriteStream(target)]);
    this.signal?.throwIfAborted();
    this.files.set(name, target);
    this.onProgress({ stage: 'unpack', item: label, done: this.files.size });
  }
}
