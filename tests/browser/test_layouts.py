"""Every game has a table laid out for it, on each shape of screen and for either hand."""

import json
from itertools import combinations, count

import pytest
from playwright.sync_api import expect

from games import catalogue, engine
from games.engine import VARIANTS, Deal, Move
from tests.games.engine.wins import winning_game
from tests.support.decks import seeded
from tests.support.table import DESKTOP, SIDEWAYS, UPRIGHT, TablePage

pytestmark = pytest.mark.long

BOX = ("pile", "x", "y")
SCREENS = {"desktop": DESKTOP, "sideways": SIDEWAYS, "upright": UPRIGHT}

_SLOTS = """() => [...document.querySelectorAll("#board .slot")].map((slot) => {
  const { x, y, width, height } = slot.getBoundingClientRect();
  return { pile: slot.className.split("slot-")[1].replace("deck", "stock"), x, y, width, height };
})"""

_LAY_OUT = """async ([variant, positions, sizes]) => {
  const { layOut } = await import("/static/js/board/layout.js");
  await (await import("/static/js/board/shapes.js")).loadShape(variant.tables);
  return JSON.stringify(sizes.flatMap(([width, height]) => [false, true].flatMap((leftHanded) =>
    positions.map((piles) => {
      const at = layOut({ width, height }, variant, piles, { leftHanded, fanned: null });
      const cards = Object.keys(at.slots).flatMap((pile) => {
        const points = [...at.slots[pile], ...at.spots[pile]];
        const ends = at.lanes.includes(pile) ? [points[0], points.at(-1)] : points;
        return [...new Set(ends.map(({ x, y }) => `${x} ${y}`))].map((point) => {
          const [x, y] = point.split(" ").map(Number);
          const name = pile.replace("deck", "stock");
          const share = at.lanes.includes(pile) && y + at.cardHeight > height ? 0.5 : 1;
          return { pile: name, x, y, width: at.cardWidth, height: at.cardHeight * share };
        });
      });
      return [{ x: 0, y: 0, width, height }, cards];
    }))));
}"""


def opening_with_a_move(slug):
    """A deck, and a move in it from one card to another that leaves no space."""
    for deck in (seeded(slug, seed) for seed in count()):
        position = engine.opening(VARIANTS[slug], deck)
        for play in engine.legal_plays(position):
            if isinstance(play, Move) and position.piles[play.target]:
                after = engine.apply(position, play).position
                if not after.piles["stock"] or Deal() in engine.legal_plays(after):
                    return deck, play


def overlap(a, b):
    return all(
        min(a[at] + a[size], b[at] + b[size]) - max(a[at], b[at]) > 0.5
        for at, size in (("x", "width"), ("y", "height"))
    )


def faults(felt, cards):
    """The piles that leave the felt, and the pairs that overlap, the pyramid's own rows apart."""
    outside = {
        card["pile"]
        for card in cards
        for at, size in (("x", "width"), ("y", "height"))
        if not felt[at] <= card[at] <= felt[at] + felt[size] - card[size] + 0.5
    }
    return outside | {
        (a["pile"], b["pile"])
        for a, b in combinations({tuple(map(c.get, BOX)): c for c in cards}.values(), 2)
        if a["pile"] != b["pile"]
        and overlap(a, b)
        and not (a["pile"][0] == b["pile"][0] == "p" and a["y"] != b["y"])
    }


@pytest.mark.parametrize("screen", SCREENS.values(), ids=SCREENS)
def test_a_move_and_a_deal_in_every_game(visitor, screen):
    table = TablePage(visitor(screen, reduced_motion="reduce")).open()
    press = table.tap if screen.get("has_touch") else table.click
    table.button("No, thanks").click()
    felt = table.board.bounding_box()
    assert not faults({"x": 0, "y": 0} | screen["viewport"], [felt | {"pile": "felt"}])
    for slug, variant in VARIANTS.items():
        deck, move = opening_with_a_move(slug)
        plays = [move, Deal()] if variant.tables()["deal"]["cards"] else [move]
        table.switch(slug, deck)
        press(move.source, move.count)
        # In TriPeaks the first press is the whole move.
        if move.target != "waste":
            press(move.target)
        if Deal() in plays:
            press(table.dealer)

        *_, position = engine.replay(variant, deck, plays)
        # FreeCell's safe cards follow the player's move by themselves, a moment later.
        while variant.tables().get("safe") and (safe := variant.safe_moves(position.piles)):
            position = engine.apply(position, safe[0]).position
            home = table.board.locator(f'.card[data-in="{safe[0].target}"]')
            expect(home.nth(len(position.piles[safe[0].target]) - 1)).to_be_attached()
        piles, cards = engine.visible_piles(position), table.saved().cards()
        assert {name: [c["card"] for c in cards if c["pile"] == name] for name in piles} == piles
        assert not faults(felt, cards + table.page.evaluate(_SLOTS)), slug


def test_piles_keep_apart_through_a_whole_game_for_either_hand(visitor):
    page = visitor()
    page.goto("/healthz")
    sizes = [(1440, 790), (796, 365), (390, 690), (320, 420), (768, 870), (520, 295)]
    for slug, variant in VARIANTS.items():
        positions = list(engine.replay(variant, *winning_game(slug)))
        seen = [engine.visible_piles(positions[n]) for n in (0, len(positions) // 2, -1)]
        laid_out = page.evaluate(_LAY_OUT, [catalogue.with_tables(variant), seen, sizes])
        for felt, cards in json.loads(laid_out):
            assert not faults(felt, cards), (slug, felt)
