import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import type { Labeller } from '@semrole/pipeline';
import { answerLabel, type Labelling } from './label-route.js';
import { readQuery } from './query.js';
import { Refusal, refusalOf, refuse, sendJson } from './refusal.js';

export interface Service extends Labelling {
  /** It names the model and checks options; the pool does the labelling. */
  labeller: Labeller;
  /** The most requests to `/label` that may be open at once. */
  queue: number;
  maxTokens: number;
  /** Told of faults that are the server's own. */
  onFault: (error: unknown) => void;
}

function demandMethod({ method = '' }: IncomingMessage, allowed: string[]): void {
  if (allowed.includes(method)) return;
  const message = `${method} is not served here; use ${allowed[0]}`;
  throw new Refusal(405, 'BAD_METHOD', message, { allow: allowed.join(', ') });
}

export function createRoutes(service: Service): RequestListener {
  const { labeller, workers, queue, maxTokens, onFault } = service;
  const { id, tasks } = labeller.model;
  const model = { id, schemes: [...new Set(tasks.map(({ scheme }) => scheme))] };
  let open = 0;

  async function label(
    request: IncomingMessage,
    response: ServerResponse,
    query: URLSearchParams,
  ): Promise<void> {
    const options = readQuery(query, maxTokens);
    // Options are refused now: once an answer is under way, its status cannot change.
    labeller.labelLocated([], options);
    if (open >= queue) {
      const message = `the queue of ${queue} requests is full; try again shortly`;
      throw new Refusal(503, 'BUSY', message, { 'retry-after': '1' });
    }
    open++;
    await answerLabel(request, response, options, service).finally(() => open--);
  }

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [path, ...query] = (request.url ?? '').split('?');
    if (/^\/label\/?$/.test(path)) {
      demandMethod(request, ['POST']);
      await label(request, response, new URLSearchParams(query.join('?')));
    } else if (/^\/health\/?$/.test(path)) {
      demandMethod(request, ['GET', 'HEAD']);
      sendJson(response, 200, { status: 'ok', model, workers, open, queue });
    } else {
      throw new Refusal(404, 'NOT_FOUND', 'there is no such path; use POST /label or GET /health');
    }
  }

  return (request, response) => {
    response.setHeader('x-content-type-options', 'nosniff');
    route(request, response).catch((error: unknown) => {
      const hasClientLeft = ['ECONNRESET', 'ERR_STREAM_PREMATURE_CLOSE'].includes(
        (error as NodeJS.ErrnoException).code ?? '',
      );
      const refusal = refusalOf(error);
      if (!refusal && !hasClientLeft) onFault(error);
      if (response.headersSent || response.destroyed) return;
      // Many clients read no answer until they have sent everything.
      request.resume();
      refuse(response, refusal ?? new Refusal(500, 'INTERNAL', 'the server failed; see its log'));
    });
  };
}
