import { msg } from '@lit/localize';
import { html } from 'lit';
import type { GameStore } from '../../engine/store';
import type { GameBlocks } from '../../games/blocks/rules';
import { openSheet } from '../modal-sheet';
import './blocks-controls';
import './blocks-records';
import { renderBlocksHelp } from './help';
import './mode-picker';

export function openModes({ run }: GameStore<GameBlocks>): void {
  openSheet(
    () => msg('Mode'),
    (sheet) =>
      html`<mode-picker
        .current=${run.info.options}
        .follow=${(link: string) => sheet.follow(link)}
      ></mode-picker>`,
  );
}

export function openRecords(store: GameStore<GameBlocks>): void {
  openSheet(
    () => msg('Records'),
    () => html`<blocks-records .store=${store}></blocks-records>`,
  );
}

export function openControls(): void {
  openSheet(
    () => msg('Controls'),
    () => html`<blocks-controls></blocks-controls>`,
  );
}

export function openHelp(): void {
  openSheet(() => msg('How to play'), renderBlocksHelp);
}
