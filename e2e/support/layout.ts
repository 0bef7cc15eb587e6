import type { Page } from '@playwright/test';

export const SCREENS = [
  [320, 480],
  [568, 320],
  [390, 844],
  [844, 390],
  [768, 1024],
  [1280, 800],
] as const;

/** What lies off a screen that must not scroll, and text that spills out of its box. */
export function misfits(page: Page, inset = { top: 0, right: 0, bottom: 0, left: 0 }) {
  return page.evaluate((safe) => {
    const found: string[] = [];
    const within = (a: DOMRect, b: { left: number; top: number; right: number; bottom: number }) =>
      a.left >= b.left - 1 &&
      a.right <= b.right + 1 &&
      a.top >= b.top - 1 &&
      a.bottom <= b.bottom + 1;
    const screen = { ...safe, right: innerWidth - safe.right, bottom: innerHeight - safe.bottom };
    const visit = (root: ParentNode) => {
      for (const element of root.querySelectorAll('*')) {
        if (element.shadowRoot) visit(element.shadowRoot);
        const shown = element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
        if (!shown || element.closest('.visually-hidden')) continue;
        const name = `${element.localName} “${element.textContent.trim().slice(0, 20)}”`;
        const box = element.getBoundingClientRect();
        if (box.width > 0 && !within(box, screen)) found.push(`off screen: ${name}`);
        if (!element.matches('button, .button, .tile, .box, .line')) continue;
        const content = document.createRange();
        content.selectNodeContents(element);
        if (!within(content.getBoundingClientRect(), box)) found.push(`spills: ${name}`);
      }
    };
    visit(document.querySelector('main')!);
    return found;
  }, inset);
}
