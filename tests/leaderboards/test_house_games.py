"""The house's games on a strict deal: when they are played, and who is shown them."""

import json
from datetime import timedelta

import pytest

from accounts.export import export
from accounts.removal import delete_player
from coach.worker import loop
from core import chores
from games import engine, house
from games.engine import VARIANTS
from games.house_ratings import RATINGS
from leaderboards import tasks
from leaderboards.models import RatedGame, Rating
from leaderboards.rated import playing
from tests.support.api import Player
from tests.support.decks import seeded

from .house import FAR, WON, deal, house_gets, house_plays, resign, rivals, win
from .support import signed_in, user

pytestmark = pytest.mark.django_db(transaction=True)


def test_every_game_that_can_be_strict_has_a_rating_for_each_of_its_line_up():
    offered = {slug: each for slug, each in VARIANTS.items() if house.hides_cards(each)}
    assert {slug: tuple(table) for slug, table in RATINGS.items()} == {
        slug: house.line_up(variant) for slug, variant in offered.items()
    }
    assert {table[house.Strength.HINT] for table in RATINGS.values()} == {1500}


def test_it_is_202_until_the_house_has_played_and_each_replay_gives_its_result(player, monkeypatch):
    game = resign(player, deal(player, monkeypatch, seed=1))
    assert rivals(player, game).status == 202
    house_plays()
    body = rivals(player, game).body
    assert [each["name"] for each in body["rivals"]] == ["Tess", "Bobbin", "Pip"]
    assert body["rating"]["after"] < body["rating"]["before"] == 1500
    for rival in body["rivals"]:
        page = Player().client.get(rival["replay"])
        assert f"{rival['name']} (computer)" in page.text
        plays = [
            engine.action_from_json({key: each[key] for key in each.keys() - {"seconds"}})
            for each in page.context["start"]["actions"]
        ]
        *_, last = engine.replay(VARIANTS["tripeaks"], seeded("tripeaks", 1), plays)
        assert (last.score, last.progress) == (rival["score"], rival["progress"])
        assert rival["result"] == "lost"


def test_nothing_tells_of_the_houses_games_before_the_persons_ends(stranger, monkeypatch):
    ada = signed_in("ada")
    game = deal(ada, monkeypatch, seed=1)
    here = f"games/{game['id']}/"
    routes = [f"{here}rivals/", f"{here}highlights/", "players/ada/", "inbox/"]
    routes.append("leaderboards/tripeaks/form/?by=rating")
    pages = [f"/{here}rivals/hint/", f"/{here}same-deal/"]

    def told():
        replies = [each.get(route)[:2] for each in (ada, stranger) for route in routes]
        data = json.loads("".join(export(player=user("ada"))))
        return replies, data["rated_games"], data["form"]

    before = told()
    house_plays()
    assert RatedGame.objects.get().is_played
    assert told() == before
    assert {each.client.get(page).status_code for each in (ada, stranger) for page in pages} == {
        404
    }
    assert rivals(ada, resign(ada, game)).status == 200
    assert rivals(stranger, game).status == 404


@pytest.mark.parametrize(
    ("slug", "outcomes", "boast"),
    [
        ("spider-1", (WON, WON, FAR), "ada won a deal of Spider One Suit that the expert lost."),
        ("tripeaks", (FAR,), "ada won a deal of TriPeaks that three computers lost."),
        ("tripeaks", (WON, FAR, FAR), None),
    ],
)
def test_a_win_where_the_best_lost_is_there_to_share(stranger, monkeypatch, slug, outcomes, boast):
    ada = signed_in("ada")
    game = win(ada, deal(ada, monkeypatch, slug))
    house_gets(game, *outcomes)
    feat = rivals(ada, game).body.get("feat")
    assert (feat and feat["boast"]) == boast
    page = stranger.client.get(f"/games/{game['id']}/same-deal/")
    assert "Tess (computer)" in page.text
    assert (page.context["preview"].title == boast) == bool(boast)


def test_whoever_waits_goes_first_and_a_flood_of_deals_last(monkeypatch, time_machine):
    old, flood, busy, done = map(signed_in, ("old", "flood", "busy", "done"))
    resign(old, deal(old, monkeypatch))
    time_machine.shift(playing.AWAITED_FOR + timedelta(seconds=1))
    resign(done, deal(done, monkeypatch))
    deal(busy, monkeypatch)
    for _ in range(2):
        resign(flood, deal(flood, monkeypatch))
    order = []
    while playing.play_next():
        played = RatedGame.objects.filter(is_played=True).exclude(pk__in=order)
        order.append(played.get().pk)
    names = [RatedGame.objects.get(pk=key).game.player.username for key in order]
    assert names == ["done", "busy", "flood", "flood", "old"]


def test_the_solver_hurries_with_a_new_deal_and_leaves_an_old_one_for_later(
    player, monkeypatch, time_machine
):
    resign(player, deal(player, monkeypatch))
    time_machine.shift(playing.AWAITED_FOR + timedelta(seconds=1))
    assert chores.due(is_awaited=True) == []
    assert tasks._PLAY in {each.turn for each in chores.due()}
    new = deal(player, monkeypatch)
    assert [loop.do_awaited_chores(), loop.do_awaited_chores()] == [True, False]
    assert str(RatedGame.objects.get(is_played=True).pk) == new["id"]


def test_it_gives_way_and_a_deal_that_fails_holds_up_no_other(player, monkeypatch, caplog):
    game = resign(player, deal(player, monkeypatch))
    assert playing.play_next(should_stop=lambda: True)
    assert playing.unplayed().count() == 1
    with monkeypatch.context() as broken:
        broken.setattr(house, "play", None)
        house_plays()
    assert "could not play" in caplog.text
    later = resign(player, deal(player, monkeypatch))
    house_plays()
    assert [rivals(player, each).status for each in (game, later)] == [202, 200]


def test_it_is_on_the_profile_and_in_the_export_and_goes_with_the_account(player, monkeypatch):
    ada = signed_in("ada")
    game = win(ada, deal(ada, monkeypatch))
    house_gets(game, FAR)
    after = rivals(ada, game).body["rating"]["after"]
    chart = player.client.get("/players/ada/").context["rating_chart"]
    assert [point.value for point in chart.points] == [1500, after]
    assert player.get("players/ada/").body["form"][0]["rating"] == after
    [exported] = json.loads("".join(export(player=user("ada"))))["rated_games"]
    assert (exported["game"], len(exported["rivals"])) == (game["id"], 3)
    delete_player(player=user("ada"))
    assert (RatedGame.objects.count(), Rating.objects.count()) == (0, 0)
