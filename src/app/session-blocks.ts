import { rulesBlocks } from '../games/blocks/rules';
import { saves } from './saves';
import { Session } from './session';

export const sessionBlocks = new Session(rulesBlocks, saves);
