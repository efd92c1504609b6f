import {
  baseRole,
  quantisedTensors,
  readStrings,
  requireTensor,
  stringsTensor,
  vectorTensor,
  type Tensors,
} from '@semrole/core';
import { PREFIXES } from '../encoded/role-columns.js';
import { addTo, joinRows, rowsOf } from './rows.js';

interface FrameEntry {
  /** Absent in a network that has one context for all frames. */
  context?: Float32Array;
  /** Frames and roles may share a trait's row. */
  traits: { role: string; row: Float32Array }[];
}

/** Adds roles and frames to a stored span network. Those that it has keep their vectors. */
export class SpanNetworkEditor {
  private readonly roles: Map<string, Float32Array>;
  private readonly prefixes: Float32Array[];
  private readonly frames = new Map<string, FrameEntry>();
  private readonly hasContexts: boolean;

  constructor(private readonly tensors: Tensors) {
    const [rows, contexts] = [rowsOf(tensors, 'roles'), rowsOf(tensors, 'contexts')];
    const names = readStrings(tensors, 'roleNames');
    this.roles = new Map(names.map((name, row) => [name, rows[row]]));
    this.prefixes = rows.slice(-PREFIXES.length);
    this.hasContexts = contexts.length > 1;
    const [pairs, offsets] = ['traits', 'traitOffsets'].map(
      (name) => requireTensor(tensors, name).data,
    );
    readStrings(tensors, 'frameNames').forEach((name, at) => {
      const traits: FrameEntry['traits'] = [];
      for (let pair = offsets[at]; pair < offsets[at + 1]; pair++)
        traits.push({ role: names[pairs[2 * pair]], row: rows[pairs[2 * pair + 1]] });
      this.frames.set(name, { context: contexts[at], traits });
    });
  }

  /** A frame that the network lacks starts as a copy of `source`, or else as any unknown frame. */
  addFrame(name: string, source: string = name): FrameEntry {
    const { traits = [], context } = this.frames.get(source) ?? {};
    const entry = this.frames.get(name) ?? { context, traits: [...traits] };
    this.frames.set(name, entry);
    return entry;
  }

  /** The role scores as `source` does, which may have a prefix, in every frame. */
  copyRole(name: string, source: string): void {
    this.roles.set(name, this.vectorOf(source));
    for (const frame of this.frames.values()) {
      const copied = frame.traits.filter(({ role }) => role === baseRole(source));
      frame.traits = frame.traits.filter(({ role }) => role !== name);
      frame.traits.push(...copied.map(({ row }) => ({ role: name, row })));
    }
  }

  /** The role scores as `source` does in the given frames, and elsewhere as in their mean. */
  addRole(name: string, source: string, frames: readonly string[]): void {
    const vectors = frames.map((frame) => this.vectorOf(source, frame));
    const mean = this.zeros();
    for (const vector of vectors) addTo(mean, vector, 1 / vectors.length);
    this.roles.set(name, mean);
    frames.forEach((frame, at) => {
      const row = addTo(vectors[at], this.vectorOf(name, frame), -1);
      this.addFrame(frame).traits.push({ role: name, row });
    });
  }

  /** Adds to the role's score everywhere, or in one frame by a row that is the pair's own to learn. */
  addBias(role: string, bias: number, frame?: string): void {
    const row = this.zeros();
    row[row.length - 1] = bias;
    this.roles.set(role, this.vectorOf(role));
    if (frame === undefined) addTo(this.roles.get(role) as Float32Array, row);
    else this.addFrame(frame).traits.push({ role, row });
  }

  toTensors(): Tensors {
    const frames = [...this.frames.values()];
    const traits = frames.flatMap((frame) => frame.traits);
    const rows = [
      ...this.roles.values(),
      ...new Set(traits.map(({ row }) => row)),
      ...this.prefixes,
    ];
    const places = new Map(rows.map((row, at) => [row, at]));
    const pairs = traits.flatMap(({ role, row }) => [this.roles.get(role) as Float32Array, row]);
    const offsets = new Int32Array(frames.length + 1);
    frames.forEach((frame, at) => (offsets[at + 1] = offsets[at] + frame.traits.length));
    const width = rows[0].length - 1;
    const contexts = frames.map(({ context = new Float32Array(width) }) => context);
    return {
      ...this.tensors,
      ...quantisedTensors('roles', joinRows(rows), width + 1),
      ...(this.hasContexts && quantisedTensors('contexts', joinRows(contexts), width)),
      roleNames: stringsTensor([...this.roles.keys()]),
      frameNames: stringsTensor([...this.frames.keys()]),
      traits: vectorTensor(Int32Array.from(pairs, (row) => places.get(row) as number)),
      traitOffsets: vectorTensor(offsets),
    };
  }

  private zeros(): Float32Array {
    return new Float32Array(this.prefixes[0].length);
  }

  /** A new array: zeros for a role that the network lacks. */
  private vectorOf(role: string, frame: string = ''): Float32Array {
    const base = baseRole(role);
    const vector = this.roles.get(base)?.slice() ?? this.zeros();
    if (base !== role) addTo(vector, this.prefixes[PREFIXES.indexOf(role.slice(0, 2))]);
    for (const trait of this.frames.get(frame)?.traits ?? [])
      if (trait.role === base) addTo(vector, trait.row);
    return vector;
  }
}
