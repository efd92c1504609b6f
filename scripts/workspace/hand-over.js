import { pathToFileURL } from 'node:url';

/**
 * Runs a program as if it had been typed where npm was. It takes over this process, so streams,
 * signals and the exit code are its own, and Node starts only once.
 */
export async function handOver(program, parameters) {
  process.chdir(process.env.INIT_CWD ?? '.');
  process.argv = [process.execPath, program, ...parameters];
  await import(pathToFileURL(program).href);
}
