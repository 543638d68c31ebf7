/** A day on the calendar, in no time zone. January is month 1. */
export interface CalendarDate {
  readonly year: number;
  readonly month: number;
  readonly day: number;
}

export const DAY_MILLISECONDS = 86_400_000;
const DAYS_FROM_YEAR_0_TO_1970 = 719_468;

/** The days since 1 January 1970. Month 13 is the next January. */
export function dayNumber({ year, month, day }: CalendarDate): number {
  // In a year that begins with March, the leap day comes last and the months follow a pattern.
  const years = month > 2 ? year : year - 1;
  const leapDays = Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
  const daysBeforeMonth = Math.floor((153 * ((month + 9) % 12) + 2) / 5);
  return 365 * years + leapDays + daysBeforeMonth + day - 1 - DAYS_FROM_YEAR_0_TO_1970;
}

function dateOfDay(days: number): CalendarDate {
  let year = 1970 + Math.floor(days / 366);
  while (dayNumber({ year: year + 1, month: 1, day: 1 }) <= days) year++;
  let month = 12;
  while (month > 1 && dayNumber({ year, month, day: 1 }) > days) month--;
  return { year, month, day: days - dayNumber({ year, month, day: 1 }) + 1 };
}

/** Whether the calendar has this day, between 1970 and 9999. */
export function isRealDate(date: CalendarDate): boolean {
  if (date.year < 1970 || date.year > 9999) return false;
  return writeDate(dateOfDay(dayNumber(date))) === writeDate(date);
}

/** Such as `2026-03-09`. */
export function writeDate({ year, month, day }: CalendarDate): string {
  return `${padded(year, 4)}-${padded(month, 2)}-${padded(day, 2)}`;
}

export function readDate(text: string): CalendarDate | undefined {
  if (!/^\d{4}-\d\d-\d\d$/.test(text)) return undefined;
  const [year = 0, month = 0, day = 0] = text.split('-').map(Number);
  return isRealDate({ year, month, day }) ? { year, month, day } : undefined;
}

/** The ISO timestamp of a time in milliseconds since 1970. */
export function writeTimestamp(time: number): string {
  const date = writeDate(dateOfDay(Math.floor(time / DAY_MILLISECONDS)));
  const part = (unit: number, count: number): string => padded(Math.floor(time / unit) % count, 2);
  return `${date}T${part(3_600_000, 24)}:${part(60_000, 60)}:${part(1000, 60)}.${padded(Math.floor(time) % 1000, 3)}Z`;
}

function padded(number: number, digits: number): string {
  return String(number).padStart(digits, '0');
}
