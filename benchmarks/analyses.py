"""A class asks for its analyses all at once, while a crowd plays and takes winnable deals.

    python -m benchmarks.analyses [--scaled] [--pupils 30] [--players 100] [--seconds 20]

Each pupil's game is two-suit Spider, played by the hints to its end. The crowd is timed for
`--seconds` before the class asks, and again after. With `--to-the-end` the run then waits for the
last analysis. The pool starts full, as it is on a site that has been up for a while.
"""

import asyncio
import subprocess
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from statistics import median
from time import monotonic, sleep
from typing import Any

from games import engine
from games.expert import playing
from games.solver import warm_up
from tests.support.api import RESIGN, Json, RemotePlayer, codes
from tests.support.decks import seeded
from tests.support.server import Server

from .crowd import Crowd
from .report import Report, percentile
from .site import parser_for, running

LEVEL = "spider-2"
#: How many analyses are timed one at a time.
ALONE = 3
#: A class of 30 takes winnable deals this often if its games last two and a half minutes.
SECONDS_A_DEAL = 5
_FILL_THE_POOL = """
from coach.backlog import FULL
from games.engine import VARIANTS, notation
from games.models import PooledDeal
from tests.games.engine.wins import winning_game
for slug in VARIANTS:
    deck, plays = winning_game(slug)
    line = " ".join(map(notation.write_action, plays))
    fields = {"deck": notation.write_cards(deck), "solution": line, "par": 0, "effort": 0}
    PooledDeal.objects.bulk_create(PooledDeal(variant=slug, **fields) for _ in range(FULL + 1))
"""
_COUNT_THE_POOL = f"""
from games.models import PooledDeal
print(PooledDeal.objects.filter(variant="{LEVEL}").count())
"""


def run_on(server: Server, code: str) -> str:
    command = [*server.command, "shell", "--no-imports", "--verbosity", "0", "--command", code]
    return subprocess.check_output(command, env=server.environment, text=True)


class Pupil:
    def __init__(self, url: str, seed: int) -> None:
        self.player, deck = RemotePlayer(url), seeded(LEVEL, seed)
        position, plays = engine.opening(engine.VARIANTS[LEVEL], deck), []
        while not position.is_won and (hints := engine.suggest(position)):
            plays.append(hints[0])
            position = engine.apply(position, hints[0]).position
        ending = [] if position.is_won else [RESIGN]
        self.game = self.player.play(self.player.deal(LEVEL, deck=codes(deck)), *plays, *ending)

    def ask(self) -> Json:
        reply = self.player.post(f"games/{self.game['id']}/analysis/")
        if reply.status != 202:
            raise RuntimeError(f"An analysis was refused: {reply.body}")
        return dict(reply.body)

    def wait_for_analysis(self, keeps_waiting: Callable[[], bool] = lambda: True) -> float | None:
        """The seconds that it took. It polls as the page does."""
        began, question = monotonic(), self.ask()
        while question["state"] in {"queued", "running"} and keeps_waiting():
            sleep(min(0.35 * (1 + question["ahead"]), 3))
            question = self.player.get(f"questions/{question['id']}/").body
        if question["state"] == "failed":
            raise RuntimeError("An analysis failed.")
        return monotonic() - began if question["state"] == "answered" else None


def take_winnable_deals(player: RemotePlayer, keeps_on: Callable[[], bool]) -> list[bool]:
    taken = []
    while keeps_on():
        sleep(SECONDS_A_DEAL)
        taken.append(player.post("games/", {"variant": LEVEL, "winnable": True}).status == 201)
    return taken


def wait_for_advice(player: RemotePlayer) -> float:
    game = player.deal(LEVEL, deck=codes(seeded(LEVEL, 1_000)))
    began, question = monotonic(), player.post(f"games/{game['id']}/advice/").body
    while question["state"] in {"queued", "running"}:
        sleep(0.1)
        question = player.get(f"questions/{question['id']}/").body
    return monotonic() - began


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--pupils", type=int, default=30)
    parser.add_argument("--players", type=int, default=100)
    parser.add_argument("--seconds", type=int, default=20, help="undisturbed, and again disturbed")
    parser.add_argument("--to-the-end", action="store_true")
    options = parser.parse_args()
    # So that the site's solver finds both compiled.
    warm_up()
    playing.warm_up()

    with running(scaled=options.scaled, solver=True) as site:
        url, crowd = site.servers[0].url, Crowd(site.servers, with_accounts=False)
        run_on(site.servers[0], _FILL_THE_POOL)

        async def play() -> Any:
            await crowd.gather(options.players)
            return await crowd.play(options.players, options.seconds)

        pupils = [Pupil(url, seed) for seed in range(ALONE + options.pupils)]
        dealer = RemotePlayer(url)
        calm = asyncio.run(play())
        alone = [pupil.wait_for_analysis() or 0 for pupil in pupils[:ALONE]]

        is_on = True
        with ThreadPoolExecutor(options.pupils + 1) as threads:
            waits = [
                threads.submit(each.wait_for_analysis, lambda: is_on) for each in pupils[ALONE:]
            ]
            deals = threads.submit(take_winnable_deals, dealer, lambda: is_on)
            try:
                disturbed = asyncio.run(play())
                advice = wait_for_advice(RemotePlayer(url))
                pooled = int(run_on(site.servers[0], _COUNT_THE_POOL))
                if options.to_the_end:
                    for wait in waits:
                        wait.result()
            finally:
                is_on = False
        done = [seconds for wait in waits if (seconds := wait.result())]

    report = Report(f"{options.pupils} analyses beside {options.players} players, {site.mode}")
    report.figure("actions in a game, median", median(each.game["seq"] for each in pupils), "")
    report.target(f"an analysis alone, slowest of {ALONE}", max(alone), "s", at_most=10)
    report.figure(f"{len(done)} of the class's were done in", max(done, default=0), "s")
    for name, tally in (("undisturbed", calm), ("disturbed", disturbed)):
        report.figure(f"a move {name}, median", median(tally.waits), "ms")
        report.figure(f"a move {name}, 99th percentile", percentile(tally.waits, 99), "ms")
    ratio = percentile(disturbed.waits, 99) / percentile(calm.waits, 99)
    report.target("99th percentile, disturbed ÷ undisturbed", ratio, "×", at_most=3)
    report.target("the crowd's errors", len(calm.errors + disturbed.errors), "", at_most=0)
    taken = deals.result()
    report.target(f"winnable deals refused, of {len(taken)}", taken.count(False), "", at_most=0)
    report.figure("deals of that level left in the pool", pooled, "")
    report.target("the expert's advice meanwhile", advice, "s", at_most=2)
    report.close()


if __name__ == "__main__":
    main()
