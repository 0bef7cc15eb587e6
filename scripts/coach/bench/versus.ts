import { choosePlacement, type Target } from '../../../src/coach/blocks/bot';
import { arriving } from '../../../src/coach/blocks/decision';
import { levelOf, TOP_LEVEL } from '../../../src/coach/blocks/levels';
import { routeTo } from '../../../src/coach/blocks/reach';
import type { BotView } from '../../../src/coach/blocks/view';
import { TICKS_PER_SECOND } from '../../../src/games/blocks/timing';
import { Rival } from '../blocks/rival';
import { type Player, Seat } from '../blocks/seat';
import { describeMean, describeShare, timed, total } from './statistics';

const PIECES_ALONE = 1000;
const PIECES_AGAINST_RIVAL = 500;
const TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND;
const LONGEST_MATCH = 15 * TICKS_PER_MINUTE;

function playerOf(level: number): Player {
  return (view) => choosePlacement(view, 'versus', level);
}

/** By the game's own rules of movement, which the search does not use. */
function isLegal(view: BotView, target: Target): boolean {
  const type = target.hold ? (view.hold ?? view.next[0]) : view.piece.type;
  if (type !== target.piece.type) return false;
  return routeTo(view.field, arriving(view.field, type), target, 'stepwise') !== undefined;
}

/** Full strength, alone. */
export function measureAttack(seeds: readonly string[]): object {
  let illegal = 0;
  const player: Player = (view) => {
    const decision = choosePlacement(view, 'versus');
    illegal += Number(!isLegal(view, decision));
    return decision;
  };
  const [seats, ms] = timed(() =>
    seeds.map((seed) => {
      const seat = new Seat(seed);
      while (!seat.hasLost && seat.totals.pieces < PIECES_ALONE) seat.play(player);
      console.log(seed, seat.totals);
      return seat;
    }),
  );
  const pieces = total(seats.map(({ totals }) => totals.pieces));
  const result = {
    games: seats.length,
    attackPerPiece: total(seats.map(({ totals }) => totals.attack)) / pieces,
    topOuts: seats.filter(({ hasLost }) => hasLost).length,
    illegal,
    msPerPiece: ms / pieces,
  };
  const rates = seats.map(({ totals }) => totals.attack / totals.pieces);
  console.log(`Rows a piece: ${describeMean(rates, 3)}`, result);
  return result;
}

/** Each level places a piece at its own pace, until one of them loses. */
export function playLevels(
  levels: readonly [number, number],
  seed: string,
): { seats: Seat[]; ticks: number } {
  const sides = levels.map((level) => ({ level, seat: new Seat(seed) }));
  const seats = sides.map(({ seat }) => seat);
  let ticks = 0;
  while (ticks < LONGEST_MATCH && !seats.some(({ hasLost }) => hasLost)) {
    ticks++;
    for (const { level, seat } of sides) {
      if (ticks % levelOf(level).ticksPerPiece !== 0) continue;
      const sent = seat.play(playerOf(level));
      seats.find((other) => other !== seat)?.receive(sent);
    }
  }
  return { seats, ticks };
}

/** Each level against the one below. A match that nobody wins counts against the higher one. */
export function measureLevels(seeds: readonly string[]): object {
  const wins: Record<number, number> = {};
  for (let level = 2; level <= TOP_LEVEL; level++) {
    const matches = seeds.map((seed) => playLevels([level, level - 1], seed));
    const won = matches.filter(({ seats: [high, low] }) => low?.hasLost && !high?.hasLost).length;
    const minutes = total(matches.map(({ ticks }) => ticks)) / TICKS_PER_MINUTE;
    const [high, low] = [0, 1].map((side) =>
      (total(matches.map(({ seats }) => seats[side]?.totals.attack ?? 0)) / minutes).toFixed(1),
    );
    console.log(
      `Level ${level}: ${describeShare(won, seeds.length)}; ${high} rows a minute against ${low}; ` +
        `${(minutes / seeds.length).toFixed(1)} minutes a match`,
    );
    wins[level] = won;
  }
  return { games: seeds.length, wins };
}

async function playRival(
  rival: Rival,
  seed: string,
  goesFirst: boolean,
): Promise<'won' | 'lost' | 'drawn'> {
  const [ours, theirs] = [new Seat(seed), new Seat(seed)];
  for (let turn = 0; turn < 2 * PIECES_AGAINST_RIVAL; turn++) {
    if ((turn % 2 === 0) === goesFirst) {
      // The rival cannot be told of waiting garbage, so neither side is.
      theirs.receive(ours.play((view) => choosePlacement({ ...view, garbage: 0 }, 'versus')));
    } else {
      const view = theirs.view();
      const moves = view ? await rival.suggest(view, theirs.restOfBag()) : [];
      ours.receive(theirs.place(view && moves.find((move) => isLegal(view, move))));
    }
    if (ours.hasLost || theirs.hasLost) return theirs.hasLost ? 'won' : 'lost';
  }
  return 'drawn';
}

/** Full strength against another program, piece for piece. */
export async function measureRival(seeds: readonly string[], command: string): Promise<object> {
  const rival = new Rival(command);
  await rival.greet();
  const results = { won: 0, lost: 0, drawn: 0 };
  for (const [game, seed] of seeds.entries()) {
    const result = await playRival(rival, seed, game % 2 === 0);
    console.log(`${seed}: ${result}`);
    results[result]++;
  }
  rival.quit();
  console.log(`Of those decided: ${describeShare(results.won, results.won + results.lost)}`);
  return { games: seeds.length, ...results };
}
