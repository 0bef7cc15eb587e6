import type { GameSession } from '../../engine/game-session';
import { type Game2048, INPUT_OF } from '../../games/2048/rules';
import type { Direction } from '../../input/direction';
import { listenToGamepads } from '../../input/gamepad';

/** One move for each push of the D-pad or the stick. Start begins again only once a game is over. */
export function playByGamepad(session: GameSession<Game2048>, signal: AbortSignal): void {
  const { store } = session;
  listenToGamepads((button, isDown) => {
    if (!isDown) return;
    const direction = button.replace('stick-', '');
    if (direction in INPUT_OF) store.play(INPUT_OF[direction as Direction]);
    else if (button === 'east' || button === 'leftBumper') store.undo();
    else if (button === 'rightBumper') store.redo();
    else if (button === 'start' && store.run.summary.over) session.newGame();
  }, signal);
}
