"""The expert's routes. Ada has an analysed game, and a practice game under way."""

from coach.models import Analysis
from tests.support.analysis import LATE_TABLE
from tests.support.api import DEAL, RESIGN, codes
from tests.support.decks import seeded

from ..rows import rows

_API = """
POST   games/{lost}/analysis/           404  404  202* 404  404  404  costly
POST   games/{sealed}/analysis/         404  404  202* 404  404  404  -
POST   games/{playing}/analysis/        404  404  422  404  404  404  -
POST   games/{analysed}/analysis/       404  404  202* 404  404  404  -
POST   games/{practice}/advice/         404  404  202* 404  404  404  costly
POST   games/{playing}/advice/          404  404  422  404  404  404  -
POST   games/{race}/advice/             404  404  422  404  404  404  -
POST   games/{lost}/practice/           404  404  201* 404  404  404  costly
POST   games/{sealed}/practice/         404  404  422  404  404  404  -
POST   games/{playing}/practice/        404  404  422  404  404  404  -
POST   games/{lost}/lines/              202* 202* 202* 202* 202* 202* hint
POST   games/{sealed}/lines/            404  404  422  404  404  404  -
POST   games/{playing}/lines/           404  404  422  404  404  404  -
POST   lines/                           202* 202* 202* 202* 202* 202* hint
GET    lines/{lines}/                   404  404  200  404  404  404  read
"""

_PAGES = """
GET    position/                        200  200  200  200  200  200  read
"""

_ADMIN = """
GET    .                                in   in   in   in   in   200  read
GET    add/                             in   in   in   in   in   403  read
GET    ROW/                             in   in   in   in   in   302  read
GET    ROW/history/                     in   in   in   in   in   200  read
GET    ROW/change/                      in   in   in   in   in   200  read
POST   ROW/delete/                      in   in   in   in   in   302* read post=yes
"""

ROWS = [
    *rows("/api/v1/", _API),
    *rows("/", _PAGES),
    *rows("/admin/coach/question/", _ADMIN.replace("ROW", "{question}")),
    *rows("/admin/coach/analysis/", _ADMIN.replace("ROW", "{analysed}")),
]
QUERIES = {
    "/admin/coach/question/": "q kind__exact",
    "/admin/coach/analysis/": "q",
    "/position/": "variant columns deals runs edit",
    "/position/?variant=spider-1&deals=5": "columns runs",
}
_TABLE = {"variant": "spider-2", "piles": LATE_TABLE}
BODIES = {"practice/": {"seq": 1}, "v1/lines/": _TABLE, "lines/": {"seq": 1}}
FUZZ_BODIES = {
    "games_practice_create": {"seq": 1},
    "games_lines_create": {"seq": 1},
    "lines_create": _TABLE,
}


def _practice(player, seed=0):
    return player.deal("spider-1", deck=codes(seeded("spider-1", seed)))


def things(world):
    ada = world.players["owner"]
    analysed = ada.play(_practice(ada, seed=1), DEAL, RESIGN)["id"]
    steps = [[0.9, 0, 0, False]] * 3
    Analysis.objects.create(game_id=analysed, given_away=0, luck=0, mistakes=[], steps=steps)
    lines = ada.post("lines/", _TABLE).body["id"]
    return {"analysed": analysed, "practice": _practice(ada)["id"], "lines": lines}


def real(scene, operation, name):
    if operation == "games_advice_create":
        return [_practice(scene.player)["id"], scene.lost["id"], *scene.others]
    if operation.startswith(("games_analysis", "games_practice", "games_lines")):
        return [scene.lost["id"], scene.race, *scene.others]
    if operation == "lines_retrieve":
        return [scene.player.post("lines/", _TABLE).body["id"]]
    return None
