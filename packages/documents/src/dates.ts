const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const ZONES: Partial<Record<string, string>> = {
  Z: '+00:00',
  UT: '+00:00',
  UTC: '+00:00',
  GMT: '+00:00',
};

/** 2025-03-04, 4 March 2025, March 4, 2025 and 28/03/2025. In 03/04/2025 the month is anyone's guess. */
const DAYS = [
  /\b(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)(?!\d)/,
  /\b(?<day>\d\d?)(?:st|nd|rd|th)?[ -]+(?<month>[a-z]{3,9})\.?,?[ -]+(?<year>\d{4}|\d\d(?= \d))/i,
  /\b(?<month>[a-z]{3,9})\.? +(?<day>\d\d?)(?:st|nd|rd|th)?,? +(?<year>\d{4})/i,
  /\b(?<day>1[3-9]|[23]\d)[/.](?<month>\d\d?)[/.](?<year>\d{4}|\d\d(?=,? \d))/,
  /\b(?<month>\d\d?)\/(?<day>1[3-9]|[23]\d|\k<month>)\/(?<year>\d{4}|\d\d(?=,? \d))/,
];
const TIME =
  /^(?:T|,? +(?:at )?)(\d\d?):(\d\d)(?::(\d\d))?(?:\.\d+)?\s?([ap]m\b)?\s?(?:([-+]\d\d):?(\d\d)|([A-Z]{1,3})\b)?/i;

const padded = (number: number): string => String(number).padStart(2, '0');

/** A document's own date in ISO 8601, in the time zone in which it was written. */
export function isoDate(written = ''): string | undefined {
  const head = written.slice(0, 200);
  const found = DAYS.map((form) => form.exec(head)).find(Boolean);
  if (!found?.groups) return undefined;
  const { groups } = found;
  const month = Number(groups.month) || MONTHS.indexOf(groups.month.slice(0, 3).toLowerCase()) + 1;
  const year =
    groups.year.length === 4 ? groups.year : (groups.year < '50' ? '20' : '19') + groups.year;
  const day = `${year}-${padded(month)}-${padded(Number(groups.day))}`;
  if (new Date(day).toJSON()?.slice(0, 10) !== day) return undefined;
  const time = TIME.exec(head.slice(found.index + found[0].length));
  if (!time) return day;
  const [, hours, minutes, seconds = '00', half, zoneHours, zoneMinutes, zoneName] = time;
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours);
  const zone = zoneHours ? `${zoneHours}:${zoneMinutes}` : (ZONES[zoneName] ?? '');
  return hour < 24 && minutes < '60' ? `${day}T${padded(hour)}:${minutes}:${seconds}${zone}` : day;
}
