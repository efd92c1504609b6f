const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Runs `cleanUp` when the process is told to stop, and then lets the signal end it. Signals that
 * come meanwhile are ignored, since npm passes on a Ctrl-C that the terminal has already sent.
 * Returns a function that withdraws the clean-up.
 */
export function onStop(cleanUp: () => unknown): () => void {
  let isStopping = false;
  async function stop(signal: NodeJS.Signals): Promise<void> {
    if (isStopping) return;
    isStopping = true;
    await cleanUp();
    withdraw();
    process.kill(process.pid, signal);
  }
  function withdraw(): void {
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
  }
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  return withdraw;
}
