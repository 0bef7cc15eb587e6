import { DIRECTIONS } from '../../games/2048/board';
import type { Engine } from '../advice';
import type { Advisor } from '../advisor';
import { EFFORTS } from '../effort';
import { risksOf } from '../heuristic/risk';
import { logOdds } from '../network/network';
import { contrastOf } from '../reasons/compare';
import type { Fault, Grade, Turn } from './report';

/** The least loss of each severity. */
const BLUNDER = 0.2;
const MISTAKE = 0.06;
const INACCURACY = 0.015;
/** A move's quality falls by a factor of e for each 1/this of log-odds that it gives up. */
const STRICTNESS = 4;
/** The log-odds of peril that the graph shows as 1 and as 0. */
const SAFE = -6;
const LOST = 3;

/** The share of the best move's prospects that the played move gives up. */
function lossOf(dangers: readonly number[], { played }: Turn): number {
  const least = Math.min(...dangers);
  return least < 1 ? ((dangers[DIRECTIONS.indexOf(played)] ?? least) - least) / (1 - least) : 0;
}

function faultOf(dangers: readonly number[], turn: Turn): Fault | undefined {
  const loss = lossOf(dangers, turn);
  const better = DIRECTIONS[dangers.indexOf(Math.min(...dangers))];
  if (loss < INACCURACY || !better) return undefined;
  const severity = loss >= BLUNDER ? 'blunder' : loss >= MISTAKE ? 'mistake' : 'inaccuracy';
  return { severity, better, loss, reason: contrastOf(turn.board, turn.played, better).reason };
}

function gradeByPeril(advisor: Advisor, turn: Turn, glance: number[]): Omit<Grade, 'engine'> {
  const isSuspect = lossOf(glance, turn) >= MISTAKE;
  const perils = (isSuspect && advisor.perils(turn.board, EFFORTS.recheck)) || glance;
  const best = logOdds(Math.min(...perils));
  const value = Math.max(0, Math.min(1, (LOST - best) / (LOST - SAFE)));
  if (perils.filter(Number.isFinite).length < 2) return { value };
  const played = logOdds(perils[DIRECTIONS.indexOf(turn.played)] ?? 1);
  return { value, quality: Math.exp(STRICTNESS * (best - played)), fault: faultOf(perils, turn) };
}

function gradeByRisk(turn: Turn): Omit<Grade, 'engine'> {
  const risks = risksOf(turn.board);
  const least = Math.min(...risks);
  const value = 1 - least;
  const matters = risks.some((risk) => risk !== Infinity && risk - least >= INACCURACY);
  return matters
    ? { value, quality: 1 - lossOf(risks, turn), fault: faultOf(risks, turn) }
    : { value };
}

/**
 * Grades a move by what it gave up on average over every spawn, so luck has no part in it. With
 * `fallback`, only risk counts, even if the network has arrived since the review began.
 */
export function gradeTurn(advisor: Advisor, turn: Turn, fallback?: Engine): Grade {
  const engine = fallback ?? advisor.engineFor(turn.board);
  const perils = engine.name === 'network' && advisor.perils(turn.board, EFFORTS.review);
  return { ...(perils ? gradeByPeril(advisor, turn, perils) : gradeByRisk(turn)), engine };
}
