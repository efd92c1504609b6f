import { once } from 'node:events';
import { createServer, type RequestListener, type ServerResponse } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { SemroleError } from '@semrole/core';

/** A client that neither sends nor reads for this long loses its place in the queue. */
const IDLE_MILLISECONDS = 300_000;

/** Once the server is closing, a client has this long to finish sending, or to go on reading. */
const GRACE_MILLISECONDS = 5000;

/** A server that is running. */
export interface Listener {
  url: string;
  /** Takes no more connections, and resolves when the open requests have been answered. */
  close: () => Promise<void>;
}

/** Ends the requests that the server is waiting for: to be sent whole, or to be read any further. */
function dropStalled(open: ReadonlySet<ServerResponse>): () => void {
  const written = new WeakMap<ServerResponse, number>();
  return () => {
    for (const response of open) {
      const { complete, socket } = response.req;
      const isUnread = response.writableLength > 0 && written.get(response) === socket.bytesWritten;
      written.set(response, socket.bytesWritten);
      if (!complete || isUnread) socket.destroy();
    }
  };
}

export async function listen(
  routes: RequestListener,
  { host, port }: { host: string; port: number },
): Promise<Listener> {
  const open = new Set<ServerResponse>();
  const server = createServer().setTimeout(IDLE_MILLISECONDS);
  // Otherwise Node hangs up on a client that closes its sending side and waits for the answer.
  Object.assign(server, { httpAllowHalfOpen: true });

  /** Clients that keep their connections alive would otherwise hold the server up for ever. */
  function windDown(): void {
    if (server.listening) return;
    for (const response of open) response.shouldKeepAlive = false;
    if (open.size === 0) server.closeAllConnections();
  }

  server.on('request', (request, response) => {
    open.add(response);
    response.on('close', () => {
      open.delete(response);
      windDown();
    });
    windDown();
    routes(request, response);
  });
  await once(server.listen(port, host), 'listening').catch(({ code }: NodeJS.ErrnoException) => {
    const cause = code === 'EADDRINUSE' ? 'the port is in use' : code;
    const problem = `the server cannot listen on ${host}, port ${port} (${cause})`;
    throw new SemroleError('BAD_OPTION', problem, 'give another --host or --port');
  });

  const bound = server.address() as AddressInfo;
  return {
    url: `http://${isIPv6(bound.address) ? `[${bound.address}]` : bound.address}:${bound.port}`,
    async close() {
      const closed = once(server.close(), 'close');
      windDown();
      const dropping = setInterval(dropStalled(open), GRACE_MILLISECONDS);
      await closed.finally(() => clearInterval(dropping));
    },
  };
}
