/** NO_COLOR wins over FORCE_COLOR, and both over what the stream is. */
export function wantsColour(isTerminal: boolean): boolean {
  const { NO_COLOR: refused, FORCE_COLOR: forced, TERM: terminal } = process.env;
  if (refused) return false;
  if (forced !== undefined) return !['0', 'false'].includes(forced);
  return isTerminal && terminal !== 'dumb';
}
