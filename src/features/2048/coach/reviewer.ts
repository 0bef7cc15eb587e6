import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Reviewer, ReviewJob } from '../../../app/game-module';
import type { Answer } from '../../../coach/client';
import type { Review, Turn } from '../../../coach/review/report';
import { fail, ok } from '../../../engine/result';
import type { Run } from '../../../engine/run';
import { type Board, type Direction, rowsOf } from '../../../games/2048/board';
import { directionOf, type Game2048 } from '../../../games/2048/rules';
import { msg } from '../../../i18n/words';
import { AppElement, withBaseStyles } from '../../../ui/app-element';
import type { NamedMove } from '../../../ui/game-review';
import { ARROWS } from '../../../ui/icons/pages';
import { explainFailure } from '../../../ui/source-note';
import { renderTile } from '../tile-face';
import tileStyles from '../tiles.css?inline';
import { explainBetter } from './reasons';
import styles from './reviewer.css?inline';
import { sourceOf } from './sources';
import { DIRECTION_NAMES } from './words';

/** Bounds the wait and the memory. A longer game is reviewed over its last moves. */
const MOST_MOVES = 20_000;

/** So that coming back from trying a move costs no second wait. */
let latest: { readonly key: string; readonly review: Review } | undefined;

/** A position as a table, as wide as the `--board-width` that it inherits. */
@customElement('position-table')
export class PositionTable extends AppElement {
  static override styles = withBaseStyles(tileStyles, styles);

  @property({ attribute: false }) board!: Board;

  protected override render(): TemplateResult {
    const side = Math.max(this.board.rows, this.board.columns);
    const renderCell = (value: number): TemplateResult =>
      html`<div role="cell">${renderTile(value, side)}</div>`;
    return html`
      <div role="table" aria-label=${msg('Board')} style="--cells:${side}">
        ${rowsOf(this.board).map((row) => html`<div role="row">${row.map(renderCell)}</div>`)}
      </div>
    `;
  }
}

function named(direction: Direction): NamedMove {
  return { icon: ARROWS[direction], name: DIRECTION_NAMES[direction] };
}

async function judge(
  run: Run<Game2048>,
  start: number,
  { services, signal, progress }: ReviewJob,
): Promise<Answer<Review>> {
  const key = JSON.stringify([run.stateAt(start), run.inputs.slice(start)]);
  if (latest?.key === key) return ok(latest.review);
  const turns: Turn[] = [];
  for (let cursor = start, input; (input = run.inputAt(cursor)); cursor++) {
    turns.push({ board: run.stateAt(cursor), played: directionOf(input) });
    await progress(0);
  }
  // The coach hears of a cancellation from the signal.
  const onProgress = (done: number): void => void progress(done).catch(() => {});
  const answer = await services.coach.review(turns, { signal, onProgress });
  signal.throwIfAborted();
  // Without its network, the coach may do better next time.
  if (answer.ok && !answer.value.riskOnly) latest = { key, review: answer.value };
  return answer;
}

export const reviewer: Reviewer<Game2048> = {
  async review(run, job) {
    const start = Math.max(0, run.length - MOST_MOVES);
    const answer = await judge(run, start, job);
    if (!answer.ok) return fail(explainFailure);

    const { coach } = job.services;
    const { keyMoves, riskOnly, ...figures } = answer.value;
    if (riskOnly?.engine.name === 'heuristic' && riskOnly.engine.why === 'loading')
      void coach.download(run.state).then(({ ok: hasEnded }) => hasEnded && job.again());
    const firstMove = run.stateAt(start).moves + 1;
    return ok({
      ...figures,
      firstMove,
      riskOnly: riskOnly && {
        move: firstMove + riskOnly.from,
        source: sourceOf(coach, riskOnly.engine, run.state, job.again),
      },
      keyMoves: keyMoves.map(({ index, board, played, better, severity, reason }) => ({
        index,
        cursor: start + index,
        played: named(played),
        better: named(better),
        severity,
        renderPosition: () => html`<position-table .board=${board}></position-table>`,
        explain: () => explainBetter({ board, played, better, reason }),
      })),
    });
  },
};
