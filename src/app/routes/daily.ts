import { html, type TemplateResult } from 'lit';
import { dateOf, dayOf, today } from '../../i18n/calendar';
import { DailyPage, type Diary } from '../../ui/daily/daily-page';
import type { Look } from '../../ui/look';
import { deletedAttempt, readAttempts } from '../library/dailies';
import { makeLink } from '../navigation/links';
import { openGame } from '../play/open-game';
import { type OpenLibrary, openLibrary } from '../library/open-library';
import { addressOf, openShareSheet, textParcel } from '../replays/parcels';
import type { Route, Visit } from '../navigation/route';
import { refuseReplay } from '../navigation/slow-screen';
import { practise } from '../replays/spin-offs';
import { seatAt } from '../play/tables';

async function showCalendar(
  { library, looks }: OpenLibrary,
  look: Look,
  day: number | undefined,
): Promise<TemplateResult> {
  const attempts = await Promise.all(
    looks.map(async (it) => [it, await readAttempts(library, it.profile.rules.game)] as const),
  );
  const diary: Diary = {
    attempts: new Map(attempts),
    isComplete: library.isComplete,
    share: (lines, link) => openShareSheet(textParcel([...lines, addressOf(link)].join('\n'))),
    practise: ({ profile }, it) =>
      practise(library, profile.rules, profile.dailyOptions, dateOf(it)),
  };
  return html`${Object.assign(new DailyPage(), { diary, look, day })}`;
}

async function play(
  open: OpenLibrary,
  look: Look,
  day: number,
  visit: Visit,
): Promise<TemplateResult> {
  const { rules, dailyOptions: options } = look.profile;
  const date = dateOf(day);
  if (deletedAttempt(rules.game, date).value) {
    const first = (await readAttempts(open.library, rules.game, date)).get(day);
    if (!first?.id) return showCalendar(open, look, day);
  }
  const { session, screen } = await seatAt(rules.game);
  if (visit.signal.aborted) return screen;

  // With its date in the address, a game is still the same one after midnight and a reload.
  history.replaceState(history.state, '', makeLink(`daily/${rules.game}`, { date }));
  const arrivedAt = Date.now();
  const dated = { ...visit, params: { seed: date }, isReturn: true };
  await openGame(session, dated, { kind: 'daily', options }, screen);
  // A day that was only looked at before is begun now, which decides whether it is on time.
  const { store } = session;
  const isStale = store.run.length === 0 && store.run.info.startedAt < arrivedAt;
  if (isStale && !visit.signal.aborted) store.annotate({ startedAt: arrivedAt });
  return screen;
}

/** `#/daily/GAME` plays a challenge, and `#/daily` is their calendar. */
export const route: Route = async (visit) => {
  const { path, params } = visit;
  const text = params['date'];
  const day = text === undefined ? undefined : dayOf(text);
  if (text !== undefined && day === undefined) return refuseReplay({ code: 'not-a-date', text });

  const open = await openLibrary();
  const look = open.lookOf(path || params['of']);
  if (!path) return showCalendar(open, look, day);
  if (path !== look.profile.rules.game) return refuseReplay({ code: 'unknown-rules', game: path });
  return play(open, look, day ?? today(), visit);
};
