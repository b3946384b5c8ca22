"""Which duels are rated, and what that does."""

import pytest

from duels import tasks
from duels.models import Rating
from games.models import Game
from leaderboards.services import duellists
from tests.support.api import DEAL, RESIGN
from tests.support.duels import WIN, friends, game_of, look, up_to_run

#: Five deals, and then nine or ten moves.
NINE_MOVES, TEN_MOVES = WIN[:14], WIN[:15]


def resigned(time, winner, loser, *, plays=([DEAL], TEN_MOVES), after=60):
    duel = friends(winner, loser, rated=True)
    time.move_to(duel["starts_at"])
    time.shift(after)
    for player, own in zip((winner, loser), plays, strict=True):
        if own:
            player.play(game_of(player, duel), *own)
    loser.play(game_of(loser, duel), RESIGN)
    return look(winner, duel)


def summary(player, duel):
    return player.client.get(f"/duels/{duel['code']}/summary/").text


def test_a_rated_result_moves_both_ratings_once(ada, bob, duel, time):
    ada.play(game_of(ada, duel), *up_to_run(1))
    bob.play(game_of(bob, duel), DEAL)
    time.move_to(duel["ends_at"])
    tasks.end_overdue_duels()
    tasks.end_overdue_duels()
    assert [str(rating) for rating in Rating.objects.order_by("-rating")] == ["1662?", "1338?"]
    assert look(bob, duel)["you"]["rating_change"] == -162
    assert [point.value for point in duellists.profile(bob.user)["chart"].points] == [1500, 1338]


def test_a_duel_in_which_a_player_never_moved_is_unrated(ada, bob, duel, time):
    time.shift(200)
    ada.play(game_of(ada, duel), *WIN)
    assert (look(ada, duel)["result"], look(ada, duel)["rated"]) == ("won", False)
    assert "too little of it was played" in summary(ada, duel)
    assert not Rating.objects.exists()


@pytest.mark.parametrize(
    ("winners", "losers", "after", "is_rated"),
    [
        ([DEAL], [DEAL], 1, False),
        ([DEAL], [DEAL], 400, False),
        (TEN_MOVES, NINE_MOVES, 119, False),
        (TEN_MOVES, [DEAL], 120, True),
        ([DEAL], TEN_MOVES, 20, True),
        ([], TEN_MOVES, 20, False),
    ],
)
def test_a_resignation_is_rated_after_real_play(
    ada, bob, time, rigged, winners, losers, after, is_rated
):
    duel = resigned(time, ada, bob, plays=(winners, losers), after=after)
    assert (duel["rated"], duel["unrated_because"]) == (is_rated, None if is_rated else "unplayed")
    assert Rating.objects.exists() == is_rated


def test_a_win_faster_than_a_hand_loses_and_is_unrated(ada, bob, duel, time, settings):
    settings.CHECK_PACE = True
    time.shift(5)
    bob.play(game_of(bob, duel), *TEN_MOVES)
    ada.play(game_of(ada, duel), *WIN)
    his = look(bob, duel)
    assert (his["result"], his["reason"], his["unrated_because"]) == ("won", "too_fast", "too_fast")
    assert not Rating.objects.exists()
    assert "ada finished faster than a person can play" in summary(bob, duel)


def test_a_pair_has_three_rated_duels_a_day_and_is_told_before_the_fourth(
    ada, bob, member, time, rigged
):
    assert all(resigned(time, *pair)["rated"] for pair in [(ada, bob), (bob, ada), (ada, bob)])
    fourth = friends(ada, bob, rated=True)
    assert (fourth["rated"], fourth["unrated_because"]) == (False, "pair_limit")
    path = f"duels/{fourth['code']}/"
    bob.post(f"{path}resign/")
    assert "three rated duels in a day" in summary(ada, fourth)
    assert resigned(time, ada, member("cyd"))["rated"]

    time.shift(86_400)
    ada.post(f"{path}rematch/")
    assert bob.post(f"{path}rematch/").body["rated"]


def test_an_unrated_duel_says_why(ada, bob, player):
    duels = {
        "both players must ask": lambda: friends(ada, bob),
        "a guest has no rating": lambda: friends(ada, player, rated=True),
        "computer are never rated": lambda: ada.post("duels/", {"mode": "computer"}).body,
    }
    for words, start in duels.items():
        duel = start()
        ada.post(f"duels/{duel['code']}/resign/")
        assert words in summary(ada, duel)


def test_ratings_settle_and_are_rebuilt_to_the_same_values(ada, bob, member, time, rigged):
    cyd = member("cyd")
    for number in range(18):
        pair = [ada, cyd if number % 6 == 0 else bob]
        resigned(time, pair[1 - number % 2], pair[number % 2])
        time.shift(8 * 3_600)
    cyd.user.delete()
    # As if they had been rated under older rules: a rebuild does not judge a duel again.
    Game.objects.update(moves=0, too_fast=True)

    kept = list(Rating.objects.order_by("pk").values())
    assert not Rating.objects.get(player=ada.user).is_provisional
    Rating.objects.filter(player=ada.user).delete()
    Rating.objects.update(rating=9_000)
    tasks.rebuild_ratings()
    assert list(Rating.objects.order_by("pk").values()) == kept
