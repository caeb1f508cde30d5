// Reading and writing a moment in the computer's time zone.

const pad = (value: number) => String(value).padStart(2, "0");

export function localDate(at: number): string {
  const date = new Date(at);
  return `${date.getFullYear()}-${pad(date.getMonth() + 1)}-${pad(date.getDate())}`;
}

export function localTime(at: number): string {
  const date = new Date(at);
  return `${pad(date.getHours())}:${pad(date.getMinutes())}`;
}

/** `null` unless there is such a time: 31 February is none, nor is the hour that daylight saving skips. */
export function parseLocal(date: string, time: string): number | null {
  const parts = /^(\d{4})[-/](\d\d?)[-/](\d\d?) (\d\d?)[:.](\d\d)$/.exec(
    `${date.trim()} ${time.trim()}`.normalize("NFKC"),
  );
  if (!parts) return null;
  const [year = 0, month = 0, day = 0, hour = 0, minute = 0] = parts.slice(1).map(Number);
  const at = new Date(year, month - 1, day, hour, minute).getTime();
  const exists =
    localDate(at) === `${year}-${pad(month)}-${pad(day)}` && localTime(at) === `${pad(hour)}:${pad(minute)}`;
  return exists ? at : null;
}
