import type { Router } from '../../app/navigation/router';
import type { Routing } from '../../ui/modal-sheet';

/** Safari throws at more than a hundred changes of address in thirty seconds. */
const REST_MS = 400;

/**
 * Keeps the drawing in the address, so that Back and a reload return to it. It stands in for the
 * router, to bring the address up to date before anything is added to the history.
 */
export class AddressKeeper implements Routing {
  private written: string;
  private rest: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly router: Router,
    private readonly link: () => string,
    private readonly visit: AbortSignal,
  ) {
    this.written = router.link;
  }

  update(): void {
    if (this.rest !== undefined || !this.write()) return;
    this.rest = setTimeout(() => {
      this.rest = undefined;
      this.update();
    }, REST_MS);
  }

  go(link: string): void {
    this.write();
    this.router.go(link);
  }

  openLayer(onClosed: () => void, signal: AbortSignal): void {
    this.write();
    this.router.openLayer(onClosed, signal);
  }

  closeLayer(): void {
    this.router.closeLayer();
  }

  private write(): boolean {
    const link = this.link();
    // The address changes a moment before the router hears of it, and must not be changed back.
    const hasLeft = this.visit.aborted || this.router.link !== this.written;
    if (hasLeft || link === this.written) return false;
    this.router.replace(link);
    this.written = this.router.link;
    return true;
  }
}
