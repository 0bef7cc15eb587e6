import { msg } from '@lit/localize';
import type { Look } from '../look';

/** "2048 · 4×4", or "Blocks · Daily". */
export function titleOf(look: Look, options: unknown, daily: boolean): string {
  const variant = daily ? msg('Daily') : look.categoryName(look.profile.rules.category(options));
  return `${look.name()} · ${variant}`;
}
