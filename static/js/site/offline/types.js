/** The shapes of the data that offline play passes around. This file is never loaded. */

/** @import {Action, Snapshot, Variant} from "../../board/types.js" */

/**
 * A variant as `games/offline_tables.py` writes it.
 * @typedef {Variant & {pack: string[], opening: Snapshot, places: Record<string, number[]>}} Dealable
 */

/**
 * A game as it is stored. Every later release must open and upload this, so only add to it.
 * @typedef {object} SavedGame
 * @property {string} id
 * @property {number | null} account Who was signed in when it was dealt. Null for a guest.
 * @property {string} variant
 * @property {string[]} deck
 * @property {(Action & {milliseconds: number})[]} log
 * @property {boolean} is_over
 * @property {number} hints
 * @property {number} milliseconds
 * @property {string} dealt_at
 * @property {string} played_at
 */

/**
 * How much of a game's log the server has, and under which id. It is stored apart from the game,
 * so that a tab that uploads cannot write over the moves of one that plays.
 * `is_reported` is set once the page has said that the game waits for another account.
 * @typedef {{id: string, seq: number, is_reported?: boolean}} Receipt
 */

export {};
