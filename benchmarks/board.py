"""How the board feels: its weight, how soon a card moves, and how smoothly it drags.

python -m benchmarks.board
python -m benchmarks.board --looks    # only dragging, with each deck, back and table in turn
"""

import argparse
import io
import time
from itertools import cycle, pairwise
from statistics import median
from typing import Any

from PIL import Image
from playwright.sync_api import Browser, Page, expect, sync_playwright

from games.engine import Cards, Move, Play
from tests.support.decks import follow_hints, seeded, shuffled_win
from tests.support.needs import find_chromium
from tests.support.server import Server
from tests.support.table import DESKTOP, TablePage

from .report import Report, percentile

DRAG_SECONDS = 5
SECONDS_A_LOOK = 1.5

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
  const times = (window.frameTimes = []);
  const record = (time) =>
    times === frameTimes && times.push(time) && requestAnimationFrame(record);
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


def mid_game(page: Page, slug: str) -> tuple[TablePage, Move]:
    """The table at which a game's longest run is about to be moved, and that move."""
    deck, plays = game_of(slug)
    made, longest = max(
        ((n, play) for n, play in enumerate(plays) if isinstance(play, Move)),
        key=lambda found: found[1].count,
    )
    return TablePage(page).deal(slug, deck, plays[:made]), longest


def frame_gaps(table: TablePage, held: Move | None, seconds: float) -> list[float]:
    """Sweep the mouse across the table, with a move's run in hand or with nothing."""
    page = table.page
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    if held:
        page.mouse.move(*table.point(held.source, held.count))
        page.mouse.down()
    page.evaluate(RECORD_FRAMES)
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        page.mouse.move(100, 350, steps=60)
        page.mouse.move(1340, 450, steps=60)
    if held and page.locator(".dragged").count() != held.count:
        raise RuntimeError("The run was not dragged.")
    times = page.evaluate("frameTimes")
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    table.press("Escape")
    page.mouse.up()
    return [later - earlier for earlier, later in pairwise(times)]


def report_drag(report: Report, name: str, gaps: list[float]) -> None:
    report.figure(f"{name}, dragging, CPU slowed 4×", 1000 * len(gaps) / sum(gaps), "frames/s")
    report.figure(f"{name}, dragging, median frame", median(gaps), "ms")
    slow = percentile(gaps, 95)
    report.target(f"{name}, dragging, 95th percentile frame", slow, "ms", at_most=17)


def use_own_picture(page: Page) -> None:
    """A phone's 12 megapixels, on both the backs and the table."""
    photo = io.BytesIO()
    Image.effect_noise((4000, 3000), 40).save(photo, "JPEG")
    file: Any = {"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": photo.getvalue()}
    page.locator("#picture-file").set_input_files(file)
    page.get_by_label("Your picture on the table").check()
    expect(page.locator("html[data-own-table]")).to_be_attached()


def measure_looks(browser: Browser, url: str) -> None:
    """Every back and table on Spider, and every deck on Mrs Mop, which has no backs to show."""
    report = Report(f"Dragging with each look, in Chromium {browser.version}")
    desktop: dict[str, Any] = DESKTOP
    page = browser.new_context(base_url=url, **desktop).new_page()
    for slug in ("mrs-mop", "spider-1"):
        table, longest = mid_game(page, slug)
        decks, backs, tables = (
            [radio.get_attribute("value") for radio in page.locator(f"[name={name}]").all()]
            for name in ("deck", "back", "table")
        )
        looks = [
            dict(zip(("deck", "back", "table"), look, strict=True))
            for look in zip(cycle(decks), backs, tables, strict=False)
        ]
        for look in looks[: len(decks)] if slug == "mrs-mop" else [*looks, None]:
            table.button("Settings").click()
            if look:
                for name, value in look.items():
                    page.locator(f"[name={name}][value={value}]").check()
                expect(page.locator(f"#deck[data-shows={look['deck']}]")).to_be_attached()
            else:
                use_own_picture(page)
            table.press("Escape").still().page.wait_for_timeout(300)
            name = ", ".join(map(str, [slug, *(look.values() if look else ["own picture"])]))
            report_drag(report, name, frame_gaps(table, longest, SECONDS_A_LOOK))
    report.close()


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
        table, longest = mid_game(page(), slug)
        gaps = frame_gaps(table, None, DRAG_SECONDS)
        rate = 1000 * len(gaps) / sum(gaps)
        report.figure(f"{slug}, empty hand, CPU slowed 4×", rate, "frames/s")
        report_drag(report, slug, frame_gaps(table, longest, DRAG_SECONDS))
    report.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--looks", action="store_true", help="Drag with each look in turn.")
    run = measure_looks if parser.parse_args().looks else measure
    with Server() as server, sync_playwright() as playwright:
        run(playwright.chromium.launch(executable_path=find_chromium(playwright)), server.url)


if __name__ == "__main__":
    main()
