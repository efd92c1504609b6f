import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { SemroleError } from '@semrole/core';
import { checkAccess, type Access } from './access.js';
import { jsonAnswer, ROUTES, type Answer } from './answer.js';
import type { Service } from './answers/service.js';
import { bodyReader, send, watchClient } from './exchange.js';
import { busy, Refusal, refuse } from './refusal.js';

/** How requests are let in. */
export interface RouteOptions extends Access {
  workers: number;
  /** The most requests for labels that may be open at once. */
  queue: number;
  /** Told of faults that are the server's own. */
  onFault: (error: unknown) => void;
}

const NO_SUCH_PATH = 'there is no such path; use POST /label, POST /predict or GET /health';

/** What a browser asks before it lets a page of another origin post JSON. */
const PREFLIGHT: Answer = {
  status: 204,
  headers: { 'access-control-allow-headers': 'content-type' },
  body: '',
};

function demandMethod({ method = '' }: IncomingMessage, allowed: string[]): void {
  if (allowed.includes(method)) return;
  const message = `${method} is not served here; use ${allowed[0]}`;
  throw new Refusal(405, 'BAD_METHOD', message, { allow: allowed.join(', ') });
}

export function createRoutes(service: Service, options: RouteOptions): RequestListener {
  const { workers, queue, cors, onFault } = options;
  const readBytes = bodyReader();
  let open = 0;

  function takePlace(signal: AbortSignal): void {
    if (open >= queue) throw busy(`the queue of ${queue} requests is full`);
    open++;
    signal.addEventListener('abort', () => open--);
  }

  async function answerTo(request: IncomingMessage, signal: AbortSignal): Promise<Answer> {
    const [, name, query = ''] = /^\/(\w+)\/?(?:\?(.*))?$/.exec(request.url ?? '') ?? [];
    checkAccess(request, options);
    if (cors !== undefined && request.method === 'OPTIONS') return PREFLIGHT;
    if (name === 'health') {
      demandMethod(request, ['GET', 'HEAD']);
      return jsonAnswer(200, { status: 'ok', model: service.model, workers, open, queue });
    }
    const route = ROUTES.find((each) => each === name);
    if (!route) throw new Refusal(404, 'NOT_FOUND', NO_SUCH_PATH);
    demandMethod(request, ['POST']);
    takePlace(signal);
    const { 'content-type': contentType = '' } = request.headers;
    const bytes = await readBytes(request, signal);
    return service.answer({ route, query, contentType, bytes }, signal);
  }

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const signal = watchClient(request, response);
    try {
      const answer = await answerTo(request, signal).catch(refuse);
      // Many clients read no refusal until they have sent everything.
      request.resume();
      await send(response, answer, signal);
    } catch (error) {
      if (signal.aborted || request.socket.destroyed) return;
      if (!(error instanceof SemroleError)) onFault(error);
      const { answer } = new Refusal(500, 'INTERNAL', 'the server failed; see its log');
      if (response.headersSent) response.destroy();
      else await send(response, answer, signal);
    }
  }

  return (request, response) => {
    response.setHeader('x-content-type-options', 'nosniff');
    if (cors !== undefined) {
      response.setHeader('access-control-allow-origin', cors);
      response.setHeader('access-control-expose-headers', '*');
    }
    void serve(request, response);
  };
}
