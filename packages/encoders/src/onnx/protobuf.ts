/** Encoded fields of a Protocol Buffers message, in pieces, so that nesting copies no weights. */
export type Fields = Uint8Array[];

const [VARINT, LENGTH_DELIMITED, FIXED_32] = [0, 2, 5];

function varints(...values: number[]): Uint8Array {
  const bytes: number[] = [];
  for (const value of values) {
    let rest = BigInt.asUintN(64, BigInt(value));
    for (; rest > 127n; rest >>= 7n) bytes.push(Number(rest & 127n) | 128);
    bytes.push(Number(rest));
  }
  return Uint8Array.from(bytes);
}

export function integerField(field: number, value: number): Fields {
  return [varints(8 * field + VARINT, value)];
}

export function floatField(field: number, value: number): Fields {
  return [varints(8 * field + FIXED_32), new Uint8Array(Float32Array.of(value).buffer)];
}

/** A field of bytes, or one that holds a message. */
export function nestedField(field: number, ...parts: Fields[]): Fields {
  const pieces = parts.flat();
  const length = pieces.reduce((sum, piece) => sum + piece.length, 0);
  return [varints(8 * field + LENGTH_DELIMITED, length), ...pieces];
}

export function textField(field: number, text: string): Fields {
  return nestedField(field, [Buffer.from(text)]);
}
