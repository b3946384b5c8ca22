from datetime import date

import pytest

from games.models import Deal
from games.services import upkeep
from quests import making
from quests.models import Quest
from tests.support.quests import SPIDER, do, make_days, short_day

from .support import TODAY, day_of


@pytest.fixture
def composed(monkeypatch):
    """The days that were composed. Their quests are the short ones."""
    days = []
    monkeypatch.setattr(making, "_compose", lambda day: days.append(day) or short_day())
    return days


def test_a_past_day_is_made_when_first_wanted_and_is_the_same_for_everybody(
    clock, player, stranger
):
    quests = day_of(player, "2030-02-01")["quests"]
    games = [quest["variant"].partition("-")[0] for quest in quests]
    assert games == ["spider", "klondike", "freecell", "pyramid", "tripeaks"]
    assert day_of(stranger, "2030-02-01")["quests"] == quests

    game = player.post("quests/2030-02-01/5/").body
    while game["status"] == "playing":
        game = player.play(game, player.post(f"games/{game['id']}/hint/").body["hints"][0])
    assert game["quest"]["reached"]


@pytest.mark.parametrize(
    ("now", "day", "status"),
    [
        ("2030-03-14 09:59", "2030-03-15", 404),
        ("2030-03-14 10:00", "2030-03-15", 200),
        ("2030-03-14 23:59", "2030-03-16", 404),
        ("2030-03-14 12:00", "2030-01-31", 404),
        ("2030-04-01 11:59", "2030-02-01", 200),
        ("2030-04-01 12:00", "2030-02-28", 404),
        ("2030-03-14 12:00", "9999-12-31", 404),
        ("2030-03-14 12:00", "0001-01-01", 404),
    ],
)
def test_a_day_is_open_from_its_start_anywhere_until_the_next_month_has_ended_everywhere(
    clock, player, composed, now, day, status
):
    clock.move_to(f"{now}+00:00")
    assert player.get(f"quests/{day}/").status == status
    assert player.post(f"quests/{day}/1/").status == status
    assert len(composed) == (status == 200)


def test_the_job_makes_each_day_that_is_today_somewhere_once(clock, composed):
    clock.move_to("2030-03-14 11:00+00:00")
    making.make_todays()
    making.make_todays()
    assert composed == [date(2030, 3, 13), date(2030, 3, 15)]


def test_a_player_does_not_wait_for_the_job_to_finish_another_day(clock, player, monkeypatch):
    def compose(day):
        if day == date(2030, 3, 15):
            assert player.get("quests/2030-03-01/").status == 200
        return short_day()

    monkeypatch.setattr(making, "_compose", compose)
    making.make_todays()
    assert Quest.objects.count() == 15


def test_of_two_servers_that_make_a_day_one_wins(clock):
    make_days(TODAY)
    assert (Quest.objects.count(), Deal.objects.count()) == (5, 5)


def test_only_two_requests_wait_for_days_to_be_made(clock, player, composed):
    with making._waiting, making._waiting:
        reply = player.get("quests/2030-03-01/")
        assert (reply.status, reply.body["code"]) == (503, "being_made")
        assert reply.headers["Retry-After"] == "3"
        assert player.get(f"quests/{TODAY}/").status == 200


def test_quests_that_nobody_played_are_kept_only_while_they_are_open(clock, player):
    do(player, TODAY, SPIDER)
    clock.move_to("2030-05-01 11:00+00:00")
    upkeep.clear_untouched()
    assert Quest.objects.count() == 5
    clock.move_to("2030-05-01 13:00+00:00")
    upkeep.clear_untouched()
    assert [quest.number for quest in Quest.objects.all()] == [SPIDER]
