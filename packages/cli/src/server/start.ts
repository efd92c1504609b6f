import { LabellerPool, openLabeller, type LabellerSource } from '@semrole/pipeline/node';
import { listen, type Listener } from './listen.js';
import { createRoutes, type Service } from './routes.js';

export interface ServerOptions extends Omit<Service, 'labeller' | 'pool'> {
  host: string;
  port: number;
}

/** Makes a worker unpack its model, which the first request would otherwise wait for. */
const WARM_UP = [{ record: { text: 'Ada sold Bob a loom.' }, location: {} }];

/** Resolves once the model is loaded and the port is open. */
export async function startServer(
  source: LabellerSource,
  options: ServerOptions,
): Promise<Listener> {
  const { workers } = options;
  const labeller = await openLabeller({ model: source.model });
  const pool = new LabellerPool(source, { workers });
  try {
    await Promise.all(Array.from({ length: workers }, () => pool.label(WARM_UP)));
    const { url, close } = await listen(createRoutes({ ...options, labeller, pool }), options);
    return { url, close: () => close().finally(() => pool.close()) };
  } catch (error) {
    await pool.close();
    throw error;
  }
}
