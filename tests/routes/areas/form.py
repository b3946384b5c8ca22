"""Strict games, the house's games on their cards, and their board."""

from leaderboards.rated import playing
from tests.support.api import RESIGN

from ..rows import rows

_API = """
POST   games/                       201* 201* 201* 201* 201* 201* - variant=spiderette&strict=1
POST   games/                       422  422  422  422  422  422  - variant=mrs-mop&strict=1
GET    leaderboards/spider-2/form/  200  200  200  200  200  200  read
GET    leaderboards/mrs-mop/form/   404  404  404  404  404  404  -
GET    games/{rated}/rivals/        404  404  200  404  404  404  read
GET    games/{being_rated}/rivals/  404  404  422  404  404  404  -
GET    games/{lost}/rivals/         404  404  422  404  404  404  -
"""
_PAGES = """
GET    leaderboards/spider-2/form/  200  200  200  200  200  200  read
GET    leaderboards/mrs-mop/form/   404  404  404  404  404  404  -
GET    games/{rated}/rivals/hint/   200  200  200  200  200  200  costly
GET    games/{being_rated}/rivals/hint/ 404 404 404 404 404  404  -
"""

ROWS = [*rows("/api/v1/", _API), *rows("/", _PAGES)]
QUERIES = {
    "/leaderboards/spider-2/form/": "following page",
    "/api/v1/leaderboards/spider-2/form/": "by following page",
}


def things(world):
    ada = world.players["owner"]
    over = ada.play(ada.deal("tripeaks", strict=True), RESIGN)
    under_way = ada.deal("tripeaks", strict=True)
    while playing.play_next():
        pass
    return {"rated": over["id"], "being_rated": under_way["id"]}


def real(scene, operation, name):
    if "rivals" not in operation:
        return None
    over = scene.player.play(scene.player.deal("tripeaks", strict=True), RESIGN)
    return [over["id"], scene.lost["id"], *scene.others]
