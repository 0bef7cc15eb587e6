import * as v from 'valibot';
import { countSchema, type Game } from '../../engine/rules';
import type { Run } from '../../engine/run';
import { runIdSchema, type RunInfo } from '../../engine/run-info';
import { Setting } from '../../engine/settings';

const MOST_KEPT = 100;
/** After this many moves of their own, the player has made the position theirs. */
const OFFER_MOVES = 30;

/** A stretch of one game's log that autoplay wrote. It has no end until the player moves again. */
const takeoverSchema = v.object({
  lineage: runIdSchema,
  from: countSchema,
  to: v.optional(countSchema),
});

type Takeover = v.InferOutput<typeof takeoverSchema>;
type Place = Pick<Run<Game>, 'info' | 'cursor'>;

/** The latest last. A setting is mirrored synchronously, so it is safe before the first move is. */
const takeovers = new Setting<Takeover[]>('autoplay/takeovers', v.array(takeoverSchema), []);

function latestBefore({ info, cursor }: Place): Takeover | undefined {
  return takeovers.value.findLast(({ lineage, from }) => lineage === info.lineage && from < cursor);
}

/** All but those that a new move at this place cuts from the log. */
function surviving({ info, cursor }: Place): Takeover[] {
  return takeovers.value.filter(({ lineage, from }) => lineage !== info.lineage || from < cursor);
}

function reaches({ to = Infinity }: Takeover, cursor: number): boolean {
  return to >= cursor;
}

/** Autoplay is about to move from here. Straight after its own moves, that is the same takeover. */
export function noteTakeover(place: Place): void {
  const latest = latestBefore(place);
  const resumed = latest && reaches(latest, place.cursor) ? latest : undefined;
  const takeover = { lineage: place.info.lineage, from: resumed?.from ?? place.cursor };
  const others = surviving(place).filter((it) => it !== resumed);
  takeovers.value = [...others, takeover].slice(-MOST_KEPT);
}

/** The player has moved from here. */
export function noteOwnMove(place: Place): void {
  const latest = latestBefore(place);
  const ended = latest && reaches(latest, place.cursor) ? latest : undefined;
  const kept = surviving(place);
  if (!ended && kept.length === takeovers.value.length) return;
  takeovers.value = kept.map((it) => (it === ended ? { ...it, to: place.cursor } : it));
}

/** Where autoplay last took over, while going back there is worth offering. */
export function takeoverPoint(place: Place): number | undefined {
  const latest = latestBefore(place);
  return latest && reaches(latest, place.cursor - OFFER_MOVES + 1) ? latest.from : undefined;
}

/** `adopt` may put a backup's takeovers in place of these. Games that it does not have keep theirs. */
export function keepingTakeovers(backupGames: readonly Place[], adopt: () => void): void {
  const before = takeovers.value;
  adopt();
  const covered = new Set([
    ...backupGames.map(({ info }) => info.lineage),
    ...takeovers.value.map(({ lineage }) => lineage),
  ]);
  const lost = before.filter(({ lineage }) => !covered.has(lineage));
  if (lost.length > 0) takeovers.value = [...takeovers.value, ...lost].slice(-MOST_KEPT);
}

/** Tells whether autoplay made the move from a cursor of this game. */
export function autoplayedIn({ lineage, autoplayedAt }: RunInfo): (cursor: number) => boolean {
  const known = takeovers.value.filter((it) => it.lineage === lineage);
  const isIn = (cursor: number, { from, to = Infinity }: Omit<Takeover, 'lineage'>): boolean =>
    from <= cursor && cursor < to;
  // A takeover may have been forgotten, or noted on another device. Its start is still in the run.
  const isForgotten = autoplayedAt !== undefined && !known.some((it) => isIn(autoplayedAt, it));
  const stretches = isForgotten ? [...known, { from: autoplayedAt }] : known;
  return (cursor) => stretches.some((stretch) => isIn(cursor, stretch));
}
