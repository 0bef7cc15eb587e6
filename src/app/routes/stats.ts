import { msg } from '@lit/localize';
import { html } from 'lit';
import { StatsPage } from '../../ui/stats/stats-page';
import type { Entry } from '../library/library';
import { openLibrary } from '../library/open-library';
import type { Route } from '../navigation/route';
import { withProgress } from '../navigation/slow-screen';

const BATCH = 250;

export const route: Route = ({ params, signal }) =>
  withProgress(
    signal,
    () => msg('Statistics'),
    async (progress) => {
      const { library, looks, lookOf } = await openLibrary();
      const [ids, records] = await Promise.all([library.ids(), library.records()]);
      const runs: Entry[] = [];
      for (let read = 0; read < ids.length; read += BATCH) {
        await progress(read / ids.length);
        runs.push(...(await library.entries(ids.slice(read, read + BATCH))));
      }
      const collection = { looks, runs, records, isComplete: library.isComplete };
      const look = lookOf(params['of'] ?? runs[0]?.info.game);
      return html`${Object.assign(new StatsPage(), { collection, look })}`;
    },
  );
