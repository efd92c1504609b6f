import { AnswerThread, type ServiceOptions } from './answer-thread.js';
import { listen, type Listener } from './listen.js';
import { createRoutes, type RouteOptions } from './routes.js';

export interface ServerOptions extends ServiceOptions, RouteOptions {
  host: string;
  port: number;
  /** Told of a fault after which the server can answer no more. */
  onCrash: (error: unknown) => void;
}

/** Resolves once the model is loaded and the port is open. */
export async function startServer(options: ServerOptions): Promise<Listener> {
  const { source, workers, maxTokens, maxReadings, taskName, onCrash } = options;
  const service = { source, workers, maxTokens, maxReadings, taskName };
  const thread = await AnswerThread.start(service, onCrash);
  try {
    const { url, close } = await listen(createRoutes(thread, options), options);
    return { url, close: () => close().finally(() => thread.close()) };
  } catch (error) {
    await thread.close();
    throw error;
  }
}
