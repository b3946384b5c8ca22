/** Where every card lies on a board of a given size. Pure geometry: nothing here touches the page. */

import { linked } from "./cards.js";
import { Felt } from "./frame.js";
import { along, bounds, sharedArea } from "./geometry.js";
import { FAN_Z, fanOut, kindsOf, overlap } from "./lanes.js";
import { rulesOf, shapeOf } from "./shapes.js";

/** @import {Line} from "./geometry.js" */
/** @import {Card, Held, Piles, Point, Rect, Size, Spot, Variant} from "./types.js" */

/**
 * @typedef {object} Layout
 * @property {number} cardWidth
 * @property {number} cardHeight
 * @property {boolean} large Whether the cards wear their large-print faces.
 * @property {number} strip How much of a face-up card shows when its column has room.
 * @property {number} index How much of it must show for its index to be at full size.
 * @property {number} floor Where the lanes end.
 * @property {string} dealer The place that deals: the stock, or `deck` if the stock shows a card.
 * @property {string[]} lanes The columns, and the Web.
 * @property {string[]} squeezed Lanes whose cards have closed up, and are worth fanning out.
 * @property {Record<string, Spot[]>} spots
 * @property {Record<string, Point[]>} slots Each pile's empty places.
 * @property {Record<string, Rect>} zones The area of each pile that is on the table.
 */

/** Below this width the standard face's index is too small to read. */
const SMALL_CARD = 58;
/** How much of a covered card shows, in card widths. */
const STRIP = { standard: 0.32, large: 0.48 };
/** How far down a card its index reaches, with a little to spare, in card widths. */
const INDEX = { standard: 0.29, large: 0.45 };
/** In a thinner strip than this, in pixels, a card inside a run shows no index. */
const THINNEST_INDEX = 10;
const WASTE_FAN = 3;
const STOCK_LAYERS = 4;

/**
 * @param {Size} size
 * @param {Variant} variant
 * @param {Piles} piles
 * @param {{leftHanded: boolean, largePrint: boolean, fanned: string | null}} options
 * @returns {Layout}
 */
export function layOut(size, variant, piles, { leftHanded, largePrint, fanned }) {
  const shape = shapeOf(variant.tables).layout;
  const frame = shape.frame(new Felt(size, leftHanded));
  const { cardWidth, cardHeight, margin, pitch, lanes, places, floor = size.height } = frame;
  const large = largePrint || cardWidth < SMALL_CARD;
  const print = large ? "large" : "standard";
  const index = cardWidth * INDEX[print];
  // An upright phone has height to spare, and a finger needs more of a card than an eye does.
  const roominess = size.height > 8 * cardHeight ? 1.45 : 1;
  const strip = cardWidth * STRIP[print] * roominess;
  /** A card can run off the edge of the board, but not under other piles. @type {[number, number]} */
  const last = [cardHeight, floor < size.height ? cardHeight : cardHeight / 2];
  const links = "run" in variant.tables && variant.tables.run?.links;
  /** @type {(under: Card, over: Card) => boolean} */
  const inRun = (under, over) => !!links && linked(links, under, over) && under?.[1] === over?.[1];
  const dealer = places.deck ? "deck" : "stock";
  /** @type {Pick<Layout, "spots" | "slots" | "zones" | "squeezed">} */
  const { spots, slots, zones, squeezed } = { spots: {}, slots: {}, zones: {}, squeezed: [] };

  for (const [name, top] of Object.entries(lanes)) {
    const kinds = kindsOf(piles[name], inRun);
    const sizes = { cardWidth: cardWidth * roominess, strip, index, last };
    let y = top.y;
    spots[name] = overlap(kinds, floor - margin - top.y, sizes).map((step, z) => {
      /** @type {Spot} */
      const spot = { x: Math.round(top.x), y: Math.round(y), z };
      if (kinds[z] === "inside" && step < THINNEST_INDEX) spot.fit = 0;
      else if (kinds[z] === "inside" || kinds[z] === "up") spot.fit = fitted(step, index);
      y += step;
      return spot;
    });
    slots[name] = [along(top, 0)];
    const x = top.x - (pitch - cardWidth) / 2;
    zones[name] = { x, y: top.y, width: pitch, height: floor - top.y };
    if (spots[name].some(({ fit = 1 }) => fit < 0.85)) squeezed.push(name);
    if (name === fanned) fanOut(spots[name], piles[name], size, frame, strip);
  }

  for (const [name, line] of Object.entries(places)) {
    const cards = piles[name] ?? [];
    const row = shape.rows.findIndex((names) => names.includes(name));
    // Only the waste's line has a step, so the other piles are squared up.
    const buried = Math.max(cards.length - WASTE_FAN, 0);
    slots[name] = [along(line, 0)];
    spots[name] = cards.map((_, z) => ({
      ...along(line, Math.max(z - buried, 0)),
      z: z + Math.max(row, 0),
      covered: z < buried,
      edge: Boolean(line.dx) && z < cards.length - 1,
    }));
    if (name === "stock") spots.stock = stockSpots(variant, piles, places[dealer], line);
    if (name === "done" && shape.done) {
      const done = shape.done(piles, line, variant.runs);
      spots.done = done.spots ?? spots.done;
      slots.done = done.slots ?? slots.done;
    }
    if (name !== "stock" && line.dy) fitStack(spots[name], index);
    if (row < 0 || cards.length) {
      const own = name === "stock" && name !== dealer ? [] : spots[name];
      zones[name] = bounds(frame, [...slots[name], ...own]);
    }
  }

  const card = { cardWidth, cardHeight, large, strip, index, floor };
  return { ...card, dealer, lanes: Object.keys(lanes), squeezed, spots, slots, zones };
}

/**
 * The scale at which an index shows whole in a strip. It goes by whole pixels, as the cards do.
 * @param {number} strip
 * @param {number} index
 */
export function fitted(strip, index) {
  return Math.min(1, Math.floor((Math.floor(strip) / index) * 100) / 100);
}

/**
 * Fits the indexes of a pile that steps downwards, as the finished runs do on a rail.
 * @param {Spot[]} spots
 * @param {number} index
 */
function fitStack(spots, index) {
  for (const spot of spots) {
    const below = spots.find(({ y }) => y > spot.y);
    if (below) spot.fit = fitted(below.y - spot.y, index);
  }
}

/**
 * The card of a fanned column at a point, with those on top of it.
 * @param {Layout} layout
 * @param {string} pile
 * @param {Point} point
 * @returns {Held | null}
 */
export function hitFan(layout, pile, point) {
  const dot = { ...point, width: 1, height: 1 };
  const spots = layout.spots[pile];
  const at = spots.findLastIndex(
    (spot) => spot.z >= FAN_Z && sharedArea(dot, bounds(layout, [spot])),
  );
  return at < 0 ? null : { pile, count: spots.length - at };
}

/**
 * The pile at a point, and how many cards lie there and on top: 0 on bare felt or the dealer.
 * @param {Layout} layout
 * @param {Point} point
 * @returns {Held | null}
 */
export function hitTest({ zones, spots, lanes, dealer, cardHeight }, point) {
  const dot = { ...point, width: 1, height: 1 };
  const pile = Object.keys(zones).findLast((name) => sharedArea(dot, zones[name]));
  if (!pile) return null;
  const { length } = spots[pile];
  if (!lanes.includes(pile)) return { pile, count: pile === dealer ? 0 : Math.min(length, 1) };
  const index = spots[pile].findLastIndex(({ y }) => y <= point.y && point.y < y + cardHeight);
  return { pile, count: index < 0 ? 0 : length - index };
}

/**
 * A stock that deals rows shows a card for each deal; one that feeds a waste only its thickness.
 * @param {Variant} variant
 * @param {Piles} piles
 * @param {Line} line
 * @param {Line} shown Where its next card lies.
 * @returns {Spot[]}
 */
function stockSpots({ tables }, piles, line, shown) {
  const { waste, cards } = tables.deal;
  const hidden = piles.stock.length - Number(shown !== line);
  const size = waste ? Math.ceil(cards / STOCK_LAYERS) : rulesOf(tables).dealSize(piles);
  const layers = Math.ceil(hidden / size);
  const short = waste ? 0 : layers * size - hidden;
  return piles.stock.map((_, z) => {
    if (z >= hidden) return { ...along(shown, 0), z };
    const covered = z < hidden - 1 && (z + short + 1) % size > 0;
    return { ...along(line, Math.floor((z + short) / size), layers), z, covered };
  });
}
