"""Ada has solved one puzzle, and has another open. Nobody has met the third."""

from puzzles.models import Puzzle
from tests.support.api import RESIGN
from tests.support.puzzles import ANSWER, make_puzzle, open_puzzle, play

from ..rows import rows

_API = """
POST   next/                            200* 200* 200  200* 200* 200* new-game
POST   daily/                           200* 200* 200* 200* 200* 200* new-game
POST   9001/attempt/                    200* 200* 200  200* 200* 200* new-game
POST   attempts/{attempt}/moves/        404  404  200* 404  404  404  play
POST   attempts/{finished_attempt}/retry/ 404 404 200 404  404  404  play
"""

_PAGES = """
GET    .                                200  200  200  200  200  200  read
GET    daily/                           200  200  200  200  200  200  read
GET    9001/                            200  200  200  200  200  200  read
"""

_ADMIN = """
GET    MODEL/                           in   in   in   in   in   200  read
GET    MODEL/add/                       in   in   in   in   in   403  read
GET    MODEL/{KEY}/                     in   in   in   in   in   302  read
GET    MODEL/{KEY}/history/             in   in   in   in   in   200  read
GET    MODEL/{KEY}/change/              in   in   in   in   in   200  read
POST   MODEL/{KEY}/delete/              in   in   in   in   in   302* read post=yes
"""
_KEYS = {"puzzle": "unmet_puzzle", "attempt": "attempt", "puzzlerating": "puzzle_rating"}

ROWS = [*rows("/api/v1/puzzles/", _API), *rows("/puzzles/", _PAGES)]
for model, key in _KEYS.items():
    ROWS += rows("/admin/puzzles/", _ADMIN.replace("MODEL", model).replace("KEY", key))

_RESIGNING = {"seq": 0, "actions": [RESIGN]}
BODIES = {"moves/": _RESIGNING, "retry/": {"actions": []}}
FUZZ_BODIES = {
    "puzzles_attempts_moves_create": _RESIGNING,
    "puzzles_attempts_retry_create": {"actions": []},
    "puzzles_next_create": {},
}


def things(world):
    ada = world.players["owner"]
    solved, waiting, unmet = (make_puzzle().pk for _ in range(3))
    # The rows name it by a number that is the same in every database.
    Puzzle.objects.filter(pk=waiting).update(id=9001)
    finished = play(ada, open_puzzle(ada, f"{solved}/attempt"), *ANSWER)
    attempt = open_puzzle(ada, "9001/attempt")["id"]
    return {
        "unmet_puzzle": unmet,
        "attempt": attempt,
        "finished_attempt": finished["id"],
        "puzzle_rating": world.ada.pk,
    }


def real(scene, operation, name):
    if not operation.startswith("puzzles_"):
        return None
    number = scene.puzzles.pop()
    if name == "number":
        return [number]
    opened = [open_puzzle(each, f"{number}/attempt") for each in (scene.player, scene.rival)]
    if operation == "puzzles_attempts_retry_create":
        play(scene.player, opened[0], RESIGN)
    return [each["id"] for each in opened]
