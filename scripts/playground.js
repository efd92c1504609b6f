// Usage: playground.js [--port N]
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { ROOT } from './workspace/layout.js';
import { fail } from './workspace/run-step.js';
import { ensureBuilt } from './workspace/set-up.js';

const HOST = '127.0.0.1';

try {
  const { values } = parseArgs({ options: { port: { type: 'string' } } });
  await ensureBuilt();
  const { context } = await import('esbuild');
  const server = await context({});
  // Given no port, esbuild takes the first free one from 8000.
  const { port } = await server.serve({
    servedir: join(ROOT, 'apps/playground/dist'),
    host: HOST,
    port: values.port && Number(values.port),
  });
  console.error(`semrole: the playground is at http://${HOST}:${port}/ (Ctrl-C stops it)`);
} catch (error) {
  fail(`${error.message}; usage: npm run playground [-- --port N]`);
}
