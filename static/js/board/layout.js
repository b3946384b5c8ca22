/** Where every card lies on a board of a given size. Pure geometry: nothing here touches the page. */

/** @import {Card, Piles, Point, Rect, Spot, Variant} from "./types.js" */

/**
 * @typedef {object} Options
 * @property {boolean} leftHanded
 * @property {boolean} largePrint
 * @property {string | null} fanned A column to spread out for reading.
 */

/**
 * A row or a stack of places: the first, and the step to each next one.
 * @typedef {Point & {dx: number, dy: number}} Line
 */

/**
 * What depends on the board's size alone.
 * @typedef {object} Frame
 * @property {number} cardWidth
 * @property {number} cardHeight
 * @property {number} margin
 * @property {Line} columns
 * @property {Line} stock
 * @property {Line} done
 */

/**
 * @typedef {object} Layout
 * @property {number} cardWidth
 * @property {number} cardHeight
 * @property {boolean} large Whether the cards wear their large-print faces.
 * @property {number} strip How much of a face-up card shows when its column has room.
 * @property {Record<string, Spot[]>} spots
 * @property {Record<string, Point[]>} slots The outlines of each pile's empty places.
 * @property {Record<string, Rect>} zones The area that belongs to each pile.
 * @property {string[]} squeezed Columns whose cards overlap too far to be read.
 */

const ASPECT = 1.4;
/** Below this width the standard face's index is too small to read. */
const SMALL_CARD = 58;
/** How much of a covered card shows, in card widths. */
const STRIP = { standard: 0.32, large: 0.48, faceDown: 0.11, leastFaceDown: 0.035 };
export const FAN_Z = 600;

/**
 * @param {{width: number, height: number}} size
 * @param {Variant} variant
 * @param {Piles} piles
 * @param {Options} options
 * @returns {Layout}
 */
export function layOut(size, variant, piles, options) {
  const { columns, run } = variant.tables;
  const frame = chooseFrame(size, variant, options.leftHanded);
  const { cardWidth, cardHeight } = frame;
  const large = options.largePrint || cardWidth < SMALL_CARD;
  const legible = cardWidth * (large ? STRIP.large : STRIP.standard);
  // An upright phone has height to spare, and a finger needs more of a card than an eye does.
  const roominess = size.height > 8 * cardHeight ? 1.45 : 1;
  const strip = legible * roominess;
  /** @type {Layout} */
  const layout = {
    cardWidth,
    cardHeight,
    large,
    strip,
    spots: {},
    slots: {},
    zones: {},
    squeezed: [],
  };

  columns.forEach((name, index) => {
    const top = along(frame.columns, index);
    const room = size.height - frame.margin - top.y - cardHeight;
    const steps = overlap(piles[name], room, strip, cardWidth * roominess);
    let y = top.y;
    layout.spots[name] = piles[name].map((card, z) => {
      const spot = { x: top.x, y: Math.round(y), z };
      y += card === null ? steps.faceDown : steps.faceUp;
      return spot;
    });
    layout.slots[name] = [top];
    const gap = frame.columns.dx - cardWidth;
    layout.zones[name] = {
      x: top.x - gap / 2,
      y: top.y,
      width: frame.columns.dx,
      height: size.height - top.y,
    };
    if (steps.faceUp < legible * 0.9) layout.squeezed.push(name);
  });

  // The stock shows one card for each deal, and the finished pile the head of each run.
  const firstDeal = (columns.length - (piles.stock.length % columns.length)) % columns.length;
  layout.spots.stock = piles.stock.map((_, z) => ({
    ...along(frame.stock, Math.floor((z + firstDeal) / columns.length)),
    z,
    covered: (piles.stock.length - 1 - z) % columns.length > 0,
  }));
  layout.spots.done = piles.done.map((_, index) => {
    const [place, depth] = [Math.floor(index / run.length), index % run.length];
    return { ...along(frame.done, place), z: (place + 1) * run.length - depth, covered: depth > 0 };
  });
  layout.slots.stock = [along(frame.stock, 0)];
  layout.slots.done = Array.from({ length: frame.done.dy ? 1 : variant.runs }, (_, n) =>
    along(frame.done, n),
  );
  for (const name of ["stock", "done"]) {
    layout.zones[name] = bounds(layout, [...layout.slots[name], ...layout.spots[name]]);
  }

  if (options.fanned) fanOut(layout, size, frame, options.fanned, piles[options.fanned]);
  return layout;
}

/**
 * The smallest rectangle that holds cards at all of these points.
 * @param {{cardWidth: number, cardHeight: number}} card
 * @param {Point[]} points
 * @returns {Rect}
 */
export function bounds({ cardWidth, cardHeight }, points) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x + cardWidth, height: Math.max(...ys) - y + cardHeight };
}

/**
 * The area that two rectangles share.
 * @param {Rect} a
 * @param {Rect} b
 */
export function sharedArea(a, b) {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(width, 0) * Math.max(height, 0);
}

/**
 * The pile at a point, and how many cards lie there and on top: 0 on the bare felt of its zone.
 * @param {Layout} layout
 * @param {Point} point
 */
export function hitTest(layout, point) {
  const dot = { ...point, width: 1, height: 1 };
  const pile = Object.keys(layout.zones).find((name) => sharedArea(dot, layout.zones[name]));
  if (!pile) return null;
  const spots = layout.spots[pile];
  const index = spots.findLastIndex(({ y }) => y <= point.y && point.y < y + layout.cardHeight);
  return { pile, count: index < 0 ? 0 : spots.length - index };
}

/**
 * The stock and the finished runs go on a shelf above the columns, unless the board is so low
 * that a rail at the side makes the cards a good deal larger.
 * @param {{width: number, height: number}} size
 * @param {Variant} variant
 * @param {boolean} leftHanded
 * @returns {Frame}
 */
function chooseFrame({ width, height }, variant, leftHanded) {
  const count = variant.tables.columns.length;
  const margin = Math.max(3, Math.min(width * 0.012, height * 0.018));
  const leastPitch = width < 600 ? 1.07 : 1.11;
  /** @type {(across: number, cardsHigh: number) => number} */
  const fit = (across, cardsHigh) =>
    Math.floor(
      Math.min((width - 2 * margin) / (1 + (across - 1) * leastPitch), height / cardsHigh / ASPECT),
    );
  const hasRail = fit(count + 1, 4.1) > fit(count, 5.1) * 1.14;
  const cardWidth = Math.max(10, hasRail ? fit(count + 1, 4.1) : fit(count, 5.1));
  const cardHeight = cardWidth * ASPECT;

  const across = count + Number(hasRail);
  const pitch = Math.min((width - 2 * margin - cardWidth) / (across - 1), cardWidth * 1.24);
  const left = (width - cardWidth - pitch * (across - 1)) / 2;
  const right = width - cardWidth - left;
  const [near, far, inward] = leftHanded ? [left, right, 1] : [right, left, -1];
  const top = Math.max(margin, Math.min(cardWidth * 0.3, height * 0.018));
  const frame = { cardWidth, cardHeight, margin };
  const fanStep = cardWidth * 0.2;

  if (hasRail) {
    const doneRoom = height - 2 * margin - 2.1 * cardHeight - fanStep;
    return {
      ...frame,
      columns: { x: leftHanded ? left + pitch : left, y: top, dx: pitch, dy: 0 },
      stock: { x: near, y: height - margin - cardHeight, dx: 0, dy: -fanStep * 0.6 },
      done: {
        x: near,
        y: top,
        dx: 0,
        dy: Math.min(cardWidth * STRIP.standard, doneRoom / variant.runs),
      },
    };
  }
  const donePitch = Math.min(pitch * 0.5, ((count - 4) * pitch) / variant.runs);
  return {
    ...frame,
    columns: { x: left, y: top + cardHeight + Math.max(top, cardWidth * 0.16), dx: pitch, dy: 0 },
    stock: { x: near, y: top, dx: inward * fanStep, dy: 0 },
    done: { x: far, y: top, dx: -inward * (variant.runs <= count - 2 ? pitch : donePitch), dy: 0 },
  };
}

/**
 * @param {Line} line
 * @param {number} index
 * @returns {Point}
 */
function along({ x, y, dx, dy }, index) {
  return { x: Math.round(x + dx * index), y: Math.round(y + dy * index) };
}

/**
 * How far apart a column's cards lie, to fit `room`. The face-down cards give way first.
 * @param {Card[]} cards
 * @param {number} room
 * @param {number} strip
 * @param {number} cardWidth
 */
function overlap(cards, room, strip, cardWidth) {
  const covered = cards.slice(0, -1);
  const down = covered.filter((card) => card === null).length;
  const up = covered.length - down;
  const spare = (room - up * strip) / Math.max(down, 1);
  const least = Math.min(cardWidth * STRIP.leastFaceDown, room / cards.length);
  const faceDown = Math.max(least, Math.min(cardWidth * STRIP.faceDown, spare));
  return { faceDown, faceUp: up ? Math.min(strip, (room - down * faceDown) / up) : strip };
}

/**
 * Spreads a column's face-up cards over as many lanes as they need, beside the finger on it.
 * @param {Layout} layout
 * @param {{width: number, height: number}} size
 * @param {Frame} frame
 * @param {string} name
 * @param {Card[]} cards
 */
function fanOut({ spots, slots, strip }, size, { cardHeight, margin, columns }, name, cards) {
  const faceUp = [...cards.keys()].filter((index) => cards[index] !== null);
  const mostInLane = Math.max(1, Math.floor((size.height - 2 * margin - cardHeight) / strip) + 1);
  const lanes = Math.ceil(faceUp.length / mostInLane);
  const inLane = Math.ceil(faceUp.length / lanes);
  const { x } = slots[name][0];
  const beside = x < size.width / 2 ? x + columns.dx : x - lanes * columns.dx;
  const first = Math.max(margin, Math.min(beside, size.width - lanes * columns.dx));
  const top = (size.height - cardHeight - (inLane - 1) * strip) / 2;
  faceUp.forEach((index, n) => {
    const lane = along(
      { x: first, y: top + (n % inLane) * strip, dx: columns.dx, dy: 0 },
      Math.floor(n / inLane),
    );
    spots[name][index] = { ...lane, z: FAN_Z + n };
  });
}
