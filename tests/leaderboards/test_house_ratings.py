"""What moves a rating against the house, and what never does."""

from datetime import timedelta
from itertools import permutations

import pytest
from django.db import transaction

from accounts.models import User
from accounts.signals import guest_adopted
from core import glicko
from games import engine, house
from games.house_ratings import RATINGS
from games.models import Game
from games.services import strict
from leaderboards.models import PendingResult, RatedGame, Rating
from leaderboards.rated import ratings
from leaderboards.services.rebuild import rebuild
from leaderboards.tasks import count_missed_results
from tests.games.engine.boards import board
from tests.games.engine.wins import winning_game
from tests.support.api import DEAL

from .house import (
    FAR,
    NOWHERE,
    WON,
    change,
    deal,
    deal_out,
    house_gets,
    house_plays,
    resign,
    rivals,
    stored,
    win,
)
from .support import signed_in, strike, user

pytestmark = pytest.mark.django_db(transaction=True)

FIRST_PLAYS = winning_game("tripeaks")[1][:5]


@pytest.fixture
def ada():
    return signed_in("ada")


def test_a_game_is_one_period_with_a_result_against_each_by_the_places(ada, monkeypatch):
    game = win(ada, deal(ada, monkeypatch))
    house_gets(game, FAR, (True, game["score"], 28, 18), WON)
    body = rivals(ada, game).body
    assert [each["result"] for each in body["rivals"]] == ["lost", "draw", "won"]
    met = [glicko.Skill(each["rating"], 0) for each in body["rivals"]]
    expected = glicko.after_games(glicko.NEWCOMER, list(zip(met, (0, 0.5, 1), strict=True)))
    assert Rating.objects.get().skill == pytest.approx(expected)
    assert body["rating"] == {"before": 1500, "after": round(expected.rating)}


def give_up_at_once(player, game, time):
    resign(player, game)


def only_deal(player, game, time):
    resign(player, deal_out(player, game))


def give_up_while_ahead(player, game, time):
    resign(player, player.play(game, *FIRST_PLAYS))


def wait_it_out(player, game, time):
    deal_out(player, player.play(game, *FIRST_PLAYS))
    time.shift(strict.LONGEST_ABSENCE + timedelta(hours=1))
    strict.close_abandoned()


@pytest.mark.parametrize("rating", [400, 1500])
@pytest.mark.parametrize("leave", [give_up_at_once, only_deal, give_up_while_ahead, wait_it_out])
def test_quitting_gains_nothing_however_badly_the_house_did(
    ada, monkeypatch, time_machine, leave, rating
):
    Rating.objects.create(player=user("ada"), variant="tripeaks", rating=rating, games=1)
    game = deal(ada, monkeypatch)
    house_gets(game, NOWHERE)
    leave(ada, game, time_machine)
    body = rivals(ada, game).body
    assert body["rating"]["after"] <= body["rating"]["before"] == rating
    assert "lost" not in {each["result"] for each in body["rivals"]}
    assert "raise" in body["note"]


def test_a_loss_that_was_played_out_gains_against_a_house_that_did_worse(ada, monkeypatch):
    game = resign(ada, deal_out(ada, ada.play(deal(ada, monkeypatch), *FIRST_PLAYS)))
    house_gets(game, NOWHERE)
    assert change(ada, game) > 0
    assert rivals(ada, game).body["note"] is None


def test_a_card_that_comes_back_from_home_costs_no_place():
    home = board("klondike-1", t0="3H", f0="AS 2S")
    back = engine.apply(home, engine.Move("f0", "t0", 1)).position
    assert back.progress < home.progress
    assert house.outcome([home, back]).result() == house.outcome([home]).result()


def test_a_win_faster_than_a_person_can_play_comes_last(ada, monkeypatch, settings):
    settings.CHECK_PACE = True
    game = win(ada, deal(ada, monkeypatch))
    house_gets(game, NOWHERE)
    body = rivals(ada, game).body
    assert ({each["result"] for each in body["rivals"]}, body.get("feat")) == ({"lost"}, None)
    assert change(ada, game) < 0


def history(player, monkeypatch, time):
    games = []
    for seed, end in ((None, win), (1, resign), (None, win)):
        time.shift(timedelta(days=3))
        games.append(end(player, deal(player, monkeypatch, seed=seed)))
    return games


def test_games_count_in_the_order_that_they_ended_whenever_the_house_plays_them(
    ada, monkeypatch, time_machine
):
    games, found = history(ada, monkeypatch, time_machine), []
    for order in permutations(games):
        with transaction.atomic():
            for game in order:
                house_gets(game, FAR, FAR, WON)
            found.append(stored())
            told = [rivals(ada, game).body["rating"] for game in games]
            transaction.set_rollback(True)
    assert found == [found[0]] * 6
    assert [each["before"] for each in told] == [1500, told[0]["after"], told[1]["after"]]


def test_a_rebuild_equals_the_live_ratings_after_the_house_has_changed(
    ada, monkeypatch, time_machine
):
    history(ada, monkeypatch, time_machine)
    house_plays()
    live = stored()
    monkeypatch.setattr(house, "LAPSES", dict.fromkeys(house.LAPSES, 0.9))
    monkeypatch.setitem(RATINGS, "tripeaks", dict.fromkeys(RATINGS["tripeaks"], 2500))
    monkeypatch.setattr(ratings, "_ROWS_AT_ONCE", 2)
    Rating.objects.all().delete()
    RatedGame.objects.update(rating_before=None, rating_after=None, progress=None)
    rebuild()
    house_plays()
    assert stored() == live
    assert Rating.objects.get().games == 3


def test_a_struck_game_counts_for_nothing_until_it_is_put_back(ada, monkeypatch, time_machine):
    first, second, _ = history(ada, monkeypatch, time_machine)
    house_plays()
    live = stored()
    strike(Game.objects.get(pk=first["id"]))
    assert (change(ada, first), rivals(ada, second).body["rating"]["before"]) == (0, 1500)
    strike(Game.objects.get(pk=first["id"]), struck=False)
    assert stored() == live


def test_a_result_is_not_lost_if_the_house_dies_before_counting_it(ada, monkeypatch):
    game = resign(ada, deal(ada, monkeypatch, seed=1))
    with monkeypatch.context() as dying:
        dying.setattr(ratings, "count", None)
        with pytest.raises(TypeError):
            house_plays()
    assert rivals(ada, game).status == 202
    count_missed_results()
    assert change(ada, game) < 0
    assert not PendingResult.objects.exists()


def test_a_guests_games_begin_a_rating_but_cannot_be_picked_to_raise_one(ada, player, monkeypatch):
    house_gets(resign(ada, ada.play(deal(ada, monkeypatch), DEAL)), FAR)
    held = Rating.objects.get().rating
    picked, first = (
        win(player, deal(player, monkeypatch, slug)) for slug in ("tripeaks", "pyramid")
    )
    for game in (picked, first):
        house_gets(game, NOWHERE)
    guest = User.objects.get(is_guest=True)
    with transaction.atomic():
        guest_adopted.send(User, guest=guest, player=user("ada"))
        guest.delete()
    found = dict(Rating.objects.filter(player=user("ada")).values_list("variant", "rating"))
    assert found["tripeaks"] == held < 1500 < found["pyramid"]
    assert (change(ada, picked), change(ada, first) > 0) == (0, True)
