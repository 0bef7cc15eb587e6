// Reviews games of 2048 as the app does, and prints one line of JSON for each. See docs/hints.md.
import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { Advisor } from '../../src/coach/advisor';
import { networkSide, type Side } from '../../src/coach/network/range';
import { finishReview, reviewStart, turnsToReview } from '../../src/coach/review/game';
import { gradeTurn } from '../../src/coach/review/grade';
import { summarize } from '../../src/coach/review/report';
import { safetyOf } from '../../src/coach/review/safety';
import type { Run } from '../../src/engine/run';
import { makePosition } from '../../src/games/2048/notation';
import type { Game2048 } from '../../src/games/2048/rules';
import { readGames } from '../game-files';
import { readFlags, refuse } from './flags';
import { advisorWith, loadNetwork } from './shipped';
