import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { writeGzippedTwins } from '../build/precompress.ts';
import { type LocalSite, serveLocally } from '../local-site.ts';
import { serveFolder } from '../static-server.js';

/** Where a page keeps its board. Its tiles have the class `tile`. */
export interface Anatomy {
  /** The shadow hosts on the way to the board, outermost first. */
  readonly hosts: readonly string[];
  readonly cell: string;
}

/** A game of 2048 that is being served. */
export interface Contender extends LocalSite, Anatomy {}

export async function serveApp(): Promise<Contender> {
  return {
    ...(await serveLocally()),
    hosts: ['screen-2048', 'game-board'],
    cell: '[role=gridcell]',
  };
}

/** Serves a copy of the original 2048, or of a fork that keeps its markup, just as the app is served. */
export async function servePeer(folder: string): Promise<Contender> {
  const copy = mkdtempSync(join(tmpdir(), 'bench-peer-'));
  cpSync(folder, copy, { recursive: true, filter: (path) => basename(path) !== '.git' });
  writeGzippedTwins(copy);
  const site = await serveLocally(serveFolder(copy));
  const stop = (): void => {
    site.stop();
    rmSync(copy, { recursive: true });
  };
  return { url: site.url, stop, hosts: [], cell: '.grid-cell' };
}
