/** The shapes of the data that the board's modules pass around. This file is never loaded. */

/**
 * A code such as "TS"; null if face down; or "?" if turned up but not yet named by the server.
 * @typedef {string | null} Card
 * @typedef {Record<string, Card[]>} Piles
 */

/**
 * @typedef {{type: "move", from: string, to: string, count: number}} Move
 * @typedef {Move | {type: "deal"}} Play
 * @typedef {Play | {type: "undo"} | {type: "resign"}} Action
 * @typedef {Action & {id: string}} Queued
 * @typedef {{pile: string, count: number}} Held The last `count` cards of a pile.
 */

/**
 * A game as the server describes it, or as the board guesses that it soon will.
 * @typedef {object} Snapshot
 * @property {string} id
 * @property {string} variant
 * @property {string} kind
 * @property {string | null} day The date of a daily deal.
 * @property {boolean} ranked
 * @property {number} seq
 * @property {"playing" | "won" | "ended"} status
 * @property {number} score
 * @property {number} moves
 * @property {number} runs
 * @property {number} deals_left
 * @property {number} turnovers How often the waste has been turned back into the stock.
 * @property {number} undos
 * @property {number} hints
 * @property {boolean} can_undo
 * @property {number} seconds
 * @property {string} deck_hash
 * @property {Piles} piles
 */

/**
 * What one play did: all that is needed to take it back.
 * @typedef {{from: string, to: string, count: number} | {flip: string}} Step
 * @typedef {object} Change
 * @property {Play} play
 * @property {Step[]} steps
 * @property {number} earned
 * @property {Pick<Snapshot, "score" | "runs" | "deals_left">} before
 */

/**
 * The rules, as `games/engine/tables.py` writes them.
 * @typedef {Record<string, string[]>} Links For each card, the cards that may lie on it.
 * @typedef {object} Building
 * @property {Links} builds
 * @property {Links | null} lifts
 * @property {string[]} space
 * @property {string} build_rule
 * @property {string} lift_rule
 * @property {string} space_rule
 *
 * @typedef {object} Scoring
 * @property {number} move_cost
 * @property {number} flip
 * @property {number} undo_cost
 * @property {number | null} floor
 * @property {boolean} undo_restores
 *
 * @typedef {object} Tables
 * @property {string[]} columns
 * @property {Building} building
 * @property {Building | null} late_building
 * @property {{spaces: "refuse" | "fill" | "skip", empty: string, blocked: string}} deal
 * @property {{links: Links, length: number, ends: string[], points: number}} run
 * @property {Scoring} scoring
 *
 * @typedef {{slug: string, name: string, cards: number, runs: number, tables: Tables}} Variant
 */

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {Point & {width: number, height: number}} Rect
 * @typedef {Point & {z: number, covered?: boolean}} Spot Where a card lies.
 */

export {};
