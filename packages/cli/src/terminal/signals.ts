import { createContext, runInContext, type Context } from 'node:vm';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

let context: Context | undefined;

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

/**
 * A listener hears of Ctrl-C only when the thread is idle, so this breaks into `work` to tell it.
 * The work is then abandoned, and the promise is never settled.
 */
export async function interruptibly<Result>(work: () => Result): Promise<Result> {
  // A signal that is already waiting must be heard now, or the watchdog below would swallow it.
  await new Promise(setImmediate);
  if (process.listenerCount('SIGINT') === 0) return work();
  context = Object.assign(context ?? createContext(), { work });
  try {
    return runInContext('work()', context, { breakOnSigint: true, displayErrors: false }) as Result;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_INTERRUPTED') throw error;
    process.emit('SIGINT', 'SIGINT');
    return new Promise(() => undefined);
  }
}
