import type { Game } from './rules';
import type { Run } from './run';

/** A daily challenge has no undo, hints or autoplay. */
export function allowsAssistance<G extends Game>({ info }: Run<G>): boolean {
  return info.kind !== 'daily';
}

export function canUndo<G extends Game>(run: Run<G>): boolean {
  const { origin } = run.info;
  return allowsAssistance(run) && run.turn > (origin === undefined ? 0 : run.rules.turn(origin));
}

export function canRedo<G extends Game>(run: Run<G>): boolean {
  return run.cursor < run.length;
}

/** The cursor at which the previous turn began, or else the nearer side of an input undone alone. */
export function previousTurn<G extends Game>(run: Run<G>): number {
  let cursor = run.cursor;
  while (cursor > 0 && run.rules.turn(run.stateAt(cursor - 1)) >= run.turn - 1) {
    if (run.inputAt(cursor - 1) === run.rules.undoneAlone)
      return run.rules.turn(run.stateAt(cursor)) === run.turn ? cursor - 1 : cursor;
    cursor--;
  }
  return cursor;
}

/** Plays the undone inputs that one undo took back, and returns their effects. */
export function replayTurn<G extends Game>(run: Run<G>): G['effect'][] {
  const effects: G['effect'][] = [];
  const { turn } = run;
  while (run.turn === turn) {
    const input = run.inputAt(run.cursor);
    const step = input && run.play(input);
    if (!step) break;
    effects.push(...step.effects);
    if (input === run.rules.undoneAlone) break;
  }
  return effects;
}
