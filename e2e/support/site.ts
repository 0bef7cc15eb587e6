import { serveLocally } from '../../scripts/local-site.ts';
import { DIST, serveFolder } from '../../scripts/static-server.js';

const SUBPATH = '/some/sub/path';

/** Serves the production build under a subpath, and forbids caching, so only the service worker can. */
export async function startSite() {
  let handler = serveFolder(DIST);
  const missing: string[] = [];
  const { url, stop } = await serveLocally((request, response) => {
    const path = request.url ?? '';
    const notFound = () => {
      missing.push(path);
      response.writeHead(404).end();
    };
    if (!path.startsWith(`${SUBPATH}/`)) return notFound();
    request.url = path.slice(SUBPATH.length);
    const setHeader = response.setHeader.bind(response);
    response.setHeader = (name, value) =>
      setHeader(name, name === 'Cache-Control' ? 'no-store' : value);
    handler(request, response, notFound);
  });
  return {
    url: new URL(`${SUBPATH}/`, url).href,
    missing,
    /** Serves another build from now on. */
    deploy(folder: string) {
      handler = serveFolder(folder);
    },
    stop,
  };
}
