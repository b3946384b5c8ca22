"""A non-member learns nothing of a club, and nobody gets a second try or an early look."""

import re
from datetime import timedelta
from uuid import uuid4

import pytest
from django.urls import reverse

from clubs.urls import _of_a_club, _of_a_deal, _of_a_league
from games.models import Game
from games.services import upkeep
from tests.support.api import DEAL, RESIGN, Player
from tests.support.leaks import cards_in, shows

from .support import close_week, hide_profile

_NOISE = re.compile(r"[0-9a-f-]{36}|[A-Za-z0-9]{64}")


def ways_to(game):
    """Every page and route that shows a game."""
    pages = [f"/games/{game['id']}/{end}" for end in ("", "replay/", "same-deal/")]
    routes = [f"/api/v1/games/{game['id']}/{end}" for end in ("", "replay/", "log/")]
    return [*pages, *routes, f"/report/?game={game['id']}"]


def statuses(person, game):
    return {person.client.get(path, follow=True).status_code for path in ways_to(game)}


def private_paths(club_id, league_id):
    named = {"club_id": club_id, "league_id": league_id, "week": 1, "deal": 1, "name": "Ada"}
    named |= {"key": club_id, "code": "abcdefghj", "series": 1}
    for patterns, keys in [
        (_of_a_club, ["club_id"]),
        (_of_a_league[:-1], ["league_id"]),
        (_of_a_deal, ["league_id", "week", "deal"]),
    ]:
        for each in patterns:
            yield reverse(
                each.name, kwargs={k: named[k] for k in [*keys, *each.pattern.converters]}
            )
    yield from (f"/api/v1/clubs/{club_id}/{end}" for end in ("", "leagues/"))
    yield from (f"/api/v1/leagues/{league_id}/{end}" for end in ("", "deals/1/"))


@pytest.mark.parametrize("who", ["guest", "stranger", "former member"])
def test_to_a_non_member_a_club_is_like_one_that_does_not_exist(
    ada, cleo, club, league, people, clock, who
):
    game = ada.lose(league)
    close_week(clock, league)
    cleo.submit(reverse("club-leave", args=[club.pk]))
    outsider = {"guest": Player(), "stranger": people("Dee"), "former member": cleo}[who]
    client = outsider.client
    client.handler.enforce_csrf_checks = False

    def answers(paths):
        replies = [client.generic(method, path) for path in paths for method in ("GET", "POST")]
        return [(each.status_code, _NOISE.sub("", each.text)) for each in replies]

    assert answers(private_paths(club.pk, league.pk)) == answers(private_paths(uuid4(), uuid4()))
    assert statuses(outsider, game) == {404}
    for path in [
        "/clubs/",
        "/players/Ada/",
        "/api/v1/players/Ada/",
        "/leaderboards/spider-4/",
        "/sitemap.xml",
    ]:
        text = client.get(path, follow=True).text
        assert not [
            each for each in (club.name, club.pk, league.pk, game["id"]) if str(each) in text
        ]


def test_nobody_sees_anothers_game_until_the_week_closes(ada, bob, league, clock):
    game = ada.lose(league)
    bob.lose(league)
    assert statuses(bob, game) == {404}
    beside = reverse("league-beside", args=[league.pk, 1, 1, "Ada"])
    assert bob.open(beside).status_code == 404
    assert game["id"] not in bob.open(reverse("league-deal", args=[league.pk, 1, 1])).text
    close_week(clock, league)
    assert bob.get(f"games/{game['id']}/log/").body["deck"]
    assert [each.player.username for each in bob.open(beside).context["games"]] == ["Bob", "Ada"]


def test_results_are_shown_after_ones_own_try(ada, bob, league):
    ada.lose_trying(league)
    path = reverse("league-deal", args=[league.pk, 1, 1])
    game = bob.play(bob.start(league), DEAL, {"type": "undo"})
    assert bob.open(path).context["results"] is None
    bob.play(game, RESIGN)
    shown = bob.open(path).context["results"]
    assert [(each.game.player.username, each.points) for each in shown] == [("Ada", 3), ("Bob", 1)]


def test_a_finished_try_shows_its_player_no_hidden_card(ada, club, league):
    game = ada.lose(league)
    deal = Game.objects.get().deal
    pages = [club.get_absolute_url(), reverse("league-deal", args=[league.pk, 1, 1])]
    for path in [*ways_to(game), *pages, "/accounts/data.json", "/history/", "/history.csv"]:
        text = ada.open(path).getvalue().decode()
        assert deal.salt not in text, path
        assert not any(shows(cards_in(text), end) for end in (deal.cards[:12], deal.cards[-12:])), (
            path
        )


def test_the_coach_says_nothing_of_a_sealed_deal_even_typed_in(ada, league, settings, clock):
    lost, playing = ada.lose(league), ada.start(league, 2)
    typed = ada.deal("spider-4", deck=Game.objects.get(pk=playing["id"]).deal.deck.split())
    settings.SOLVER = True
    asked = [f"games/{lost['id']}/review/", *(f"games/{g['id']}/coach/" for g in (playing, typed))]
    assert {ada.post(path).body["code"] for path in asked} == {"sealed"}
    close_week(clock, league)
    assert ada.post(asked[0]).status == 202


def test_there_is_no_second_try(bob, club, league, clock):
    lost, untouched = bob.lose(league), bob.start(league, 2)
    for game in (lost, untouched):
        assert bob.post(f"games/{game['id']}/restart/").body["code"] == "one_try"
        bob.submit(f"/games/{game['id']}/same-deal/")
    bob.submit(reverse("league-practise", args=[league.pk, 1, 1]))
    bob.submit(reverse("club-leave", args=[club.pk]))
    clock.shift(timedelta(days=6))
    upkeep.clear_untouched()
    bob.post("clubs/join/", {"invitation": club.invitation})
    again = [bob.start(league, number) for number in (1, 2)]
    assert [(g["id"], g["status"]) for g in again] == [
        (g["id"], "ended") for g in (lost, untouched)
    ]
    assert Game.objects.count() == 2


def test_a_new_deal_at_the_table_leaves_a_league_game_alone(ada, league):
    game = ada.play(ada.start(league), DEAL)
    ada.deal("spider-4", ends=[game["id"]])
    assert ada.look(game)["status"] == "playing"


def test_hidden_profiles_and_blocks_keep_replays_private(ada, bob, cleo, league, clock):
    games = {person.name: person.lose(league) for person in (ada, bob, cleo)}
    close_week(clock, league)
    hide_profile(bob)
    cleo.submit("/players/Ada/block/")
    assert statuses(ada, games["Bob"]) == statuses(ada, games["Cleo"]) == {404}
    assert bob.get(f"games/{games['Cleo']['id']}/log/").status == 200
    assert "/players/Bob/" not in ada.open(league.get_absolute_url()).text
    assert len(ada.standings(league)) == 3


def test_sharing_a_practice_game_on_the_cards_names_no_other_member(
    ada, bob, league, people, clock
):
    bob.lose(league)
    close_week(clock, league)
    for person in (bob, ada):
        person.submit(reverse("league-practise", args=[league.pk, 1, 1]))
        practice = person.user.games.get(kind="practice")
        game = person.play(person.look({"id": practice.pk}), DEAL, RESIGN)
    page = people("Dee").open(f"/games/{game['id']}/same-deal/").text
    assert "Ada" in page
    assert "Bob" not in page
