"""Ada hosts four rooms: one still to start, one in a round, one over, and one racing again."""
# ruff: noqa: E501

from races.models import Race
from tests.support.api import RESIGN, Player, RemotePlayer
from tests.support.races import do, host, play

from ..rows import rows

_API = """
POST   .                                201* 201* 201* 201* 201* 201* duel variant=pyramid&seconds=60&rounds=2
GET    {room}/                          200  200  200  200  200  200  read
GET    {racing}/                        200  200  200  200  200  200  -
POST   {room}/join/                     200* 200* 200  200* 200* 200* duel name=Eve
POST   {room}/join/                     400  400  200  200* 400  200* -
POST   {room}/leave/                    200  200  200* 200  200  200  duel
POST   {room}/watch/                    422  422  200* 422  422  422  duel watching=true
POST   {room}/start/                    422  422  200* 422  422  422  duel
POST   {raced}/again/                   422  422  200* 422  422  422  duel
POST   {room}/terms/                    422  422  200* 422  422  422  duel rounds=4
POST   {racing}/terms/                  422  422  422  422  422  422  - rounds=4
POST   {room}/lock/                     422  422  200* 422  422  422  duel locked=true
POST   {room}/racers/2/remove/          422  422  200* 422  422  422  duel
POST   {room}/racers/3/readmit/         422  422  200* 422  422  422  duel
POST   {room}/racers/2/host/            422  422  200* 422  422  422  duel
"""

_PAGES = """
GET    .                                200  200  200  200  200  200  read
GET    {room}/                          200  200  200  200  200  200  read
GET    {racing}/                        200  200  200  200  200  200  -
GET    {racing}/screen/                 200  200  200  200  200  200  read
GET    {racing}/results/                200  200  200  200  200  200  read
GET    {raced}/results/                 200  200  200  200  200  200  -
GET    {again}/results/1/               200  200  200  200  200  200  read
GET    {raced}/results/1/               404  404  404  404  404  404  -
"""

_ADMIN = """
GET    race/                            in   in   in   in   in   200  read
GET    race/add/                        in   in   in   in   in   403  read
GET    race/{race_key}/                 in   in   in   in   in   302  read
GET    race/{race_key}/history/         in   in   in   in   in   200  read
GET    race/{race_key}/change/          in   in   in   in   in   200  read
POST   race/{race_key}/delete/          in   in   in   in   in   302* read post=yes
GET    racer/                           in   in   in   in   in   200  read
POST   racer/                           in   in   in   in   in   302* read action=remove&_selected_action={racer_key}
GET    racer/add/                       in   in   in   in   in   403  read
GET    racer/{racer_key}/               in   in   in   in   in   302  read
GET    racer/{racer_key}/history/       in   in   in   in   in   200  read
GET    racer/{racer_key}/change/        in   in   in   in   in   200  read
POST   racer/{racer_key}/delete/        in   in   in   in   in   302* read post=yes
"""

ROWS = [*rows("/api/v1/races/", _API), *rows("/races/", _PAGES), *rows("/admin/races/", _ADMIN)]
SOCKETS = {"/ws/races/{racing}/": {"visitor", "guest", "owner", "other", "banned", "staff"}}
QUERIES = {"/races/": "code", "/admin/races/race/": "q", "/admin/races/racer/": "q"}

FUZZ_BODIES = {
    "races_create": {"variant": "pyramid", "seconds": 60, "rounds": 2, "title": "T", "name": "N"},
    "races_join_create": {"name": "Eve"},
    "races_watch_create": {"watching": True},
    "races_terms_create": {"variant": "pyramid", "seconds": 60, "rounds": 2, "aids": True},
    "races_lock_create": {"locked": True},
}


def things(world):
    ada, dan, fay = world.players["owner"], Player(), Player()
    rooms = {name: host(ada, rounds=1) for name in ("room", "raced", "again", "racing")}
    for room in rooms.values():
        do(dan, room, "join", name="Dan")
    do(fay, rooms["room"], "join", name="Fay")
    do(ada, rooms["room"], "racers/3/remove")
    # Ada is in a duel and Dan in a round, and a round cannot start with nobody free.
    do(Player(), rooms["room"], "join", name="Gus")
    for name in ("raced", "again"):
        play(dan, do(ada, rooms[name], "start"), RESIGN)
        assert do(ada, rooms[name], "watch", watching=True)["status"] == "finished"
    do(ada, rooms["again"], "again")
    running = Race.objects.get(code=do(ada, rooms["racing"], "start")["code"])
    keys = {"race_key": running.pk, "racer_key": running.racers.get(nickname="Dan").pk}
    return keys | {name: room["code"] for name, room in rooms.items()}


def real(scene, operation, name):
    if not operation.startswith("races_"):
        return None
    if name == "racer":
        return [2, 1, 3]
    own, theirs = host(scene.player), host(scene.rival)
    do(RemotePlayer(str(scene.player.client.base_url)), own, "join", name="Dan")
    return [own["code"], theirs["code"]]
