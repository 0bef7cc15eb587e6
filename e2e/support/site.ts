import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { DIST, serveFolder } from '../../scripts/static-server.js';

const SUBPATH = '/some/sub/path';

/** Serves the production build under a subpath, and forbids caching, so only the service worker can. */
export async function startSite() {
  let handler = serveFolder(DIST);
  const missing: string[] = [];
  const server = createServer((request, response) => {
    const { url = '' } = request;
    const notFound = () => {
      missing.push(url);
      response.writeHead(404).end();
    };
    if (!url.startsWith(`${SUBPATH}/`)) return notFound();
    request.url = url.slice(SUBPATH.length);
    const setHeader = response.setHeader.bind(response);
    response.setHeader = (name, value) =>
      setHeader(name, name === 'Cache-Control' ? 'no-store' : value);
    handler(request, response, notFound);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUBPATH}/`,
    missing,
    /** Serves another build from now on. */
    deploy(folder: string) {
      handler = serveFolder(folder);
    },
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
