import * as v from 'valibot';
import type { Game, Rules } from '../engine/rules';
import { type Chunk, Run } from '../engine/run';
import { chunkSchema, type Head, headSchema, keys } from './format';
import { SavedRun } from './saved-run';
import type { Transaction } from './transaction';

function fitsRules<G extends Game>(
  rules: Rules<G>,
  { info, state, cursor, length }: Head,
): boolean {
  return (
    cursor <= length &&
    v.is(rules.optionsSchema, info.options) &&
    v.is(rules.stateSchema, state) &&
    v.is(v.optional(rules.stateSchema), info.origin)
  );
}

/** The head that was stored under `id`, if it is of this game and these rules can play it. */
export function acceptHead<G extends Game>(
  transaction: Transaction,
  rules: Rules<G>,
  id: string,
  head: Head | undefined,
): Head | undefined {
  if (head?.info.game !== rules.game) return undefined;
  if (head.info.rulesVersion > rules.version) transaction.respectAsNewer(keys.head(id));
  else if (head.info.id === id && fitsRules(rules, head)) return head;
  else transaction.setAside(keys.head(id), keys.log(id));
  return undefined;
}

export async function readHead<G extends Game>(
  transaction: Transaction,
  rules: Rules<G>,
  id: string,
): Promise<Head | undefined> {
  return acceptHead(transaction, rules, id, await transaction.read(keys.head(id), headSchema));
}

/** Gives a run a chunk read from storage, and says whether it was the chunk that the head promised. */
function supply<G extends Game>(run: Run<G>, head: Head, index: number, chunk?: Chunk<G>): boolean {
  const { chunkSize, stateSchema, inputs } = run.rules;
  const sound =
    chunk?.inputs.length === Math.min(chunkSize, head.length - index * chunkSize) &&
    v.is(stateSchema, chunk.checkpoint) &&
    inputs.reduce((rest, input) => rest.replaceAll(input, ''), chunk.inputs) === '';
  if (sound) run.supply(index, chunk);
  return sound;
}

async function readLog<G extends Game>(
  transaction: Transaction,
  run: Run<G>,
  head: Head,
): Promise<boolean> {
  const { id } = head.info;
  const log = await transaction.readAll(keys.log(id), chunkSchema);
  for (let index = 0; index * run.rules.chunkSize < head.length; index++) {
    const chunk = log.get(keys.chunk(id, index).slice(keys.log(id).length));
    if (!supply(run, head, index, chunk)) {
      transaction.setAside(keys.head(id), keys.log(id));
      return false;
    }
  }
  return true;
}

/**
 * Resolves as soon as the run can be played, after one chunk whatever its length. The rest of the
 * log follows in the same transaction, so the two always match: see `run.loading`.
 */
export async function readRun<G extends Game>(
  transaction: Transaction,
  rules: Rules<G>,
  head: Head,
): Promise<SavedRun<G>> {
  const run = new Run(rules, head.info, head);
  const saved = new SavedRun(run, head.stamp);
  if (head.length === 0) return saved;

  const index = Math.floor(Math.min(head.cursor, head.length - 1) / rules.chunkSize);
  const chunk = await transaction.read(keys.chunk(head.info.id, index), chunkSchema);
  const playable = supply(run, head, index, chunk);
  if (playable && head.length <= rules.chunkSize) return saved;

  run.loading = readLog(transaction, run, head)
    .catch(() => false)
    .then((whole) => {
      run.loading = undefined;
      if (whole) return;
      run.forgetHistory();
      saved.branch();
    });
  if (!playable) await run.loading;
  return saved;
}
