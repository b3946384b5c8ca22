"""What a move costs: beside a bare view, beside one that is not synced, and late beside early.

    python -m benchmarks.moves

The things compared take turns, so that both meet the same machine.
The databases are in the temporary folder: set `TMPDIR` to measure another disk.
"""

from collections import defaultdict
from statistics import median
from typing import Any

from games import engine
from tests.support.api import DEAL, UNDO, RemotePlayer, codes
from tests.support.decks import shuffled_win
from tests.support.server import Server

from .report import Report, percentile
from .site import BARE_VIEW, running
from .wire import Wire

GAMES = 10
PAIRS = 40
UNSYNCED = " without a sync"


class Seat:
    """A game that is played one timed action at a time."""

    def __init__(self, player: RemotePlayer, wire: Wire, deck: engine.Cards, before: Any) -> None:
        game = player.play(player.deal("spider-1", deck=codes(deck)), *before)
        self.wire, self.path, self.seq = wire, f"/api/v1/games/{game['id']}/actions/", game["seq"]

    def time(self, action: engine.Action) -> float:
        sent = engine.action_to_json(action) | {"id": f"action-{self.seq}"}
        elapsed = self.wire.time(self.path, {"seq": self.seq, "actions": [sent]})
        self.seq += 1
        return elapsed


def connect(server: Server) -> tuple[RemotePlayer, Wire]:
    player = RemotePlayer(server.url)
    player.deal()
    return player, Wire(server, player)


def main() -> None:
    deck, plays = shuffled_win()
    times: dict[str, list[float]] = defaultdict(list)
    with (
        running(scaled=False) as (_, [server]),
        running(scaled=False, BENCHMARK_UNSYNCED="1") as (_, [unsynced_server]),
    ):
        player, wire = connect(server)
        baseline = connect(unsynced_server)
        for _ in range(GAMES):
            # A game at a time: a server that has been idle is slower to answer.
            for suffix, (who, where) in {"": (player, wire), UNSYNCED: baseline}.items():
                seat = Seat(who, where, deck, [])
                for play in plays[:-1]:
                    times[f"bare{suffix}"].append(where.time(BARE_VIEW, {}))
                    times[f"move{suffix}"].append(seat.time(play))

        for _ in range(PAIRS):
            seats = {n: Seat(player, wire, deck, [DEAL, UNDO] * (n // 2 - 2)) for n in (20, 2000)}
            for action in [*plays[:4], *[engine.Undo()] * 4]:
                for n, seat in seats.items():
                    kind = "undo" if action == engine.Undo() else "move"
                    times[f"{kind} {n}"].append(seat.time(action))

    middle = {name: median(samples) for name, samples in times.items()}
    report = Report("A move's round trip, with rate limits on")
    for name in ("bare", "move", f"bare{UNSYNCED}", f"move{UNSYNCED}"):
        report.figure(f"{name}, median", middle[name], "ms")
        report.figure(f"{name}, 99th percentile", percentile(times[name], 99), "ms")
    # The bare view writes a row, so it too waits for a sync.
    without, its_bare = middle[f"move{UNSYNCED}"], middle[f"bare{UNSYNCED}"]
    report.figure("syncing a commit, median", middle["move"] - without, "ms")
    report.figure(f"move{UNSYNCED} ÷ bare", without / its_bare, "×")
    report.target("move ÷ bare", middle["move"] / middle["bare"], "×", at_most=1.5)
    for kind in ("move", "undo"):
        ratio = middle[f"{kind} 2000"] / middle[f"{kind} 20"]
        report.target(f"{kind} at action 2,000 ÷ at action 20", ratio, "×", at_most=1.2)
    report.close()


if __name__ == "__main__":
    main()
