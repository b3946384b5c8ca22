/** How large the cards are and where each pile goes: what depends on the board's size alone. */

/** @import {Line} from "./geometry.js" */
/** @import {CommonTables, Point, PyramidTables, Size, TableauTables, Tables} from "./types.js" */

/**
 * @typedef {object} Frame
 * @property {number} cardWidth
 * @property {number} cardHeight
 * @property {number} margin
 * @property {number} pitch From one lane to the next.
 * @property {Record<string, Point>} lanes The piles that spread downwards: columns and the Web.
 * @property {Record<string, Line>} places Every other pile that is on the table.
 */

const ASPECT = 1.4;
/** The steps between the cards of a fan, in card widths. */
const STEP = { deals: 0.2, waste: 0.4, runs: 0.32, thickness: 0.018 };
/** The extra room between piles of different kinds, in lanes. */
const AISLE = 0.15;
/** On a board lower than this, as on a phone on its side, height is worth more than card size. */
const LOW_BOARD = 400;

/**
 * @param {Size} size
 * @param {Tables} tables
 * @param {boolean} leftHanded
 * @returns {Frame}
 */
export function chooseFrame(size, tables, leftHanded) {
  const felt = new Felt(size, leftHanded);
  return tables.kind === "pyramid" ? pyramidFrame(felt, tables) : tableauFrame(felt, tables);
}

class Felt {
  /**
   * @param {Size} size
   * @param {boolean} leftHanded
   */
  constructor({ width, height }, leftHanded) {
    this.width = width;
    this.height = height;
    this.margin = Math.max(3, Math.min(width * 0.012, height * 0.018));
    /** The way along x from the player's hand to the far side. */
    this.inward = leftHanded ? 1 : -1;
  }

  /**
   * The widest card of which so many fit across and down.
   * @param {number} across
   * @param {number} down
   */
  fit(across, down) {
    const leastPitch = this.width < 600 ? 1.07 : 1.11;
    const widest = (this.width - 2 * this.margin) / (1 + (across - 1) * leastPitch);
    return Math.max(10, Math.floor(Math.min(widest, this.height / down / ASPECT)));
  }

  /**
   * Centres some lanes. `x` gives the place of one, counted from the player's hand.
   * @param {number} across
   * @param {number} cardWidth
   * @param {number} mostPitch In card widths.
   */
  divide(across, cardWidth, mostPitch) {
    const { width, margin, inward } = this;
    const pitch = Math.min((width - 2 * margin - cardWidth) / (across - 1), cardWidth * mostPitch);
    return {
      card: { cardWidth, cardHeight: cardWidth * ASPECT, margin, pitch },
      x: (/** @type {number} */ lane) =>
        (width - cardWidth) / 2 + inward * pitch * (lane - (across - 1) / 2),
      thickness: { dx: -inward * cardWidth * STEP.thickness },
    };
  }
}

/**
 * The other piles go on a shelf above the columns, unless the board is low or rails at the
 * sides make the cards a good deal larger. The stock is always nearest the player's hand.
 * @param {Felt} felt
 * @param {CommonTables & TableauTables} tables
 * @returns {Frame}
 */
function tableauFrame(felt, { columns, sides, deal, run }) {
  const web = sides.find((side) => !side.one_at_a_time)?.piles[0];
  const set = sides.find((side) => side.piles.length > 1)?.piles ?? [];
  const hasDone = run !== null && !run.stays;
  const middle = columns.length + (web ? 1 + AISLE : 0);
  // Columns that are played off to foundations stay shorter.
  const down = run ? 4.1 : 3.5;

  const rails = (set.length ? [1, 2] : [deal.waste && hasDone ? 1 : 0]).map((far) => {
    const across = 1 + AISLE + middle + (far && far + AISLE);
    return { far, across, width: felt.fit(across, Math.max(down, (1.08 * set.length) / far || 0)) };
  });
  const [best] = rails.sort((a, b) => b.width - a.width);
  const shelfWidth = felt.fit(middle, down + 1);
  const rail = best.width > shelfWidth * (felt.height < LOW_BOARD ? 0.9 : 1.14) ? best : null;
  const across = rail?.across ?? middle;
  const { card, x, thickness } = felt.divide(across, rail?.width ?? shelfWidth, 1.24);
  const { cardWidth, cardHeight, margin, pitch } = card;
  const gap = Math.max(margin, cardWidth * 0.16);
  const wasteStep = cardWidth * STEP.waste;

  /** @type {Frame["places"]} */
  const places = {};
  /** @type {(lane: number, wide: number, step: number) => void} */
  const placeSet = (lane, wide, step) =>
    set.forEach((name, index) => {
      const left = Math.min(x(lane), x(lane + wide - 1));
      places[name] = {
        x: left + (index % wide) * pitch,
        y: margin + Math.floor(index / wide) * step,
      };
    });

  if (rail) {
    const foot = { x: x(0), y: felt.height - margin - cardHeight };
    const step = cardWidth * STEP.runs;
    let room = foot.y - margin;
    if (deal.waste) {
      places.stock = { ...foot, ...thickness };
      places.waste = { x: x(0), y: foot.y - gap - cardHeight - 2 * wasteStep, dy: wasteStep };
    } else if (deal.cards) {
      places.stock = { ...foot, dy: -cardWidth * 0.12, room: 5 };
      room -= cardHeight + cardWidth * 0.6 + gap;
    }
    placeSet(across - rail.far, rail.far, cardHeight * 1.06);
    if (hasDone)
      places.done = { x: x(deal.waste ? across - 1 : 0), y: margin, dy: step, room: room / step };
  } else {
    const { inward } = felt;
    let used = 0;
    if (deal.waste) {
      places.stock = { x: x(0), y: margin, ...thickness };
      // A card's rank is on its left, so the waste fans to the right for either hand.
      const left = Math.min(x(1.1), x(1.1) + inward * 2 * wasteStep);
      places.waste = { x: left, y: margin, dx: wasteStep };
      used = 3;
    } else if (deal.cards) {
      places.stock = { x: x(0), y: margin, dx: inward * cardWidth * STEP.deals, room: 4.5 };
      used = 2;
    }
    placeSet(hasDone ? used : across - set.length, set.length, 0);
    if (set.length) used += set.length + 2 * AISLE;
    if (hasDone)
      places.done = { x: x(across - 1), y: margin, dx: -inward * pitch, room: across - 1 - used };
  }

  const y = rail ? margin : margin + cardHeight + gap;
  const first = rail ? 1 + AISLE : 0;
  const left = Math.min(x(first + middle - columns.length), x(first + middle - 1));
  const lanes = Object.fromEntries(columns.map((name, n) => [name, { x: left + n * pitch, y }]));
  if (web) lanes[web] = { x: x(first), y };
  return { ...card, lanes, places };
}

/**
 * The stock's shown card lies between the `deck` that deals and the waste. The three go beside
 * the peak on a wide board, and under the base on a tall one.
 * @param {Felt} felt
 * @param {PyramidTables} tables
 * @returns {Frame}
 */
function pyramidFrame(felt, { rows }) {
  const steps = rows.length - 1;
  const least = 0.46;
  const wide = { across: rows.length + 2.6, down: 1.16 + steps * least, below: 0 };
  const tall = { across: rows.length, down: wide.down + 1.3, below: 1.3 };
  const isWide = felt.fit(wide.across, wide.down) >= felt.fit(tall.across, tall.down);
  const { across, down, below } = isWide ? wide : tall;
  const { card, x, thickness } = felt.divide(across, felt.fit(across, down), 1.14);
  const { cardHeight, margin, pitch } = card;

  const spare = felt.height - 2 * margin - (1 + below) * cardHeight;
  const step = Math.min(spare / steps, cardHeight * 0.8);
  const top = margin + (spare - step * steps) / 2;
  const y = isWide ? top : top + step * steps + below * cardHeight;
  /** @type {Frame["places"]} */
  const places = {};
  rows.forEach((row, depth) =>
    row.forEach((name, index) => {
      const offset = index - (row.length - 1) / 2;
      places[name] = { x: x((across - 1) / 2) + offset * pitch, y: top + depth * step };
    }),
  );
  Object.assign(places, {
    deck: { x: x(0), y, ...thickness },
    stock: { x: x(1), y },
    waste: { x: x(2 + AISLE), y },
    done: { x: x(across - 1), y },
  });
  return { ...card, lanes: {}, places };
}
