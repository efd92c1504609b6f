import { SemroleError } from '@semrole/core';
import { Uint8ArrayReader, ZipReader, type Entry } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { decodeText, refuseBinary } from '../decoding.js';
import { LIMITS, tooLarge } from '../limits.js';
import { elementsOf, type XmlElement } from './xml.js';

/** A part that another names. `type` is the last word of its address: `styles`, `worksheet`. */
export interface Relation {
  id?: string;
  type: string;
  path: string;
}

const MOST_PARTS = 65_536;

/** The XML parts of a Word or Excel file, each unpacked as it is read. */
export class OfficeArchive {
  private unpacked = 0;

  private constructor(private readonly entries: ReadonlyMap<string, Entry>) {}

  static async open(bytes: Uint8Array): Promise<OfficeArchive> {
    if (bytes[0] !== 'P'.charCodeAt(0)) await refuseBinary(bytes);
    const reader = new ZipReader(new Uint8ArrayReader(bytes), {
      useWebWorkers: false,
      checkSignature: true,
    });
    const entries = new Map<string, Entry>();
    for await (const entry of reader.getEntriesGenerator()) {
      entries.set(entry.filename.replaceAll('\\', '/').toLowerCase(), entry);
      if (entries.size > MOST_PARTS) throw new Error('it has too many parts');
    }
    return new OfficeArchive(entries);
  }

  /** The document or the workbook, and the parts that it names. */
  async mainPart(): Promise<[path: string, relations: Relation[]]> {
    const main = (await this.relationsOf('')).find(({ type }) => type === 'officeDocument');
    if (!main) throw new Error('it names no main part');
    return [main.path, await this.relationsOf(main.path)];
  }

  /** A part's outermost elements of the wanted names, some at a time. */
  elements(path: string, ...wanted: string[]): AsyncGenerator<XmlElement[]> {
    return elementsOf(decodeText(this.bytesOf(path)), wanted);
  }

  /** The same all at once, for a small part that need not be there. */
  async all(path: string | undefined, ...wanted: string[]): Promise<XmlElement[]> {
    const batches: XmlElement[][] = [];
    if (path === undefined || !this.entries.has(path.toLowerCase())) return [];
    for await (const batch of this.elements(path, ...wanted)) batches.push(batch);
    return batches.flat();
  }

  private async relationsOf(part: string): Promise<Relation[]> {
    const listed = await this.all(part.replace(/[^/]*$/, '_rels/$&.rels'), 'Relationship');
    return listed
      .filter(({ attributes }) => attributes.TargetMode !== 'External')
      .map(({ attributes: { Id, Type = '', Target = '' } }) => ({
        id: Id,
        type: Type.slice(Type.lastIndexOf('/') + 1),
        path: decodeURI(new URL(Target, `part:/${part}`).pathname.slice(1)),
      }));
  }

  private async *bytesOf(path: string): AsyncGenerator<Uint8Array> {
    const entry = this.entries.get(path.toLowerCase());
    if (!entry || entry.directory) throw new Error(`its part ${path} is missing`);
    this.refuseHuge(entry);
    const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
    const reader = readable.getReader();
    let fault: unknown;
    const written = entry.getData(writable).catch((error: unknown) => {
      fault = error;
      return reader.cancel().catch(() => {});
    });
    try {
      for (let size = 0, next = await reader.read(); !next.done; next = await reader.read()) {
        size += next.value.length;
        if (size > entry.uncompressedSize) throw new Error(`${path} is larger than it says`);
        yield next.value;
      }
      await written;
      if (fault) throw fault;
    } finally {
      await reader.cancel().catch(() => {});
    }
  }

  private refuseHuge({ compressedSize, uncompressedSize }: Entry): void {
    this.unpacked += uncompressedSize;
    const { from, most } = LIMITS.packedRatio;
    if (this.unpacked > LIMITS.unpackedBytes)
      throw tooLarge('its text unpacks to', LIMITS.unpackedBytes);
    if (uncompressedSize > from && uncompressedSize > most * compressedSize) {
      const problem = `its text unpacks to more than ${most} times its size`;
      throw new SemroleError(
        'LIMIT_EXCEEDED',
        problem,
        'save it again from the program that made it',
      );
    }
  }
}
