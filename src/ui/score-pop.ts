import { msg } from '@lit/localize';
import { html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import type { Game } from '../engine/rules';
import type { Change, GameStore } from '../engine/store';
import { withBaseStyles } from './app-element';
import { burst } from './confetti';
import { Observer } from './controllers';
import { cues } from './cues';
import { isMotionReduced, paced } from './motion';
import styles from './score-pop.css?inline';

const POP_MS = 500;
const RECORD_MS = 1800;

/** Shows what a move scored, and celebrates the one that beats the record. */
@customElement('score-pop')
export class ScorePop extends LitElement {
  static override styles = withBaseStyles(styles);

  @property({ attribute: false }) store: GameStore<Game> | undefined;

  @query('div') private label!: HTMLElement;
  private last = { score: 0, best: 0, turn: 0 };
  /** The game whose record has been celebrated. */
  private celebrated: string | undefined;
  private showing: Animation | undefined;

  constructor() {
    super();
    new Observer(
      this,
      () => this.store,
      (change) => this.onChange(change),
    );
  }

  protected override updated(): void {
    this.onChange({ cause: 'open' });
  }

  protected override render(): TemplateResult {
    return html`<div aria-hidden="true"></div>`;
  }

  private onChange({ cause }: Change<Game>): void {
    if (!this.store) return;
    const { run, records } = this.store;
    const before = this.last;
    const now = (this.last = { score: run.summary.score, best: records.best, turn: run.turn });
    // A game that holds the record already is not told so at each move.
    if (cause === 'open' && now.score >= now.best) this.celebrated = run.info.lineage;
    if (cause !== 'play' || now.score <= before.score) return;

    if (now.best > before.best && before.best > 0 && this.celebrated !== run.info.lineage) {
      this.celebrated = run.info.lineage;
      this.show(msg('New best!'), RECORD_MS);
      burst(this, 14);
      cues.publish({ name: 'record' });
    } else if (now.turn > before.turn && !this.isShowingRecord()) {
      this.show(`+${now.score - before.score}`, paced(POP_MS));
    }
  }

  private isShowingRecord(): boolean {
    return (
      this.showing?.playState === 'running' &&
      this.showing.effect?.getTiming().duration === RECORD_MS
    );
  }

  private show(text: string, duration: number): void {
    this.showing?.cancel();
    this.label.dataset['text'] = text;
    const rise = isMotionReduced() ? {} : { transform: ['none', 'translateY(-12px)'] };
    this.showing = this.label.animate(
      { opacity: [1, 1, 0], ...rise },
      { duration, easing: 'ease-out' },
    );
  }
}
