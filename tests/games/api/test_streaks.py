import pytest
import time_machine

from accounts.models import User
from games.models import Game
from games.services import streaks
from tests.games.engine.boards import board
from tests.support.api import DEAL, RESIGN, move

WHOLE_STOCK = [DEAL] * 5


@pytest.fixture(autouse=True)
def time():
    with time_machine.travel("2030-03-09 12:00+00:00", tick=False) as traveller:
        yield traveller


def streak_after(player, route, *actions):
    player.play(player.post(f"daily/{route}/").body, *actions)
    return streaks.streak(User.objects.get())


def test_a_streak_counts_days_running_and_waits_for_today(player, time):
    def finish(slug="spider-4"):
        return streak_after(player, slug, *WHOLE_STOCK, RESIGN)

    assert [finish(), finish("spider-2")] == [1, 1]
    time.shift(86_400)
    assert [streaks.streak(User.objects.get()), finish()] == [1, 2]
    time.shift(2 * 86_400)
    assert [streaks.streak(User.objects.get()), finish()] == [0, 1]


def test_giving_up_before_the_end_of_the_stock_keeps_nothing(player):
    assert streak_after(player, "spider-4", *WHOLE_STOCK[1:], RESIGN) == 0


def test_a_stock_that_was_turned_over_has_been_played_to_its_end(player):
    assert streak_after(player, "klondike-3", *[DEAL] * 9, RESIGN) == 1


@pytest.mark.parametrize(("stuck", "streak"), [(False, 0), (True, 1)])
def test_a_game_with_no_stock_is_played_to_the_end_of_its_moves(player, stuck, streak):
    game = Game.objects.get(pk=player.post("daily/simple-simon/").body["id"])
    game.position = board("simple-simon", rest="KH", t0="KD 8S", t1="9S", t2="KC 7S")
    game.save()
    plays = [move("t0", "t1"), *[move("t2", "t1")] * stuck]
    assert streak_after(player, "simple-simon", *plays, RESIGN) == streak


def test_only_yesterdays_deal_mends_a_streak(player):
    assert streak_after(player, "spider-4", *WHOLE_STOCK, RESIGN) == 1
    assert streak_after(player, "spider-4/2030-03-08", DEAL, RESIGN) == 1
    assert streak_after(player, "spider-4/2030-03-08", *WHOLE_STOCK, RESIGN) == 2
    assert streak_after(player, "spider-4/2030-03-07", *WHOLE_STOCK, RESIGN) == 2


def test_a_struck_result_leaves_the_streak(player):
    streak_after(player, "spider-4", *WHOLE_STOCK, RESIGN)
    Game.objects.update(struck=True)
    assert streaks.streak(User.objects.get()) == 0
