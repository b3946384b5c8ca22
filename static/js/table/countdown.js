/** The clock of a duel, or of a race's round. */

/** @typedef {{status: string, starts_at: string | null, ends_at: string | null}} Timed */

/**
 * Whole seconds until play starts, and of play left. Neither goes below 0.
 * @param {Timed} timed
 * @param {number} now The server's time.
 */
export function secondsAt({ starts_at, ends_at }, now) {
  const [start, end] = [starts_at, ends_at].map((moment) => (moment ? Date.parse(moment) : 0));
  const whole = (/** @type {number} */ span) => Math.max(Math.ceil(span / 1000), 0);
  return { toStart: whole(start - now), left: whole(end - Math.max(now, start)) };
}
