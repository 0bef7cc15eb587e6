import type { TemplateResult } from 'lit';
import type { Game } from '../../engine/rules';
import { screen2048, session2048 } from './route-2048';
import type { Session } from './session';

export interface Seat {
  readonly session: Session<Game>;
  readonly screen: TemplateResult;
}

/** A game's session and screen, for a link other than its own that plays it. */
export async function seatAt(game: string): Promise<Seat> {
  if (game === '2048') return { session: session2048, screen: screen2048 };
  const { sessionBlocks, screenBlocks } = await import('./session-blocks');
  return { session: sessionBlocks, screen: screenBlocks };
}
