"""The table as a player meets it: by what is drawn, and by mouse, finger and keys."""

import time
from itertools import islice
from typing import Any, Self

from playwright.sync_api import Locator, Page, expect

from games import engine

from .api import codes

DESKTOP = {"viewport": {"width": 1440, "height": 900}}
_PHONE = {"has_touch": True, "is_mobile": True}
SIDEWAYS = {"viewport": {"width": 844, "height": 390}, **_PHONE}
UPRIGHT = {"viewport": {"width": 390, "height": 844}, **_PHONE}

Point = tuple[float, float]

# Where each card is bound for, not where it is in its flight: a player need not wait for it.
CARDS_DRAWN = """() => {
  const board = document.getElementById("board").getBoundingClientRect();
  return [...document.querySelectorAll("#board .card")].map((card) => {
    const [x, y = 0] = card.style.translate.split(" ").map(parseFloat);
    const face = card.querySelector("use").getAttribute("href").split("-")[1];
    return { pile: card.dataset.in, card: face === "back" ? null : face,
             z: card.style.zIndex % 1000, x: board.x + x, y: board.y + y,
             width: card.offsetWidth, height: card.offsetHeight };
  }).sort((a, b) => a.z - b.z);
}"""

_SAID = ".headline, #notice, .banners > *, .table > .banner, .table > .banner .actions"

_SWITCH = """(successor) => dispatchEvent(new StorageEvent("storage", {
  key: `spinneret.game.${document.getElementById("board").dataset.game}`,
  newValue: JSON.stringify({ successor }),
}))"""

_NO_MOVE_SOCKET = """window.WebSocket = class extends WebSocket {
  constructor(url) { super(url.replace("/ws/games/", "/ws/refused/")); }
}"""


class TablePage:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.board = page.locator("#board")
        self.notice = page.locator("#notice")
        self._touches: Any = None
        self._dealt_at = 0.0

    def api(self, method: str, path: str, body: Any = None) -> Any:
        """Call the API as this browser's player."""
        context = self.page.context
        if not any(cookie["name"] == "csrftoken" for cookie in context.cookies()):
            context.request.get("/api/v1/me/")
        token = next(c["value"] for c in context.cookies() if c["name"] == "csrftoken")
        reply = context.request.fetch(
            f"/api/v1/{path}", method=method, data=body, headers={"X-CSRFToken": token}
        )
        assert reply.ok, reply.text()
        return reply.json()

    def without_a_socket(self) -> Self:
        """As behind a proxy that passes none: the pages opened from now on move by HTTP."""
        self.page.add_init_script(_NO_MOVE_SOCKET)
        return self

    def open(self, path: str = "/") -> Self:
        self.page.goto(path)
        return self.saved()

    def deal(self, slug: str, deck: engine.Cards, plays: Any = ()) -> Self:
        """Open a game on this deck, with these plays already made."""
        game = self.api("POST", "games/", {"variant": slug, "deck": codes(deck)})
        actions = map(engine.action_to_json, plays)
        while batch := list(islice(actions, 100)):
            body = {"seq": game["seq"], "actions": batch}
            game = self.api("POST", f"games/{game['id']}/actions/", body)
        return self.open(f"/games/{game['id']}/").still()

    def switch(self, slug: str, deck: engine.Cards) -> Self:
        """Move on to a new game with no page load, as the board does when another tab deals."""
        game = self.api("POST", "games/", {"variant": slug, "deck": codes(deck)})
        self.page.evaluate(_SWITCH, game["id"])
        expect(self.board).to_have_attribute("data-game", game["id"])
        return self.still()

    def saved(self) -> Self:
        expect(self.board).to_have_attribute("data-saved", "true", timeout=30_000)
        return self

    def still(self) -> Self:
        expect(self.board.locator(".flying")).to_have_count(0)
        return self

    @property
    def game_id(self) -> str | None:
        return self.board.get_attribute("data-game")

    def on_server(self) -> Any:
        return self.saved().api("GET", f"games/{self.game_id}/")

    @property
    def dealer(self) -> str:
        """The place that deals. In Pyramid `stock` is the card that the stock shows."""
        return "deck" if self.pile("deck").count() else "stock"

    def cards(self, pile: str | None = None) -> list[Any]:
        return [card for card in self.page.evaluate(CARDS_DRAWN) if pile in {None, card["pile"]}]

    def cards_under(self, cover: Locator) -> list[Any]:
        """The cards whose place on the board this element overlaps."""
        box: Any = cover.bounding_box()
        felt: Any = self.board.bounding_box()
        top = max(box["y"], felt["y"])
        bottom = min(box["y"] + box["height"], felt["y"] + felt["height"])
        return [
            card
            for card in self.cards()
            if max(box["x"], card["x"]) < min(box["x"] + box["width"], card["x"] + card["width"])
            and max(top, card["y"]) < min(bottom, card["y"] + card["height"])
        ]

    def covered_cards(self) -> list[str]:
        """The words of each banner or notice that lies over a card."""
        said = self.page.locator(f":is({_SAID}):visible").all()
        return [each.inner_text() for each in said if self.cards_under(each)]

    def resize(self, viewport: Any) -> Self:
        self.page.set_viewport_size(viewport)
        self.page.evaluate(
            "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
        )
        return self

    def shows(self, pile: str) -> list[str | None]:
        return [card["card"] for card in self.still().cards(pile)]

    def agrees_with_server(self) -> bool:
        piles, cards = self.on_server()["piles"], self.still().cards()
        drawn = {name: [card["card"] for card in cards if card["pile"] == name] for name in piles}
        # A finished run is stacked with its King on top.
        return all(
            sorted(drawn[name]) == sorted(pile) if name == "done" else drawn[name] == pile
            for name, pile in piles.items()
        )

    def point(self, pile: str, count: int = 1) -> Point:
        """A point on the showing part of a card, or on an empty pile."""
        cards = self.cards(pile)
        box: Any = cards[-count] if cards else self.pile(pile).bounding_box()
        showing = cards[1 - count]["y"] - box["y"] if count > 1 else box["height"]
        return box["x"] + box["width"] / 2, box["y"] + showing / 2

    def pile(self, name: str) -> Locator:
        return self.board.locator(f'[data-pile="{name}"]')

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=name, exact=True)

    def more(self, name: str) -> None:
        """Press something under More."""
        self.button("More").click()
        self.page.locator("#game-menu").get_by_text(name, exact=True).click()

    def help(self, name: str) -> None:
        """Press something under Help, which a phone keeps under More."""
        if not self.button("Help").is_visible():
            self.button("More").click()
        self.button("Help").click()
        self.page.locator("#help .rows > *", has_text=name).click()

    def choose_level(self, name: str) -> None:
        self.button("New deal…").click()
        self.page.get_by_role("radio", name=name).check()
        self.page.locator("#deal-chosen").click()

    def click(self, pile: str, count: int = 1) -> None:
        self.page.mouse.click(*self.point(pile, count))

    def tap(self, pile: str, count: int = 1) -> None:
        self.page.touchscreen.tap(*self.point(pile, count))

    def drag(self, start: Point, end: Point, *, drop: bool = True) -> None:
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=2)
        if drop:
            self.page.mouse.up()

    def touch(self, phase: str, point: Point | None = None) -> None:
        """One part of a finger's gesture: Start, Move, End or Cancel."""
        self._touches = self._touches or self.page.context.new_cdp_session(self.page)
        points = [{"x": point[0], "y": point[1]}] if point else []
        self._touches.send(
            "Input.dispatchTouchEvent", {"type": f"touch{phase}", "touchPoints": points}
        )

    def press(self, *keys: str) -> Self:
        for key in keys:
            self.page.keyboard.press(key)
        return self

    def play(self, play: engine.Play) -> None:
        """Make a play with the mouse."""
        if isinstance(play, engine.Move):
            self.drag(self.point(play.source, play.count), self.point(play.target))
        else:
            # Two clicks on the stock in quick succession would be a double click.
            self.page.wait_for_timeout(max(self._dealt_at + 0.55 - time.monotonic(), 0) * 1000)
            self.click(self.dealer)
            if not self.pile("waste").count():
                self._dealt_at = time.monotonic()
