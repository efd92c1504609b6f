import { availableParallelism } from 'node:os';
import { inspect } from 'node:util';
import { LIMITS } from '@semrole/core';
import { englishSource } from '@semrole/model-en';
import { counted } from '@semrole/render/terminal';
import type { ServerOptions } from '@semrole/server';
import { Command, InvalidArgumentError } from 'commander';
import { tuneForLabelling } from '../v8-settings.js';
import { addModelOptions, type ModelOptions } from '../model-options.js';
import { count, countOrZero } from '../option-values.js';
import { note, reportError } from '../terminal/messages.js';

type Options = ModelOptions & Omit<ServerOptions, 'source' | 'onFault'>;

const HIGHEST_PORT = 65535;
/** Each worker takes memory of its own, so a large machine is not filled unasked. */
const DEFAULT_WORKERS = Math.min(availableParallelism(), 4);
const DEFAULT_READINGS = 100_000;
const STOP_SIGNALS = ['SIGINT', 'SIGTERM'];
/** npm passes on a Ctrl-C that the terminal has already sent. So soon, it is not a second one. */
const ECHO_MILLISECONDS = 1000;

function port(text: string): number {
  const value = countOrZero(text);
  if (value <= HIGHEST_PORT) return value;
  throw new InvalidArgumentError(`Give a port from 0 to ${HIGHEST_PORT}.`);
}

/** To Node, an empty host means every address; an unset shell variable must not open them. */
function host(text: string): string {
  if (text.trim() !== '') return text;
  throw new InvalidArgumentError('Give a host name or an address.');
}

function origin(text: string): string {
  if (text === '*') return text;
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return new URL(text).origin;
  throw new InvalidArgumentError('Give an origin such as https://example.org, or *.');
}

export function serveCommand(): Command {
  const command = new Command('serve')
    .description('label over HTTP: POST /label, POST /predict and GET /health')
    .option('--host <host>', 'the address to listen on', host, '127.0.0.1')
    .option('--port <n>', 'the port; 0 takes a free one', port, 8080)
    .option('--workers <n>', 'threads to label on', count, DEFAULT_WORKERS)
    .option('--queue <n>', 'open requests beyond which the answer is 503', count, 128)
    .option('--max-tokens <n>', 'the longest sentence to label', count, LIMITS.sentenceTokens)
    .option(
      '--max-readings <n>',
      'the most words times k-best of a request whose k-best is above 10',
      count,
      DEFAULT_READINGS,
    )
    .option(
      '--cors <origin>',
      'let the web pages of this origin, or * for all, call the server',
      origin,
    );
  return addModelOptions(command).action(serve);
}

/** Resolves at the first signal to stop. A later one ends the process at once. */
async function stopSignal(): Promise<void> {
  await new Promise((resolve) => {
    for (const signal of STOP_SIGNALS) process.on(signal, resolve);
  });
  const withdraw = (): void => STOP_SIGNALS.forEach((name) => process.removeAllListeners(name));
  setTimeout(withdraw, ECHO_MILLISECONDS).unref();
}

function onFault(error: unknown): void {
  reportError('a request failed');
  inspect(error).split('\n').forEach(note);
}

async function serve(options: Options): Promise<void> {
  const { startServer } = await import('@semrole/server');
  const server = await startServer({
    ...options,
    source: englishSource(options),
    onFault,
  });
  tuneForLabelling();
  const stopped = stopSignal();
  note(`Listening on ${server.url} with ${counted(options.workers, 'worker')}.`);
  await stopped;
  const closed = server.close();
  note('Finishing open requests. Signal again to stop at once.');
  await closed;
}
