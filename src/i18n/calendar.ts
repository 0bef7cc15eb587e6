/** Dates without a time or a zone: as text, "2026-12-25", or as a day counted from 1970. */
import { formatDate } from './formats';

const DAY_MS = 86_400_000;

export function dateOf(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

/** Undefined unless the text is a date that exists, written in full. */
export function dayOf(date: string): number | undefined {
  const day = /^\d{4}-\d\d-\d\d$/.test(date) ? Date.parse(date) / DAY_MS : NaN;
  return Number.isInteger(day) && dateOf(day) === date ? day : undefined;
}

/** The date on the player's own calendar. */
export function today(): number {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
}

/** The first day of the month that is `shift` months after the day's own. */
export function monthStart(day: number, shift = 0): number {
  const date = new Date(day * DAY_MS);
  return date.setUTCMonth(date.getUTCMonth() + shift, 1) / DAY_MS;
}

/** From 0 for Monday. */
export function weekdayOf(day: number): number {
  return (new Date(day * DAY_MS).getUTCDay() + 6) % 7;
}

export function formatDay(day: number, options: Intl.DateTimeFormatOptions): string {
  return formatDate(day * DAY_MS, { ...options, timeZone: 'UTC' });
}
