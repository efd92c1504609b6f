// Any web page can make a browser send requests to a loopback address, directly or under a name of
// its own that it points there. The first shows in `Origin`, and the second in `Host`.
import type { IncomingMessage } from 'node:http';
import { Refusal } from './refusal.js';

/** Who may call the server. */
export interface Access {
  /** The address to listen on. */
  host: string;
  /** The origin whose pages may call the server, or `*`. */
  cors?: string;
}

const LOOPBACK = /^((.+\.)?localhost\.?|127(\.\d+){1,3}|\[?::1\]?)$/i;

function isAllowedHost(name: string, { host, cors }: Access): boolean {
  if (!LOOPBACK.test(host) || LOOPBACK.test(name) || cors === '*') return true;
  return cors !== undefined && new URL(cors).hostname === name.toLowerCase();
}

export function checkAccess({ headers: { host, origin } }: IncomingMessage, access: Access): void {
  if (host !== undefined && !isAllowedHost(host.replace(/:\d*$/, ''), access)) {
    const message = `the host "${host}" is not this server; call it as localhost, or start it with --host`;
    throw new Refusal(403, 'FORBIDDEN', message);
  }
  if (origin !== undefined && access.cors !== '*' && origin !== access.cors) {
    const message = `the pages of ${origin} may not call this server; start it with --cors`;
    throw new Refusal(403, 'FORBIDDEN', message);
  }
}
