"""How the board feels: its weight, how soon a card moves, and how smoothly it drags.

python -m benchmarks.board
"""

import time
from itertools import pairwise
from statistics import median
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from games.engine import Cards, Move, Play
from tests.support.decks import follow_hints, seeded, shuffled_win
from tests.support.needs import find_chromium
from tests.support.server import Server
from tests.support.table import DESKTOP, TablePage

from .report import Report, percentile

DRAG_SECONDS = 5

# Counts the frames from a pointer's release until a card is drawn somewhere new.
WATCH_FRAMES = """() => {
  window.framesToMove = [];
  const places = () =>
    [...document.querySelectorAll(".card")].map((card) => getComputedStyle(card).translate).join();
  addEventListener("pointerup", () => {
    if (!document.querySelector(".held")) return;
    const before = places();
    let frames = 0;
    const look = () => {
      frames += 1;
      if (places() === before) requestAnimationFrame(look);
      else framesToMove.push(frames);
    };
    requestAnimationFrame(look);
  }, true);
}"""

RECORD_FRAMES = """() => {
  window.frameTimes = [];
  const record = (time) => frameTimes.push(time) && requestAnimationFrame(record);
  requestAnimationFrame(record);
}"""


def first_visit_kb(page: Page) -> float:
    """Every byte on the wire, headers included, with an empty cache."""
    sizes: list[float] = []
    devtools = page.context.new_cdp_session(page)
    devtools.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    devtools.send("Network.enable")
    TablePage(page).open().still()
    page.wait_for_load_state("networkidle")
    return sum(sizes) / 1000


def frames_to_move(page: Page, latency_ms: int) -> list[int]:
    deck, plays = shuffled_win()
    table = TablePage(page).deal("spider-1", deck)
    conditions = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
    devtools = page.context.new_cdp_session(page)
    devtools.send("Network.enable")
    devtools.send("Network.emulateNetworkConditions", {"latency": latency_ms, **conditions})
    page.evaluate(WATCH_FRAMES)
    for play in plays[:20]:
        if isinstance(play, Move):
            table.click(play.source, play.count)
        table.click(play.target if isinstance(play, Move) else "stock")
        table.saved().still()
    frames: list[int] = page.evaluate("framesToMove")
    return frames


def game_of(slug: str) -> tuple[Cards, list[Play]]:
    if slug == "spider-1":
        return shuffled_win()
    deck = seeded(slug, 0)
    return deck, follow_hints(slug, deck)[1]


def frame_gaps(page: Page, slug: str, *, holding: bool) -> list[float]:
    """Sweep the mouse across a mid-game table, with its longest run in hand or with nothing."""
    deck, plays = game_of(slug)
    made, longest = max(
        ((n, play) for n, play in enumerate(plays) if isinstance(play, Move)),
        key=lambda found: found[1].count,
    )
    table = TablePage(page).deal(slug, deck, plays[:made])
    page.mouse.move(*table.point(longest.source, longest.count))
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    if holding:
        page.mouse.down()
    page.evaluate(RECORD_FRAMES)
    end = time.monotonic() + DRAG_SECONDS
    while time.monotonic() < end:
        page.mouse.move(100, 350, steps=60)
        page.mouse.move(1340, 450, steps=60)
    if holding and page.locator(".dragged").count() != longest.count:
        raise RuntimeError("The run was not dragged.")
    return [later - earlier for earlier, later in pairwise(page.evaluate("frameTimes"))]


def measure(browser: Browser, url: str) -> None:
    def page() -> Page:
        for context in browser.contexts:
            context.close()
        desktop: dict[str, Any] = DESKTOP
        return browser.new_context(base_url=url, **desktop).new_page()

    report = Report(f"The board, in Chromium {browser.version}")
    report.target("first visit", first_visit_kb(page()), "KB", at_most=150)
    for latency in (0, 1000):
        worst = max(frames_to_move(page(), latency))
        report.target(f"input to movement, worst, {latency} ms network", worst, "frames", at_most=1)
    # Mrs Mop has the most to draw: all 104 cards are face up.
    for slug in ("spider-1", "mrs-mop"):
        for name, holding in (("empty hand", False), ("dragging", True)):
            gaps = frame_gaps(page(), slug, holding=holding)
            rate = 1000 * len(gaps) / sum(gaps)
            report.figure(f"{slug}, {name}, CPU slowed 4×", rate, "frames/s")
        report.figure(f"{slug}, dragging, median frame", median(gaps), "ms")
        slow = percentile(gaps, 95)
        report.target(f"{slug}, dragging, 95th percentile frame", slow, "ms", at_most=17)
    report.close()


def main() -> None:
    with Server() as server, sync_playwright() as playwright:
        measure(playwright.chromium.launch(executable_path=find_chromium(playwright)), server.url)


if __name__ == "__main__":
    main()
