#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { announce, inviteAPhone } from './announcement.js';
import { DIST, serveFolder } from './static-server.js';

const USAGE = `Usage: pocket-tiles [--port N] [--host H]

  --port N  The port to listen on: PORT if that is set, else 4173. 0 picks a free one.
  --host H  The address to listen on, else 127.0.0.1. Prints a QR code for a phone;
            0.0.0.0 opens the app to your whole network.`;

function stop(message) {
  console.error(message);
  process.exit(1);
}

function readArguments() {
  try {
    return parseArgs({
      options: {
        port: { type: 'string', default: process.env.PORT || '4173' },
        host: { type: 'string' },
        help: { type: 'boolean', short: 'h' },
      },
    }).values;
  } catch (error) {
    return stop(`${error.message}\n${USAGE}`);
  }
}

const { port, host: chosenHost, help } = readArguments();
const host = chosenHost ?? '127.0.0.1';
if (help) {
  console.log(USAGE);
  process.exit(0);
}
if (!/^\d+$/.test(port) || Number(port) > 65535)
  stop(`The port must be a number from 0 to 65535, not "${port}".`);
// Node would take an empty host to mean every network.
if (host === '') stop(`The host must be a name or an address.\n${USAGE}`);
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
  const listening = server.address();
  console.log(announce(listening));
  if (chosenHost) console.log(inviteAPhone(listening, networkInterfaces(), process.stdout.isTTY));
});
