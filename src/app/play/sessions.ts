import type { Game } from '../../engine/rules';
import type { Run } from '../../engine/run';
import type { GameModule, GamePlay } from '../game-module';
import type { Saves } from '../saves';
import { Session } from './session';

export interface LoadedGame {
  readonly play: GamePlay;
  readonly session: Session<Game>;
}

/** Each game's one session, which outlasts its screen. */
export class Sessions {
  /** The run that each game's screen last showed in this tab. */
  readonly shown = new Map<string, Run<Game>>();
  private readonly sessions = new Map<string, Session<Game>>();

  constructor(private readonly saves: Saves) {}

  async loadGame(game: GameModule): Promise<LoadedGame> {
    const play = await game.loadPlay();
    const session = this.sessions.get(game.id) ?? new Session(play.rules, this.saves);
    this.sessions.set(game.id, session);
    return { play, session };
  }
}
