import { jsonTensor, readJson, type Random, type Tensor, type Tensors } from '@semrole/core';

const STRANGE = [null, undefined, -1, 0, 0.5, 7, 1e9, '', 'x', '__proto__', true, [], [[]], {}];

function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[random.integer(items.length)];
}

/** Replaces one value, at any depth. */
function damageValue(value: unknown, random: Random): unknown {
  const keys = typeof value === 'object' && value !== null ? Object.keys(value) : [];
  if (keys.length === 0 || random.next() < 0.15) return pick(STRANGE, random);
  const key = pick(keys, random);
  return Object.assign(value as object, {
    [key]: damageValue(Reflect.get(value as object, key), random),
  });
}

function resized({ shape, data }: Tensor, rows: number): Tensor {
  const length = shape.slice(1).reduce((size, each) => size * each, rows);
  return { shape: [rows, ...shape.slice(1)], data: data.slice(0, length) };
}

const DAMAGES: Record<string, (tensor: Tensor, random: Random) => Tensor | undefined> = {
  removed: () => undefined,
  emptied: (tensor) => resized(tensor, 0),
  halved: (tensor) => resized(tensor, tensor.shape[0] >> 1),
  transposed: ({ shape, data }) => ({ shape: [...shape, 1].reverse(), data }),
  retyped: ({ shape, data }) => ({
    shape,
    data: data instanceof Float32Array ? Int8Array.from(data) : Float32Array.from(data),
  }),
  scrambled: ({ shape, data }, random) => {
    const copy = data.slice();
    copy[random.integer(copy.length)] = pick([NaN, Infinity, -1, 0, 2 ** 30], random);
    return { shape, data: copy };
  },
};

function isJson({ data }: Tensor): boolean {
  return (
    data.BYTES_PER_ELEMENT === 1 && /^[[{][["\]}\d]/.test(String.fromCharCode(data[0], data[1]))
  );
}

/** The tensors with one of them spoilt, and what was done. Settings are spoilt most often. */
export function damage(tensors: Tensors, random: Random): { tensors: Tensors; what: string } {
  const names = Object.keys(tensors);
  const pools = [['manifest'], names.filter((name) => isJson(tensors[name]))];
  const pool = pools.at(random.integer(4));
  const name = pick(pool ?? names, random);
  const kind = pool ? 'edited' : pick(Object.keys(DAMAGES), random);
  const tensor = pool
    ? jsonTensor(damageValue(readJson(tensors, name), random) ?? null)
    : DAMAGES[kind](tensors[name], random);
  const others = Object.entries(tensors).filter(([other]) => other !== name);
  return {
    tensors: { ...Object.fromEntries(others), ...(tensor && { [name]: tensor }) },
    what: `${name} ${kind}`,
  };
}
