import { excerpt } from './link-problems';
import { msg, str } from './words';

export type ReplayTrouble =
  | { readonly code: 'not-a-replay' | 'cut-off' | 'altered' | 'newer' }
  | { readonly code: 'malformed' | 'no-start' | 'no-game' | 'no-storage' }
  | { readonly code: 'too-many-steps'; readonly limit: number }
  | { readonly code: 'illegal-step'; readonly step: number }
  | { readonly code: 'unknown-rules'; readonly game: string }
  | { readonly code: 'not-a-date'; readonly text: string };

export function explainReplayProblem(problem: ReplayTrouble): string {
  switch (problem.code) {
    case 'not-a-replay':
      return msg('This is not a Pocket Tiles replay, or its beginning is damaged.');
    case 'cut-off':
      return msg(
        'The replay is cut off: part of it is missing. Copy the whole link, or ask for it as a file.',
      );
    case 'altered':
      return msg('The replay has been altered or damaged: it does not match its checksum.');
    case 'newer':
      return msg('The replay is from a newer version of Pocket Tiles. Update the app to watch it.');
    case 'malformed':
      return msg('The replay arrived whole, but it does not describe a valid game.');
    case 'too-many-steps':
      return msg(str`The game is too long for a replay: the limit is ${problem.limit} steps.`);
    case 'illegal-step':
      return msg(str`The replay is not a legal game: step ${problem.step} breaks the rules.`);
    case 'unknown-rules':
      return msg(str`This version has no game called “${excerpt(problem.game)}”.`);
    case 'no-start':
      return msg(
        'This game can’t be shared: its first moves are not on this device, so nobody could check its score.',
      );
    case 'no-game':
      return msg('There is no game to share yet. Play one first.');
    case 'no-storage':
      return msg(
        'Your saved games can’t be reached: this browser’s storage is unavailable or full.',
      );
    case 'not-a-date':
      return msg(
        str`“${excerpt(problem.text)}” is not a date. Write year, month and day, as in 2026-12-25.`,
      );
  }
}
