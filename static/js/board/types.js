/** The shapes of the data that the board's modules pass around. This file is never loaded. */

/**
 * A code such as "TS"; null if face down; or "?" if turned up but not yet named by the server.
 * @typedef {string | null} Card
 * @typedef {Record<string, Card[]>} Piles
 * @typedef {{piles: Piles, turnovers: number, streak?: number}} Position
 */

/**
 * @typedef {{type: "move", from: string, to: string, count: number}} Move
 * @typedef {{joined?: boolean}} Joinable An action that is `joined` carries an Undo or a Redo on,
 *   over a card that goes home by itself, and is not counted as a move.
 * @typedef {(Move | {type: "deal"}) & Joinable & {faces?: Card[]}} Play A play being redone knows
 *   the `faces` that it turns up.
 * @typedef {Play | (({type: "undo"} | {type: "resign"}) & Joinable)} Action
 * @typedef {Action & {id: string}} Queued
 * @typedef {{pile: string, count: number}} Held The last `count` cards of a pile.
 * @typedef {{code: string, text?: string}} Refusal Why an action cannot be taken. It has `text`
 *   if the server worded it, in a reply or in the tables; `refusals.js` words the rest.
 * @typedef {(action: Action | {type: "redo"}) => boolean} Act Takes an action, or tells the player
 *   why not.
 */

/**
 * A game as the server describes it, or as the board guesses that it soon will.
 * @typedef {object} Snapshot
 * @property {string} id
 * @property {string} variant
 * @property {string} kind
 * @property {string | null} day The date of a daily deal.
 * @property {boolean} ranked
 * @property {"struck" | "too_fast" | "coached" | "practice" | null} unranked_because
 * @property {string | null} [ending] Why it was ended from outside.
 * @property {boolean} coached
 * @property {boolean} keeps_streak
 * @property {number} seq
 * @property {"playing" | "won" | "ended"} status
 * @property {number} score
 * @property {number} moves
 * @property {number} runs
 * @property {number} deals_left
 * @property {number} turnovers How often the waste has been turned back into the stock.
 * @property {number} [streak] The cards played since the last deal, where that scores.
 * @property {number | null} [number] The number by which the deal was asked for.
 * @property {number} undos
 * @property {number} hints
 * @property {boolean} can_undo
 * @property {boolean} aids Whether Undo and Hint are on.
 * @property {boolean} [strict] Whether it counts from the moment it was dealt.
 * @property {number} seconds
 * @property {string} deck_hash
 * @property {boolean} winnable Whether the deal is proven winnable.
 * @property {string | null} difficulty
 * @property {number | null} par The solver's score, once the game is over.
 * @property {{progress: number, spent: number}} [quest] As of the last reply.
 * @property {Piles} piles
 */

/**
 * What one play did: all that is needed to take it back. A turnover keeps the faces that it hid.
 * @typedef {{from: string, to: string, count: number} | {flip: string} | {turned: Card[]}} Step
 * @typedef {object} Change
 * @property {Play} play
 * @property {Step[]} steps
 * @property {number} earned
 * @property {Pick<Snapshot, "score" | "runs" | "deals_left" | "turnovers" | "streak" | "can_undo">}
 *   before
 */

/**
 * The rules, as `games/engine/tables.py` writes them. A key that ends in `rule` holds the message
 * for a move that breaks that rule.
 * @typedef {Record<string, string[]>} Links For each card, the cards that may lie on it.
 * @typedef {object} Building
 * @property {Links} builds
 * @property {Links | null} lifts Null if any face-up cards lift.
 * @property {string[]} space The cards that a space takes.
 * @property {string} build_rule
 * @property {string} lift_rule
 * @property {string} space_rule
 * @property {boolean} [needs_room] A run moves only if it could go card by card.
 *
 * @typedef {object} Scoring
 * @property {number} move_cost
 * @property {number} flip
 * @property {number} waste_to_column
 * @property {number} [rearranging_cost] For a move that is not to a foundation.
 * @property {number} undo_cost
 * @property {number | null} floor
 * @property {boolean} undo_restores
 *
 * @typedef {object} Deal
 * @property {number} cards How many the stock starts with.
 * @property {"refuse" | "fill" | "skip" | null} spaces For a row deal. `refuse` lapses when
 *   the piles but `stock` and `done` hold fewer cards than there are columns. `skip` on an empty
 *   table deals to the first column.
 * @property {Waste | null} waste
 * @property {string} empty The refusal when the stock is empty.
 * @property {string} blocked The refusal when a column is empty.
 * @property {string} spent The refusal when no pass is left.
 *
 * @typedef {object} Waste
 * @property {number} draw
 * @property {number | null} turnovers The most allowed, or null for no limit.
 * @property {number} turnover_cost
 * @property {number} free_turnovers
 *
 * @typedef {object} Side Only the last card of such a pile can be played. Null sets no limit.
 * @property {"cell" | "web" | "waste" | "foundation"} kind
 * @property {string[]} piles
 * @property {string[]} sources The piles that it takes from.
 * @property {boolean} one_at_a_time
 * @property {boolean} [keeps] No card comes back.
 * @property {number | null} capacity
 * @property {string[] | null} starts
 * @property {Links | null} builds
 * @property {string} rule
 *
 * @typedef {object} Run
 * @property {Links} links
 * @property {number} length
 * @property {string[]} ends The cards that can be its last.
 * @property {number} points
 * @property {boolean} stays It counts only while it is a whole column.
 * @property {Record<string, {length: number, waits_for: string | null}> | null} stages In place
 *   of `length` and `ends`, for each card that ends a part. The part leaves only while `done` holds
 *   more copies of the card that it waits for than of its own last card.
 *
 * @typedef {object} TableauTables
 * @property {"tableau"} kind
 * @property {string[]} columns
 * @property {Building} building
 * @property {Building | null} late_building In force once the stock is empty.
 * @property {Side[]} sides
 * @property {string[]} refills The piles from which a space fills itself, in order.
 * @property {Run | null} run
 * @property {{length: number, points: number, return_cost: number | null} | null} foundations
 * @property {Links | null} [safe] For each card, those that must be home before it goes unasked.
 *
 * @typedef {object} PyramidTables
 * @property {"pyramid"} kind
 * @property {string[][]} rows
 * @property {Record<string, string[]>} covers For each pile, those that must be empty first.
 * @property {Links} pairs
 * @property {string[]} singles The cards that leave alone.
 * @property {number} match_points
 * @property {number[]} row_points From the base up.
 * @property {string} free_rule
 * @property {string} pair_rule
 *
 * @typedef {object} PeakTables
 * @property {"peaks"} kind
 * @property {string[][]} rows
 * @property {number[][]} offsets How many half cards from the left each pile lies.
 * @property {Record<string, string[]>} covers For each pile, those that must be empty first.
 * @property {Links} follows What may go on the waste.
 * @property {number} peak_points
 * @property {string} waste_rule
 * @property {string} source_rule
 *
 * @typedef {{deal: Deal, scoring: Scoring}} CommonTables
 * @typedef {CommonTables & (TableauTables | PyramidTables | PeakTables)} Tables
 * @typedef {{slug: string, name: string, cards: number, runs: number, tables: Tables}} Variant
 */

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {{width: number, height: number}} Size
 * @typedef {Point & Size} Rect
 * @typedef {Point & {z: number, covered?: boolean, edge?: boolean, fit?: number}} Spot Where a card
 *   lies. With `edge`, only its left edge shows. `fit` is the scale of its index, if not 1.
 */

export {};
