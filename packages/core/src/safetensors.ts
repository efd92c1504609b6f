import { hashText, mixHash } from './hashing.js';
import { badModel, type Tensor, type TensorData, type Tensors } from './tensors.js';

const ARRAY_TYPES = {
  F32: Float32Array,
  I32: Int32Array,
  U16: Uint16Array,
  I8: Int8Array,
  U8: Uint8Array,
} as const;

type DataType = keyof typeof ARRAY_TYPES;

interface HeaderEntry {
  dtype: DataType;
  shape: readonly number[];
  data_offsets: [number, number];
}

type Metadata = Record<string, string>;

export interface TensorFile {
  tensors: Tensors;
  metadata: Metadata;
}

/** Random access to a file's bytes, so that it is read one tensor at a time. */
export interface ByteSource {
  size: number;
  read(offset: number, length: number): Uint8Array;
}

const LENGTH_BYTES = 8;
const MAX_HEADER_BYTES = 100_000_000;

function dataTypeOf(data: TensorData): DataType {
  const types = Object.keys(ARRAY_TYPES) as DataType[];
  return types.filter((type) => ARRAY_TYPES[type].name === data[Symbol.toStringTag])[0];
}

function bytesOf(data: TensorData): Uint8Array {
  return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
}

/** One loop over one kind of array, which V8 compiles once for all the tensors of a file. */
function hashWords(seed: number, words: Int32Array): number {
  let hash = seed | 0;
  for (let at = 0; at < words.length; at++) hash = mixHash(hash, words[at]);
  return hash;
}

function hashBytes(seed: number, bytes: Uint8Array): number {
  const { buffer, byteOffset } = bytes.byteOffset % 4 === 0 ? bytes : new Uint8Array(bytes);
  const words = new Int32Array(buffer, byteOffset, bytes.length >>> 2);
  const hash = hashWords(seed, words);
  return hashWords(hash, Int32Array.from(bytes.subarray(words.byteLength)));
}

/** Eight hex digits over names, types, shapes and values. It finds damage, not forgery. */
export function checksum(tensors: Tensors, metadata: Metadata = {}): string {
  let hash = hashText(JSON.stringify(Object.entries(metadata).sort()));
  for (const name of Object.keys(tensors).sort()) {
    const { shape, data } = tensors[name];
    hash = mixHash(hash, hashText(`${name} ${dataTypeOf(data)} ${shape.join()}`));
    hash = hashBytes(hash, bytesOf(data));
  }
  return (hash >>> 0).toString(16).padStart(8, '0');
}

/** The chunks of a safetensors file, with a checksum in its metadata. No tensor is copied. */
export function encodeTensorFile({ tensors, metadata }: TensorFile): Uint8Array[] {
  // Wider types go first, so that every tensor is aligned without the gaps that the format forbids.
  const width = (name: string): number => tensors[name].data.BYTES_PER_ELEMENT;
  const names = Object.keys(tensors)
    .sort()
    .sort((first, second) => width(second) - width(first));
  const header: Record<string, HeaderEntry | Metadata> = {
    __metadata__: { ...metadata, checksum: checksum(tensors, metadata) },
  };
  let offset = 0;
  for (const name of names) {
    const { shape, data } = tensors[name];
    const end = offset + data.byteLength;
    header[name] = { dtype: dataTypeOf(data), shape, data_offsets: [offset, end] };
    offset = end;
  }
  const json = new TextEncoder().encode(JSON.stringify(header));
  const head = new Uint8Array(LENGTH_BYTES + Math.ceil(json.length / 8) * 8).fill(0x20);
  new DataView(head.buffer).setBigUint64(0, BigInt(head.length - LENGTH_BYTES), true);
  head.set(json, LENGTH_BYTES);
  return [head, ...names.map((name) => bytesOf(tensors[name].data))];
}

function isHeaderEntry(value: unknown): value is HeaderEntry {
  const { dtype = '', shape, data_offsets: offsets } = (value ?? {}) as Partial<HeaderEntry>;
  const areCounts = (list: unknown): list is number[] =>
    Array.isArray(list) && list.every((item) => Number.isSafeInteger(item) && item >= 0);
  if (!Object.hasOwn(ARRAY_TYPES, dtype) || !areCounts(shape) || !areCounts(offsets)) return false;
  const width = ARRAY_TYPES[dtype as DataType].BYTES_PER_ELEMENT;
  return offsets[1] - offsets[0] === shape.reduce((bytes, size) => bytes * size, width);
}

function readHeader(source: ByteSource): { header: Record<string, unknown>; dataStart: number } {
  if (source.size <= LENGTH_BYTES) throw badModel(`the file is cut short at ${source.size} bytes`);
  const start = source.read(0, LENGTH_BYTES + 1);
  const length = Number(new DataView(start.buffer, start.byteOffset).getBigUint64(0, true));
  if (length > MAX_HEADER_BYTES || start[LENGTH_BYTES] !== '{'.charCodeAt(0)) {
    throw badModel('this is not a safetensors file');
  }
  const dataStart = LENGTH_BYTES + length;
  if (dataStart > source.size) throw badModel('the file is cut short inside its header');
  try {
    const json = new TextDecoder().decode(source.read(LENGTH_BYTES, length));
    return { header: JSON.parse(json) as Record<string, unknown>, dataStart };
  } catch {
    throw badModel('the header is damaged');
  }
}

function readTensor(source: ByteSource, dataStart: number, entry: HeaderEntry): Tensor {
  const ArrayType = ARRAY_TYPES[entry.dtype];
  const [start, end] = entry.data_offsets;
  let bytes = source.read(dataStart + start, end - start);
  if (bytes.byteOffset % ArrayType.BYTES_PER_ELEMENT !== 0) bytes = new Uint8Array(bytes);
  const length = bytes.length / ArrayType.BYTES_PER_ELEMENT;
  const data = new ArrayType(bytes.buffer as ArrayBuffer, bytes.byteOffset, length);
  return { shape: entry.shape, data };
}

/**
 * Reads what {@link encodeTensorFile} wrote, and refuses a cut or altered file with `BAD_MODEL`.
 * `checkMetadata` runs before any tensor is read, so that a newer format is named as such.
 */
export function decodeTensorFile(
  input: Uint8Array | ByteSource,
  checkMetadata?: (metadata: Metadata) => void,
): TensorFile {
  const source: ByteSource =
    'read' in input
      ? input
      : { size: input.length, read: (offset, length) => input.subarray(offset, offset + length) };
  const { header, dataStart } = readHeader(source);
  const { __metadata__: stored = {}, ...entries } = header;
  const { checksum: expected, ...metadata } = { ...(stored as Metadata) };
  checkMetadata?.(metadata);

  const checked = Object.entries(entries).map(([name, entry]): [string, HeaderEntry] => {
    if (!isHeaderEntry(entry)) throw badModel(`the header's entry for "${name}" is damaged`);
    return [name, entry];
  });
  const size = checked.reduce((end, [, entry]) => Math.max(end, entry.data_offsets[1]), 0);
  if (dataStart + size !== source.size) {
    const fault = source.size < dataStart + size ? 'is cut short' : 'is too long';
    throw badModel(`the file ${fault}: it has ${source.size} bytes instead of ${dataStart + size}`);
  }
  const tensors = Object.fromEntries(
    checked.map(([name, entry]) => [name, readTensor(source, dataStart, entry)]),
  );
  if (checksum(tensors, metadata) !== expected) {
    throw badModel('the checksum does not match, so the file was altered');
  }
  return { tensors, metadata };
}
