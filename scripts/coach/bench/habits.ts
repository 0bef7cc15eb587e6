import type { Advisor } from '../../../src/coach/advisor';
import { HABIT_CODES, type HabitCode } from '../../../src/coach/review/habits';
import type { Review } from '../../../src/coach/review/report';
import { reviewOf } from './accuracy';
import { type Kind, looksAhead, PLANTED } from './learners';
import { FOUR_BY_FOUR, turnsOf } from './players';
import { describeShare, mean } from './statistics';

/** A game is reviewed until its first 2048, which is what the habits are for. */
function reviewsOf(advisor: Advisor, kind: Kind, seeds: readonly string[]): [Review, boolean][] {
  return seeds.map((seed) => {
    const turns = turnsOf(kind(seed), FOUR_BY_FOUR, seed);
    const won = turns.findIndex(({ board }) => board.cells.includes(2048));
    return [reviewOf(advisor, won < 0 ? turns : turns.slice(0, won)), won >= 0];
  });
}

function namedFirst(reviews: readonly Review[], code: HabitCode): number {
  return reviews.filter(({ habits }) => habits[0]?.code === code).length;
}

/** Whether the review finds a habit that was planted, and only there. */
export function measureHabits(advisor: Advisor, seeds: readonly string[]): object {
  const games = reviewsOf(advisor, looksAhead, seeds);
  const sound = games.map(([review]) => review);
  const figures = games.flatMap(([review, isWon]) => (isWon ? review.figures : []));
  const planted = Object.entries(PLANTED).map(([name, [code, kind]]) => {
    const reviews = reviewsOf(advisor, kind, seeds).map(([review]) => review);
    const found = namedFirst(reviews, code);
    console.log(`${name}: ${code} is first in ${describeShare(found, seeds.length)}`);
    return { name, code, reviews, found };
  });

  const habits = HABIT_CODES.map((code) => {
    const others = planted.flatMap((it) => (it.code === code ? [] : it.reviews));
    const winning = mean(figures.flatMap((it) => (it.code === code ? it.share : [])));
    const [withNone, withAnother] = [namedFirst(sound, code), namedFirst(others, code)];
    console.log(
      `${code}: winning play ${winning.toFixed(2)}; first with no planted habit`,
      `${describeShare(withNone, sound.length)}, with another ${describeShare(withAnother, others.length)}`,
    );
    return [code, { winning, withNone, withAnother }] as const;
  });
  return {
    games: seeds.length,
    won: games.filter(([, isWon]) => isWon).length,
    found: Object.fromEntries(planted.map(({ name, found }) => [name, found])),
    habits: Object.fromEntries(habits),
  };
}
