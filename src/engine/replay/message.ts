/** A replay code as people pass it on: in a link, in a message around a link, or in a file. */
import { fail, type Result } from '../result';
import { type EnvelopeProblem, extractCode } from './envelope';

export const REPLAY_LINK = '#/replay/';

/** `#/replay/`, with its first character perhaps escaped, and a line break perhaps anywhere. */
const MARKER = new RegExp(
  `(?:#|%23)${Array.from('/replay/', (it) => `[\\s>]{0,8}${it}`).join('')}`,
);

export function hasReplayLink(text: string): boolean {
  return MARKER.test(text);
}

/** The code in a pasted text or a file: after the first replay link's address, or bare. */
export function findCode(text: string): Result<string, EnvelopeProblem> {
  const marker = MARKER.exec(text);
  if (marker) return extractCode(text.slice(marker.index + marker[0].length));
  const bare = extractCode(text);
  // Any prose may begin like a code, and should not be called an altered one.
  return bare.ok || /^\w{20}/.test(text.trimStart()) ? bare : fail({ code: 'not-a-replay' });
}

export function makeReplayFile(code: string): string {
  const lines = code.replace(/.{100}/g, '$&\n');
  return `Pocket Tiles replay. To watch it, choose "Open a replay" in the app.\n${REPLAY_LINK}\n${lines}\n`;
}
