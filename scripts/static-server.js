import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

export const DIST = fileURLToPath(new URL('../dist', import.meta.url));

const HASHED = /^\/(assets\/|shell-)/;

/** A request handler for a built app. Files named by their hash never change; the rest are checked. */
export function serveFolder(folder) {
  const serve = sirv(folder, {
    // Reads the folder at each request, so that a new build is served without a restart.
    dev: true,
    etag: true,
    gzip: true,
    brotli: true,
    setHeaders(response, path) {
      response.setHeader(
        'Cache-Control',
        HASHED.test(path) ? 'public, max-age=31536000, immutable' : 'no-cache',
      );
      response.setHeader('X-Content-Type-Options', 'nosniff');
      // sirv gives these an empty type.
      if (path.endsWith('.bin')) response.setHeader('Content-Type', 'application/octet-stream');
    },
  });
  return (request, response, notFound) => {
    // The app asks for no ranges, and sirv throws on one that ends before it starts.
    delete request.headers.range;
    serve(request, response, notFound);
  };
}
