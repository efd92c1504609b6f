/** NO_COLOR wins over FORCE_COLOR, and both over the stream's `isTTY`, which a pipe leaves undefined. */
export function wantsColour(isTerminal: boolean = false): boolean {
  const { NO_COLOR: refused, FORCE_COLOR: forced, TERM: terminal } = process.env;
  if (refused) return false;
  if (forced !== undefined) return !['0', 'false'].includes(forced);
  return isTerminal && terminal !== 'dumb';
}
