"""Ada has done one quest, and has had three tries at another."""

from datetime import UTC, datetime, timedelta

from quests.models import Quest
from tests.support.api import DEAL, RESIGN
from tests.support.quests import KLONDIKE, SPIDER, begin, do, make_days

from ..rows import rows

_API = """
GET    2030-01-01/                      200  200  200  200  200  200  read
POST   2030-01-01/3/                    200* 200* 200* 200* 200* 200* new-game
POST   2030-01-01/1/line/               422  422  200* 422  422  422  new-game
"""

_PAGES = """
GET    today/                           200  200  200  200  200  200  read
GET    today/2029-12-31/                200  200  200  200  200  200  read
GET    quests/2030-01-01/1/             200  200  200  200  200  200  read
GET    quests/2030-01-01/1/how/         302  302  200  302  302  302  read
"""

_ADMIN = """
GET    .                                in   in   in   in   in   200  read
GET    add/                             in   in   in   in   in   403  read
GET    {quest}/                         in   in   in   in   in   302  read
GET    {quest}/history/                 in   in   in   in   in   200  read
GET    {quest}/change/                  in   in   in   in   in   200  read
POST   {quest}/delete/                  in   in   in   in   in   403  read post=yes
"""

ROWS = [*rows("/api/v1/quests/", _API), *rows("/", _PAGES), *rows("/admin/quests/quest/", _ADMIN)]
QUERIES = {"/today/": "month"}
FUZZ_BODIES = {"quests_create": {"zone": "Pacific/Auckland"}}


def things(world):
    ada, day = world.players["owner"], "2030-01-01"
    make_days(day)
    do(ada, day, KLONDIKE)
    for _ in range(2):
        ada.play(begin(ada, day, SPIDER), DEAL, RESIGN)
    ada.play(begin(ada, day, SPIDER), DEAL)
    return {"quest": Quest.objects.get(number=SPIDER).pk}


def real(scene, operation, name):
    if not operation.startswith("quests_"):
        return None
    today = datetime.now(UTC).date()
    if name == "day":
        return [str(today), str(today + timedelta(2)), str(today - timedelta(999))]
    if "line" in operation:
        for _ in range(3):
            scene.player.play(begin(scene.player, today, SPIDER), DEAL, RESIGN)
    return [SPIDER, 6]
