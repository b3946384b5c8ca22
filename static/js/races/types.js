/** A race, as the API describes it. The schema has a note on each field. */

/**
 * @typedef {object} Standing
 * @property {number} id
 * @property {number} rank
 * @property {string} name
 * @property {"waiting" | "watching" | "playing" | "won" | "stopped" | "left"} state
 * @property {number} progress
 * @property {number} turned_up
 * @property {number} points
 * @property {number} [seconds]
 * @property {boolean} [too_fast]
 * @property {number} [place]
 * @property {number} [earned]
 * @property {boolean} [guest]
 * @property {boolean} [bot]
 * @property {boolean} [away]
 */

/**
 * @typedef {object} Seat
 * @property {number | null} id
 * @property {"onlooker" | "seated" | "left" | "removed"} state
 * @property {boolean} host
 * @property {boolean} watching
 * @property {"late" | "watching" | "busy" | null} sitting_out
 * @property {{id: number, name: string}[]} removed
 */

/**
 * @typedef {object} Race
 * @property {string} code
 * @property {"waiting" | "countdown" | "playing" | "between" | "finished"} status
 * @property {string} variant
 * @property {number} seconds
 * @property {number} rounds
 * @property {boolean} aids
 * @property {boolean} easy
 * @property {string | null} set_for
 * @property {number} series
 * @property {number} round
 * @property {boolean} cut_short
 * @property {string | null} starts_at
 * @property {string | null} ends_at
 * @property {number} progress_to_win
 * @property {number} face_down
 * @property {boolean} locked
 * @property {number | null} host
 * @property {number} version
 * @property {Standing[]} standings
 * @property {{rank: number, name: string, points: number}[]} previous
 * @property {string | null} game
 * @property {Seat} you
 * @property {string} as_of
 * @property {string} now
 */

export {};
