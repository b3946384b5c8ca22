"""A puzzle written out, so that a test shows its case. It is proven as a composed one is."""

from dataclasses import replace

from coach.worker.puzzles import composing, stocking
from coach.worker.puzzles.search import Graph
from games.engine import Move, action_to_json
from games.engine.cards import UNSEEN
from games.engine.visible import as_seen
from puzzles.goals import Goal
from tests.games.engine.boards import board

#: There is one Eight for two Sevens. The hint uses it to turn a card up, and the space is lost.
ONE_EIGHT = {
    "t0": "7H 4H",
    "t1": "## 7S",
    "t2": "## ## ## ## 8S",
    "t3": "## ## ## ## 2H 5S",
    "t4": "## ## ## ## 9H KS",
    "t5": "## ## ## ## 9H KH",
    "t6": "## ## ## ## ## 9S AS",
    "t7": "## ## ## ## ## 9S AH",
    "t8": "## ## ## ## ## 6S JH",
    "t9": "## ## ## ## 6H TS",
}
ANSWER = [Move("t0", "t3"), Move("t0", "t2")]
OBVIOUS = Move("t1", "t2")
#: It does no harm, and no good.
ASIDE = Move("t9", "t8")


def make_puzzle(**changes):
    seen = as_seen(board("spider-2", **ONE_EIGHT))
    position = replace(seen, piles=seen.piles | {"stock": (UNSEEN,) * 50})
    puzzle = stocking.keep(composing.prove(position, Graph(Goal.SPACE)))
    for name, value in changes.items():
        setattr(puzzle, name, value)
    puzzle.save()
    return puzzle


def open_puzzle(player, route="next"):
    reply = player.post(f"puzzles/{route}/")
    assert reply.status == 200, reply.body
    return reply.body


def send(player, attempt, *actions):
    actions = [a if isinstance(a, dict) else action_to_json(a) for a in actions]
    body = {"seq": attempt["seq"], "actions": actions}
    return player.post(f"puzzles/attempts/{attempt['id']}/moves/", body)


def play(player, attempt, *actions):
    reply = send(player, attempt, *actions)
    assert reply.status == 200, reply.body
    return reply.body


def stock(server, count):
    """Put puzzles into a running server's database, and give their numbers."""
    script = (
        "from tests.support.puzzles import make_puzzle; "
        f"print(*(make_puzzle().pk for _ in range({count})))"
    )
    return list(map(int, server.shell(script).split()))
