import * as v from 'valibot';
import { Observable } from '../engine/observable';
import { Setting } from '../engine/settings';

export { soundOn } from './preferences';
export const vibrationOn = new Setting('vibration', v.boolean(), true);

export type CueName =
  'move' | 'turn' | 'merge' | 'drop' | 'blocked' | 'milestone' | 'record' | 'win' | 'over';

/** Something worth hearing or feeling, in either game. A higher `step` sounds higher. */
export interface Cue {
  readonly name: CueName;
  readonly step?: number;
}

export const cues = new Observable<Cue>();

class Unattended extends Observable<boolean> {
  /** A practice link starts to run before anyone is listening. */
  latest = false;

  override publish(isUnattended: boolean): void {
    this.latest = isUnattended;
    super.publish(isUnattended);
  }
}

/** Publishes true when a game starts to run with nobody touching the screen, and false when it stops. */
export const unattended = new Unattended();
