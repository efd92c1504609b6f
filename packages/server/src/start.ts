import { openService, type ServiceOptions } from './answers/service.js';
import { listen, type Listener } from './listen.js';
import { createRoutes, type RouteOptions } from './routes.js';

/** The flags of `semrole serve`, with its model as the paths of its files. */
export interface ServerOptions extends ServiceOptions, RouteOptions {
  /** 0 takes a free one. */
  port: number;
}

/** Labels over HTTP. It resolves once the model is loaded and the port is open. */
export async function startServer(options: ServerOptions): Promise<Listener> {
  const service = await openService(options);
  try {
    const { url, close } = await listen(createRoutes(service, options), options);
    return { url, close: () => close().finally(service.close) };
  } catch (error) {
    await service.close();
    throw error;
  }
}
