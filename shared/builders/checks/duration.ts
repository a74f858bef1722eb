const DURATION = /^(?:(\d+)y)?(?:(\d+)w)?(?:(\d+)d)?(?:(\d+)h)?(?:(\d+)m)?(?:(\d+)s)?(?:(\d+)ms)?$/;
const DAY = 86_400_000;
const UNITS = [365 * DAY, 7 * DAY, DAY, 3_600_000, 60_000, 1000, 1];

/** Go keeps a duration as 63 bits of nanoseconds: about 292 years. */
export const LONGEST_DURATION_MS = 9_223_372_036_854;

function unboundedMs(text: string): number | undefined {
  if (text === "0") return 0;
  const match = text === "" ? null : DURATION.exec(text);
  return match ? UNITS.reduce((sum, unit, index) => sum + unit * Number(match[index + 1] ?? 0), 0) : undefined;
}

/** A Prometheus duration such as `1h30m` in milliseconds, or undefined if Prometheus would refuse it. */
export function durationMs(text: string): number | undefined {
  const ms = unboundedMs(text);
  return ms !== undefined && ms <= LONGEST_DURATION_MS ? ms : undefined;
}

/** Why Prometheus would refuse a duration; undefined if it would not. */
export function durationProblem(text: string): string | undefined {
  if (durationMs(text) !== undefined) return undefined;
  const cause = unboundedMs(text) === undefined ? "is not a duration such as 30s or 1h30m" : "is over 292 years";
  return `${JSON.stringify(text)} ${cause}`;
}
