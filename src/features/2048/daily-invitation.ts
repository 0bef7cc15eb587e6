import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { puzzleLink, type PuzzleRecords, readPuzzles } from '../../app/drills/puzzle';
import { readAttempts } from '../../app/library/dailies';
import { Library } from '../../app/library/library';
import { streaksNow } from '../../app/library/streaks';
import type { Services } from '../../app/services';
import type { Attempt } from '../../engine/daily';
import { rules2048 } from '../../games/2048/rules';
import { today } from '../../i18n/calendar';
import { msg, str } from '../../i18n/words';
import { AppElement, withBaseStyles } from '../../ui/app-element';
import { whileConnected } from '../../ui/controllers';
import { icon } from '../../ui/icons/icon';
import { CALENDAR, CHECK, JIGSAW } from '../../ui/icons/pages';
import { eachDay } from '../../ui/wall-clock';
import styles from './daily-invitation.css?inline';

/** Today's challenge, the streak and the puzzle. Where it has no room for words, it is one button with the streak. */
@customElement('daily-invitation')
export class DailyInvitation extends AppElement {
  static override styles = withBaseStyles(styles);

  @property({ attribute: false }) services!: Services;

  @state() private attempts: ReadonlyMap<number, Attempt> | undefined;
  @state() private puzzles: PuzzleRecords = new Map();

  constructor() {
    super();
    whileConnected(this, (signal) => {
      void this.read();
      eachDay(() => void this.read(), signal);
    });
  }

  protected override render(): TemplateResult | undefined {
    if (!this.attempts) return undefined;
    const attempt = this.attempts.get(today());
    const { current: streak } = streaksNow(this.attempts, this.puzzles);
    const isDone = attempt !== undefined && (attempt.summary.over || !attempt.id);
    const name = isDone
      ? msg('Today’s challenge: done')
      : attempt
        ? msg('Resume today’s challenge')
        : msg('Today’s challenge');
    const note = streak > 0 ? msg(str`Streak ${streak}`) : '';
    return html`
      <a
        class="button ${isDone ? 'done' : ''}"
        href=${isDone ? '#/daily?of=2048' : '#/daily/2048'}
        aria-label="${name} ${note}"
        title=${name}
      >
        ${icon(CALENDAR)}<span class="words"
          ><span class="name">${name}</span><span class="note">${note}</span></span
        ><b>${streak || ''}</b>
      </a>
      ${this.renderPuzzle()}
    `;
  }

  private renderPuzzle(): TemplateResult {
    const isSolved = this.puzzles.get(today())?.solved !== undefined;
    const name = isSolved ? msg('Today’s puzzle: solved') : msg('Today’s puzzle');
    return html`
      <a class="button puzzle" href=${puzzleLink(rules2048.game)} aria-label=${name} title=${name}>
        ${icon(isSolved ? CHECK : JIGSAW)}${msg('Puzzle')}
      </a>
    `;
  }

  private async read(): Promise<void> {
    const { saves, drills } = this.services;
    [this.attempts, this.puzzles] = await Promise.all([
      readAttempts(new Library(saves, [rules2048]), rules2048.game),
      readPuzzles(drills, rules2048.game),
    ]);
  }
}
