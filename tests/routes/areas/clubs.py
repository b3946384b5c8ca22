"""Ada owns a club, which Cleo is in. To everybody else it does not exist."""

# ruff: noqa: E501

from datetime import time, timedelta

from django.test import override_settings
from django.utils import timezone

from clubs.models import Membership
from clubs.services import schedule
from races.models import Race
from tests.support.api import DEAL, RESIGN
from tests.support.races import host

from ..rows import rows

_API = """
GET    clubs/                           200  200  200  200  200  200  read
POST   clubs/                           422  422  201* 201* 422  201* social name=Weavers
POST   clubs/join/                      422  422  200  200* 422  200* social invitation={club_link}
GET    clubs/{club}/                    404  404  200  404  404  404  read
POST   clubs/{club}/leagues/            404  404  201* 404  404  404  social variant=pyramid
GET    leagues/{league}/                404  404  200  404  404  404  read
POST   leagues/{league}/deals/1/        404  404  200  404  404  404  new-game
POST   leagues/{league}/deals/3/        404  404  200* 404  404  404  -
POST   leagues/{league}/deals/4/        404  404  404  404  404  404  -
GET    games/{league_game}/log/         404  404  404  404  404  404  -
"""

# Unsubscribing takes no CSRF token, so its row has the token of a member who is not subscribed.
_PAGES = """
GET    .                                200  200  200  200  200  200  read
POST   .                                302  302  302  302  302  302  social invitation={club_link}
GET    new/                             in   in   200  200  in   200  read
POST   new/                             in   in   302* 302* in   302* social {club_words}
GET    join/{club_link}/                200  200  302  200  200  200  read
POST   join/{club_link}/                302* 302  302  302* 302  302* social
GET    join/wrong/                      404  404  404  404  404  404  -
GET    unsubscribe/wrong/               200  200  200  200  200  200  read
POST   unsubscribe/{unsubscribe}/       200  200  200  200  200  200  read
GET    {club}/                          in   in   200  404  in   404  read
GET    {club}/settings/                 in   in   200  404  in   404  read
POST   {club}/settings/                 in   in   302* 404  in   404  social {club_words}
POST   {club}/invitation/               in   in   302* 404  in   404  social
GET    {club}/invite/                   in   in   200  404  in   404  read
GET    {club}/notice/                   in   in   200  404  in   404  read
POST   {club}/notice/                   in   in   302* 404  in   404  social notice=Tea
GET    {club}/races/                    in   in   200  404  in   404  read
GET    {club}/races/{club_raced}/1/     in   in   200  404  in   404  read
GET    {club}/races/{raced}/1/          in   in   404  404  in   404  -
GET    {club}/schedule/                 in   in   200  404  in   404  read
POST   {club}/schedule/                 in   in   302* 404  in   404  social {club_race}&{club_hour}
GET    {club}/schedule/{planned}/       in   in   200  404  in   404  read
POST   {club}/schedule/{planned}/       in   in   302* 404  in   404  social {club_race}&{club_hour}
GET    {club}/schedule/{planned}/cancel/ in  in   200  404  in   404  read
POST   {club}/schedule/{planned}/cancel/ in  in   302* 404  in   404  social
GET    {club}/schedule/{planned}/race.ics in in   200  404  in   404  costly
GET    {club}/race/                     in   in   200  404  in   404  read
POST   {club}/race/                     in   in   302* 404  in   404  duel {club_race}
GET    {club}/leave/                    in   in   200  404  in   404  read
POST   {club}/leave/                    in   in   302* 404  in   404  social
GET    {club}/delete/                   in   in   200  404  in   404  read
POST   {club}/delete/                   in   in   302* 404  in   404  social
POST   {club}/email/                    in   in   302* 404  in   404  social wanted=1
GET    {club}/members/                  in   in   200  404  in   404  read
POST   {club}/members/                  in   in   302  404  in   404  social let_back=Bob
GET    {club}/members/Cleo/             in   in   200  404  in   404  read
POST   {club}/members/Cleo/             in   in   302* 404  in   404  social role=organiser
GET    {club}/members/Cleo/hand-over/   in   in   200  404  in   404  read
POST   {club}/members/Cleo/hand-over/   in   in   302* 404  in   404  social
POST   {club}/members/Cleo/             in   in   302* 404  in   404  - remove=1
GET    {club}/leagues/                  in   in   200  404  in   404  read
GET    {club}/leagues/new/              in   in   200  404  in   404  read
POST   {club}/leagues/new/              in   in   302* 404  in   404  social {league_terms}
"""

_LEAGUE = """
GET    .                                in   in   200  404  in   404  read
GET    standings.xlsx                   in   in   200  404  in   404  export
GET    standings.csv                    in   in   200  404  in   404  costly
POST   repeat/                          in   in   302* 404  in   404  social repeats=1
GET    delete/                          in   in   200  404  in   404  read
POST   delete/                          in   in   302* 404  in   404  social
GET    weeks/1/                         in   in   200  404  in   404  read
GET    weeks/2/                         in   in   404  404  in   404  -
GET    weeks/1/deals/1/                 in   in   200  404  in   404  read
GET    weeks/1/deals/2/                 in   in   200  404  in   404  -
GET    weeks/1/deals/2/table/           in   in   200  404  in   404  read
GET    weeks/1/deals/3/table/           in   in   302  404  in   404  -
POST   weeks/1/deals/3/table/           in   in   302* 404  in   404  new-game
POST   weeks/1/deals/1/practise/        in   in   302  404  in   404  new-game
GET    weeks/1/deals/1/beside/Cleo/     in   in   404  404  in   404  costly
"""

_ADMIN = """
GET    .                                in   in   in   in   in   200  read
POST   .                                in   in   in   in   in   200  read action=delete_selected&_selected_action={club}
GET    add/                             in   in   in   in   in   403  read
GET    {club}/                          in   in   in   in   in   302  read
GET    {club}/history/                  in   in   in   in   in   200  read
POST   {club}/change/                   in   in   in   in   in   302* read name=Plain&description=Plain
POST   {club}/delete/                   in   in   in   in   in   302* read post=yes
"""

ROWS = [
    *rows("/api/v1/", _API),
    *rows("/clubs/", _PAGES),
    *rows("/leagues/{league}/", _LEAGUE),
    *rows("/admin/clubs/club/", _ADMIN),
]
QUERIES = {"/clubs/{club}/races/": "page", "/admin/clubs/club/": "q o"}
FUZZ_BODIES = {
    "clubs_create": {"name": "Weavers", "description": "Fridays.", "time_zone": "Europe/London"},
    "clubs_join_create": {"invitation": "Replaced by a real one."},
    "clubs_leagues_create": {"variant": "pyramid", "deals": 2, "weeks": 3, "aids": False},
}


@override_settings(SOLVER=False)
def things(world):
    ada, cleo = world.players["owner"], world.cleo
    club = ada.post("clubs/", {"name": "Orb Weavers"}).body
    cleo.post("clubs/join/", {"invitation": club["invitation"]})
    league = ada.post(f"clubs/{club['id']}/leagues/", {"variant": "spider-4", "deals": 3}).body
    deals = [f"leagues/{league['id']}/deals/{number}/" for number in (1, 2, 3)]
    theirs = [cleo.play(cleo.post(deal).body, DEAL, RESIGN) for deal in deals]
    ada.play(ada.post(deals[0]).body, DEAL, RESIGN)
    ada.play(ada.post(deals[1]).body, DEAL)
    owner, day = Membership.objects.get(role="owner"), timezone.now().date() + timedelta(days=3)
    terms = {"variant": "pyramid", "seconds": 60, "rounds": 1, "weekly": True}
    planned = schedule.save(by=owner, day=day, time=time(19), **terms)
    race = Race.objects.get(code=host(ada)["code"])
    owner.club.race_results.create(race=race, series=1, variant=race.variant, played_on=day)
    return {
        "planned": planned.pk,
        "club_raced": race.code,
        "club_hour": f"day={day}&time=12:00",
        "club": club["id"],
        "club_link": club["invitation"],
        "league": league["id"],
        "league_game": theirs[0]["id"],
        "unsubscribe": Membership.objects.get(player=cleo.user).unsubscribe_token,
        "club_words": "name=Weavers&description=Fridays&time_zone=Europe/London",
        "club_race": "variant=pyramid&seconds=60&rounds=1",
        "league_terms": "variant=pyramid&deals=2&weeks=3&aids=on",
    }


def real(scene, operation, name):
    if not operation.startswith(("clubs_", "leagues_")):
        return None
    if name == "n":
        return [1, 2, 3]
    # A guest is in no club, so they ask about the rival's.
    owner = scene.player if hasattr(scene.player, "name") else scene.rival
    club = owner.get("clubs/").body["results"] or [owner.post("clubs/", {"name": "Fuzz"}).body]
    if operation.startswith("clubs_"):
        return [club[0]["id"]]
    path = f"clubs/{club[0]['id']}/"
    made = owner.get(path).body["leagues"]
    # The first is of Pyramid, the one game that the fuzzed server has proven deals of.
    return made[:1] or [
        owner.post(f"{path}leagues/", FUZZ_BODIES["clubs_leagues_create"]).body["id"]
    ]


def real_fields(scene, operation):
    if operation != "clubs_join_create":
        return {}
    return {"invitation": scene.rival.post("clubs/", {"name": "Open"}).body["invitation"]}
