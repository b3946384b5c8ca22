"""A bot is paired only with bots, and rated only against them."""

import pytest

from accounts import tokens
from duels.models import Rating
from duels.services import recorded
from tests.support.api import DEAL, RESIGN
from tests.support.duels import friends, game_of, look, up_to_run


@pytest.fixture
def bot(member):
    def make(name):
        player = member(name)
        tokens.note_play(player.user)
        return player

    return make


def test_the_queue_keeps_them_apart(ada, bot):
    def search(player):
        return player.post("duels/", {"mode": "online"}).body

    assert [search(each)["status"] for each in (ada, bot("hal"))] == ["waiting", "waiting"]
    paired = search(bot("eve"))
    assert (paired["opponent"]["name"], paired["rated"]) == ("hal", True)


def test_a_bots_recording_is_offered_only_to_bots(ada, bot, time):
    hal = bot("hal")
    made = hal.post("duels/", {"mode": "online", "recorded": True}).body
    time.move_to(made["starts_at"])
    hal.play(game_of(hal, made), DEAL, RESIGN)
    offered = [recorded.open_to(each).count() for each in (None, ada.user, bot("eve").user)]
    assert offered == [0, 0, 1]


def test_friends_may_play_one_but_not_for_a_rating(ada, bot):
    duel = friends(ada, bot("hal"), rated=True)
    assert (duel["rated"], duel["unrated_because"]) == (False, "bot")


def test_a_duel_that_a_bot_takes_over_is_not_rated(ada, bob, duel, time):
    tokens.note_play(ada.user)
    time.shift(200)
    ada.play(game_of(ada, duel), *up_to_run(1))
    bob.play(game_of(bob, duel), DEAL, RESIGN)
    assert (look(bob, duel)["result"], look(bob, duel)["unrated_because"]) == ("lost", "bot")
    assert not Rating.objects.exists()
