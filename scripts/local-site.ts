import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { DIST, serveFolder } from './static-server.js';

export interface LocalSite {
  readonly url: string;
  readonly stop: () => void;
}

/** Serves the production build, or whatever `handler` does, on a free loopback port. */
export async function serveLocally(
  handler: RequestListener = serveFolder(DIST),
): Promise<LocalSite> {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    stop: () => {
      server.close();
      server.closeAllConnections();
    },
  };
}
