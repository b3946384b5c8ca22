/** What the board asks of a shape of game. This file is never loaded. */

/** @import {Draft} from "./draft.js" */
/** @import {Felt, Frame} from "./frame.js" */
/** @import {Line} from "./geometry.js" */
/** @import {Held, Move, Piles, Play, Point, Refusal, Side} from "./types.js" */
/** @import {Snapshot, Spot, Variant} from "./types.js" */

/** @typedef {{rules: ShapeRules, layout: ShapeLayout, words: ShapeWords}} Shape */

/**
 * @typedef {object} ShapeRules
 * @property {Side[]} sides The cells, foundations, waste and Web that lie beside the columns.
 * @property {string[]} foundations
 * @property {boolean} takesPairs Whether a move discards the cards at both of its ends.
 * @property {(piles: Piles) => string[][]} alike The sets of piles that can trade places.
 * @property {(piles: Piles, pile: string) => number} liftable The most cards that can be lifted.
 * @property {(piles: Piles, held: Held) => Refusal} liftRule Why face-up cards do not lift.
 * @property {(piles: Piles, move: Move) => Refusal | null} dropRefusal
 * @property {(piles: Piles) => string[]} blockingSpaces Those that must be filled before a deal.
 * @property {(piles: Piles) => number} dealSize How many cards a deal takes, while they last.
 * @property {(draft: Draft, play: Play) => void} perform Makes a legal play, with all its effects.
 * @property {(piles: Piles) => number} runs The game is won when this reaches the variant's `runs`.
 * @property {(piles: Piles) => number} home How many cards are on foundations or discarded.
 * @property {(piles: Piles, move: Move) => number | null} merit Higher for a better target, and
 *   null for a pointless one.
 * @property {(piles: Piles, pile: string) => Move | undefined} [tapMove] The move that a tap on a
 *   pile tries at once, with no card picked up.
 * @property {(piles: Piles) => Move[]} [safeMoves] Those that the board makes unasked, in order.
 */

/**
 * @typedef {object} ShapeLayout
 * @property {string[]} main The piles that the arrow keys visit first, in order.
 * @property {string[][]} rows Single cards that overlap row by row, and leave no outline. If there
 *   are any, the up and down keys move between them.
 * @property {boolean} discards Whether `done` holds dimmed discards, not finished runs.
 * @property {(felt: Felt) => Frame} frame
 * @property {(piles: Piles, line: Line, runs: number) => {spots?: Spot[], slots?: Point[]}} [done]
 *   Where the `done` pile's cards and outlines lie, if not in one stack.
 * @property {(piles: Piles) => string[]} numbered The piles that the number keys reach.
 */

/**
 * How near a game is to being won.
 * @typedef {object} Progress
 * @property {string} label `Runs`
 * @property {string} figure `2 of 8`
 * @property {string} phrase `2 of 8 runs`
 * @property {string} gained The sentence for when it has just gone up.
 */

/**
 * Every `piles` here is the position before the move.
 * @typedef {object} ShapeWords
 * @property {(variant: Variant, game: Snapshot) => Progress} progress
 * @property {(pile: string) => string} title A pile's name, at the start of a label or sentence.
 * @property {(variant: Variant, game: Snapshot, pile: string) => string} label For a screen reader.
 * @property {(piles: Piles, pile: string, slots: number) => SlotMark} slotMark
 * @property {(piles: Piles, move: Move) => string} moveName The move as an entry in a record.
 * @property {(piles: Piles, move: Move) => string} advice The move as an instruction.
 * @property {(piles: Piles, move: Move) => string} moved The sentence for a move just made.
 * @property {(piles: Piles, move: Move) => string} hintLead A sentence to go before a hint's reason.
 * @property {(piles: Piles, targets: string[]) => string} targets Where the held cards may go.
 * @property {(before: Piles, after: Piles, pile: string) => string} news A sentence about the card
 *   that a play has brought into play on this pile, or "".
 */

/**
 * What an empty place shows: a `sign` that board.css styles, a `label`, or both.
 * @typedef {{sign?: string, label?: string}} SlotMark
 */

export {};
