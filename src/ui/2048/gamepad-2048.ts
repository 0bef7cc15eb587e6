import type { Table } from '../../engine/table';
import { type Game2048, INPUT_OF } from '../../games/2048/rules';
import type { Direction } from '../../input/direction';
import { listenToGamepads } from '../../input/gamepad';

/** One move for each push of the D-pad or the stick. Start begins again only once a game is over. */
export function playByGamepad(screen: { table: Table<Game2048> }, signal: AbortSignal): void {
  listenToGamepads((button, isDown) => {
    if (!isDown) return;
    const { table } = screen;
    const direction = button.replace('stick-', '');
    if (direction in INPUT_OF) table.store.play(INPUT_OF[direction as Direction]);
    else if (button === 'east' || button === 'leftBumper') table.store.undo();
    else if (button === 'rightBumper') table.store.redo();
    else if (button === 'start' && table.store.run.summary.over) table.newGame();
  }, signal);
}
