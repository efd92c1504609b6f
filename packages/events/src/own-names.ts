/** A user's field keeps its name unless that is taken. It is then `input_<name>`. */
export function freeName(
  name: string,
  isTaken: (name: string) => boolean,
  prefix: string = 'input_',
): string {
  let free = name;
  while (isTaken(free)) free = prefix + free;
  return free;
}
