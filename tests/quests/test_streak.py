import pytest

from tests.support.api import DEAL, RESIGN
from tests.support.quests import SPIDER, begin, do, line, make_days

from .support import TODAY

LOS_ANGELES, AUCKLAND = "America/Los_Angeles", "Pacific/Auckland"


def streak(player, game):
    return player.get(f"games/{game['id']}/highlights/").body["daily_streak"]


@pytest.mark.parametrize(
    ("zone", "begun", "ended", "is_kept"),
    [
        (LOS_ANGELES, "15 06:50", "15 06:55", True),
        (LOS_ANGELES, "15 06:55", "15 07:30", True),
        (LOS_ANGELES, "15 06:55", "15 08:01", False),
        (LOS_ANGELES, "15 07:01", "15 07:05", False),
        (LOS_ANGELES, "14 06:50", "14 06:55", False),
        (LOS_ANGELES, "14 06:55", "14 07:01", True),
        (AUCKLAND, "13 11:05", "13 11:10", True),
        (AUCKLAND, "14 11:01", "14 11:05", False),
        (None, "14 23:50", "14 23:55", True),
        (None, "15 00:01", "15 00:05", False),
    ],
)
def test_a_quest_keeps_the_streak_only_on_the_players_own_day(
    clock, player, zone, begun, ended, is_kept
):
    clock.move_to(f"2030-03-{begun}+00:00")
    game = begin(player, TODAY, SPIDER, **({"zone": zone} if zone else {}))
    clock.move_to(f"2030-03-{ended}+00:00")
    game = player.play(game, *line(SPIDER))
    assert game["quest"]["reached"]
    assert (game["keeps_streak"], streak(player, game)) == (is_kept, int(is_kept))


def test_quests_and_daily_deals_make_one_streak_that_lasts_through_the_players_next_day(
    clock, player
):
    make_days("2030-03-16")
    game = do(player, TODAY, SPIDER, zone=LOS_ANGELES)
    clock.move_to("2030-03-15 20:00+00:00")
    player.play(player.post("daily/spider-4/").body, *[DEAL] * 5, RESIGN)
    # The evening of the 16th in Los Angeles.
    clock.move_to("2030-03-17 04:00+00:00")
    assert streak(player, game) == 2
    assert streak(player, do(player, "2030-03-16", SPIDER)) == 3
    clock.move_to("2030-03-18 06:59+00:00")
    assert streak(player, game) == 3
    clock.move_to("2030-03-18 07:01+00:00")
    assert streak(player, game) == 0


def test_a_try_that_is_given_up_keeps_nothing(clock, player):
    assert not player.play(begin(player, TODAY, SPIDER), *[DEAL] * 5, RESIGN)["keeps_streak"]
