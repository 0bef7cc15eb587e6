import { Observable } from '../engine/observable';

class InstallOffer extends Observable {
  /** Installs the app, or explains how. Undefined where neither is possible. */
  accept: (() => void) | undefined;

  set(accept: (() => void) | undefined): void {
    this.accept = accept;
    this.publish();
  }
}

export const installOffer = new InstallOffer();
