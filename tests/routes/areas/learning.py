"""The course and mistakes. Ada has a game with one mistake, which has fallen due."""

from datetime import timedelta

from django.utils import timezone

from coach.models import Analysis
from tests.support.api import DEAL, RESIGN, codes
from tests.support.decks import seeded

from ..rows import rows

_API = """
POST   course/suits/1/                  200  200  200  200  200  200  play
POST   games/{mistaken}/mistakes/1/     404  404  200  404  404  404  play
"""

_PAGES = """
GET    first-game/                      200  200  200  200  200  200  read
GET    mistakes/                        200  200  200  200  200  200  read
GET    course/suits/                    200  200  200  200  200  200  read
GET    course/suits/2/                  200  200  200  200  200  200  read
"""

ROWS = [*rows("/api/v1/", _API), *rows("/learn/", _PAGES)]
_LOOKING = {"actions": []}
BODIES = {"suits/1/": _LOOKING, "mistakes/1/": _LOOKING}
FUZZ_BODIES = {"course_create": _LOOKING, "games_mistakes_create": _LOOKING}


def _lost(player):
    game = player.deal("spider-1", deck=codes(seeded("spider-1", 77)))
    return player.play(game, DEAL, RESIGN)["id"]


def plant_mistake(game_id):
    line = {"better": [DEAL], "played": [], "reason": "weaker_line", "parameters": {}, "gains": {}}
    Analysis.objects.create(
        game_id=game_id,
        given_away=0.1,
        luck=0,
        mistakes=[{"seq": 1, "cost": 0.1, "slight": False, **line}],
        steps=[[0.9, 0, 0, False]] * 3,
        created_at=timezone.now() - timedelta(days=3),
    )
    return game_id


def things(world):
    return {"mistaken": plant_mistake(_lost(world.players["owner"]))}


def real(scene, operation, name):
    if operation == "course_create":
        return ["suits", "kings"] if name == "lesson" else [1, 2]
    if operation == "games_mistakes_create":
        if name != "id":
            return [1]
        lost = _lost(scene.player)
        script = f"from {__name__} import plant_mistake; plant_mistake({lost!r})"
        scene.site.shell(script)
        return [lost, *scene.others]
    return None
