/** A duel as the server describes it. This file is never loaded. */

/**
 * @typedef {object} Side
 * @property {string | null} name
 * @property {boolean} connected
 * @property {number} cleared
 * @property {number} turned_up
 * @property {number | null} rating
 * @property {boolean} provisional
 * @property {boolean} wants_rematch
 * @property {string | null} said
 * @property {number} times_said
 *
 * @typedef {object} Duel
 * @property {string} code
 * @property {"waiting" | "countdown" | "playing" | "finished" | "cancelled"} status
 * @property {"friend" | "online" | "computer"} mode
 * @property {boolean} recorded
 * @property {boolean} plays_first
 * @property {number} version
 * @property {boolean} rated
 * @property {boolean} accepted
 * @property {string | null} expires_at
 * @property {string} game
 * @property {Side} you
 * @property {Side} opponent
 * @property {"won" | "lost" | "draw" | null} result
 * @property {string | null} next
 * @property {string} starts_at
 * @property {string} ends_at
 * @property {string} now
 */

export {};
