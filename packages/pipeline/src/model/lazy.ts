/** Makes a value at its first use, so that a part of a model costs nothing until it is needed. */
export function lazy<Value>(make: () => Value): () => Value {
  let made: { value: Value } | undefined;
  return () => (made ??= { value: make() }).value;
}
