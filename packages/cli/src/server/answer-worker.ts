import { once, setMaxListeners } from 'node:events';
import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import { SemroleError } from '@semrole/core';
import type { Asking, Part, ServiceOptions, Started } from './answer-thread.js';
import type { Answer } from './answer.js';
import { openService, type Service } from './answers/service.js';
import { refuse } from './refusal.js';

const parent = parentPort as MessagePort;

/** The last part of a body in pieces is empty. */
async function* partsOf({ body, ...head }: Answer): AsyncIterable<Part> {
  if (typeof body !== 'string')
    for await (const text of body) yield { ...head, text, isLast: false };
  yield { ...head, text: typeof body === 'string' ? body : '', isLast: true };
}

async function reply(service: Service, { question, port }: Asking): Promise<void> {
  const over = new AbortController();
  const { signal } = over;
  setMaxListeners(0, signal);
  // A port that nobody listens to would keep even the news of its closing waiting.
  port.on('close', () => over.abort()).on('message', () => undefined);
  let hasBegun = false;

  async function send(answer: Answer): Promise<void> {
    for await (const part of partsOf(answer)) {
      port.postMessage(part);
      hasBegun = true;
      await once(port, 'message', { signal });
    }
  }

  try {
    await service
      .answer(question, signal)
      .then(send)
      .catch((error: unknown) => (hasBegun ? Promise.reject(error) : send(refuse(error))));
  } catch (fault) {
    if (!signal.aborted) port.postMessage({ fault } satisfies Part);
  }
}

try {
  const service = await openService(workerData as ServiceOptions);
  parent.on('message', (asking: Asking) => void reply(service, asking));
  parent.postMessage({ model: service.model } satisfies Started);
} catch (error) {
  if (!(error instanceof SemroleError)) throw error;
  const { code, problem, remedy, location } = error;
  parent.postMessage({ error: { code, problem, remedy, location } } satisfies Started);
}
