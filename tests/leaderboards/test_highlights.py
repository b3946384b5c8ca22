"""What the result dialog says that a game means."""

from datetime import timedelta

import pytest

from accounts.models import User
from games import days
from games.models import Deal, Game
from tests.support.api import DEAL, RESIGN

from .support import NOON, finish, signed_in, strike, user

EARLIER = NOON - timedelta(minutes=5)


def told(game):
    reply = signed_in(game.player.username).get(f"games/{game.pk}/highlights/")
    return {each["code"]: each["text"] for each in reply.body["highlights"]}


def test_a_first_win_is_ranked_among_the_others():
    finish("bob", 1200, won=True)
    finish("cleo", 900, won=True)
    assert told(finish("ada", 1100, won=True)) == {
        "best": "Your first win at this game.",
        "rank": "You are 2nd of 3, of all time.",
        "earned": "+160 XP. You reached level 2. New achievements: Quick fingers, First thread.",
    }


@pytest.mark.parametrize(
    ("score", "seconds", "best"),
    [
        (1150, 90, "Your best score yet, up from 1,100."),
        (1000, 30, "Your fastest win yet."),
        (1000, 90, "Your best score is 1,100."),
    ],
)
def test_a_later_win_is_set_against_the_earlier(score, seconds, best):
    finish("ada", 1100, won=True, at=EARLIER)
    said = told(finish("ada", score, seconds=seconds, won=True))
    assert (said["best"], said["streak"]) == (best, "2 wins in a row.")
    assert ("rank" in said) == (score > 1100)


def test_a_win_that_is_no_record_is_ranked_in_its_week():
    finish("ada", 1100, won=True, at=NOON - timedelta(days=30))
    assert told(finish("ada", 1000, won=True))["rank"] == "You are 1st of 1 this week."


@pytest.mark.parametrize(
    ("par", "text"),
    [
        (999, "You beat par by 1 point."),
        (1000, "You matched par."),
        (1012, "12 points short of par."),
    ],
)
def test_a_daily_win_has_its_rank_its_streak_and_par(par, text):
    game = finish("ada", 1000, won=True, day=days.today(), keeps_streak=True)
    Deal.objects.update(par=par)
    said = told(game)
    assert said["rank"] == "You are 1st of 1 on this daily deal."
    assert (said["streak"], said["par"]) == ("Your daily streak is 1 day.", text)


def test_a_guest_is_told_the_rank_that_they_would_have(player):
    finish("bob", 1200, won=True)
    player.deal()
    guest = User.objects.exclude(pk=user("bob").pk).get()
    game = finish(guest.username, 1100, won=True)
    highlights = player.get(f"games/{game.pk}/highlights/").body["highlights"]
    assert "This would be 2nd of all time." in [each["text"] for each in highlights]


def test_a_loss_practice_and_a_game_under_way_claim_nothing(player):
    assert told(finish("ada", 400)) == {}
    assert told(finish("ada", 1200, won=True, kind="practice")) == {}
    game = player.play(player.deal(), DEAL)
    assert player.get(f"games/{game['id']}/highlights/").body["highlights"] == []


def test_a_struck_result_claims_no_streak():
    ada = signed_in("ada")
    finish("ada", day=days.today() - days.DAY, keeps_streak=True)
    game = ada.play(ada.post("daily/spider-1/").body, *[DEAL] * 5, RESIGN)
    assert game["keeps_streak"]
    strike(Game.objects.get(pk=game["id"]))
    told = ada.get(f"games/{game['id']}/highlights/").body
    assert (ada.look(game)["keeps_streak"], told["highlights"]) == (False, [])
