#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { DIST, serveFolder } from './static-server.js';

const USAGE = 'Usage: pocket-tiles [--port N] [--host H]';

function stop(message) {
  console.error(message);
  process.exit(1);
}

function readArguments() {
  try {
    return parseArgs({
      options: {
        port: { type: 'string', default: process.env.PORT || '4173' },
        host: { type: 'string', default: '127.0.0.1' },
        help: { type: 'boolean', short: 'h' },
      },
    }).values;
  } catch (error) {
    return stop(`${error.message}\n${USAGE}`);
  }
}

const { port, host, help } = readArguments();
if (help) {
  console.log(USAGE);
  process.exit(0);
}
if (!/^\d+$/.test(port) || Number(port) > 65535)
  stop(`The port must be a number from 0 to 65535, not "${port}".`);
if (!existsSync(join(DIST, 'index.html'))) stop('The app is not built. Run "npm run build" first.');

const server = createServer(serveFolder(DIST));
server.on('error', (error) => {
  stop(
    error.code === 'EADDRINUSE'
      ? `Port ${port} is already in use. Choose another with --port.`
      : `Cannot listen on ${host}, port ${port}: ${error.message}`,
  );
});
server.listen(Number(port), host, () => {
  const name = host.includes(':') ? `[${host}]` : host;
  console.log(`Pocket Tiles is at http://${name}:${server.address().port}/`);
});
