import { html } from 'lit';
import { rulesBlocks } from '../../games/blocks/rules';
import '../../ui/blocks/screen-blocks';
import { advisePlace } from '../coaching/coach-blocks';
import { saves } from '../saves';
import { Session } from './session';

export const sessionBlocks = new Session(rulesBlocks, saves);

export const screenBlocks = html`<screen-blocks
  .table=${sessionBlocks}
  .adviser=${advisePlace}
></screen-blocks>`;
