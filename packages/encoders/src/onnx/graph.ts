// The numbers of fields and types are those of onnx.proto.
import { floatField, integerField, nestedField, textField, type Fields } from './protobuf.js';

const ELEMENT_TYPES = { Float32Array: 1, Uint8Array: 2, Int8Array: 3, BigInt64Array: 7 };
const [FLOAT, INTEGER, GRAPH] = [1, 2, 5];
const IR_VERSION = 9;
const OPERATOR_SETS = { '': 18, 'com.microsoft': 1 };

type ElementType = keyof typeof ELEMENT_TYPES;
type Attribute = number | { float: number } | Graph;

/** The name of a value in a graph. */
export type Value = string;

function attributeFields(value: Attribute): Fields[] {
  if (typeof value === 'number') return [integerField(20, INTEGER), integerField(3, value)];
  if (value instanceof Graph) return [integerField(20, GRAPH), nestedField(6, ...value.fields)];
  return [integerField(20, FLOAT), floatField(2, value.float)];
}

/** Writes an ONNX graph, one operator at a time. */
export class Graph {
  readonly fields: Fields[];
  private valueCount = 0;

  /** A graph inside another may use the outer one's values, so it needs a name of its own. */
  constructor(private readonly name: string) {
    this.fields = [textField(2, name)];
  }

  input(name: string, type: ElementType): Value {
    const tensorType = nestedField(1, integerField(1, ELEMENT_TYPES[type]));
    this.fields.push(nestedField(11, textField(1, name), nestedField(2, tensorType)));
    return name;
  }

  /** An input whose type follows from the operator that holds this graph. */
  parameter(): Value {
    const name = this.newValue();
    this.fields.push(nestedField(11, textField(1, name)));
    return name;
  }

  output(value: Value): void {
    this.fields.push(nestedField(12, textField(1, value)));
  }

  constant(
    data: Float32Array | Uint8Array | Int8Array | BigInt64Array,
    shape = [data.length],
  ): Value {
    const name = this.newValue();
    this.fields.push(
      nestedField(
        5,
        ...shape.map((size) => integerField(1, size)),
        integerField(2, ELEMENT_TYPES[data[Symbol.toStringTag]]),
        textField(8, name),
        nestedField(9, [new Uint8Array(data.buffer, data.byteOffset, data.byteLength)]),
      ),
    );
    return name;
  }

  /** A constant list of axes or places. */
  integers(...values: number[]): Value {
    return this.constant(BigInt64Array.from(values, BigInt));
  }

  /** ONNX Runtime's own operators are written `com.microsoft:Name`. An omitted input is `''`. */
  apply(operator: string, inputs: Value[], attributes: Record<string, Attribute> = {}): Value {
    const [type, domain = ''] = operator.split(':').reverse();
    const output = this.newValue();
    this.fields.push(
      nestedField(
        1,
        ...inputs.map((input) => textField(1, input)),
        textField(2, output),
        textField(4, type),
        textField(7, domain),
        ...Object.entries(attributes).map(([name, value]) =>
          nestedField(5, textField(1, name), ...attributeFields(value)),
        ),
      ),
    );
    return output;
  }

  /** The bytes of a `.onnx` file. */
  toModel(): Uint8Array {
    return Buffer.concat([
      ...integerField(1, IR_VERSION),
      ...Object.entries(OPERATOR_SETS).flatMap(([domain, version]) =>
        nestedField(8, textField(1, domain), integerField(2, version)),
      ),
      ...nestedField(7, ...this.fields),
    ]);
  }

  private newValue(): Value {
    return `${this.name}.${this.valueCount++}`;
  }
}
