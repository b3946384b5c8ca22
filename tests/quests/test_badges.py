import json
from datetime import date
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders

from accounts.export import export
from accounts.models import User
from accounts.removal import delete_player
from games import engine
from games.engine import notation
from games.models import Game
from games.services.upkeep import strike
from quests import badges
from quests.badges import Badge
from quests.models import Quest
from tests.accounts.people import choose, sign_in
from tests.support.api import DEAL, RESIGN
from tests.support.quests import PYRAMID, SPIDER, begin, do, make_days

from .support import TODAY, day_of, member, told


def has_shelf(viewer, path="/profile/"):
    return 'id="badges"' in viewer.client.get(path).text


@pytest.mark.parametrize(
    ("month", "needed"), [(2, [28, 56, 98, 140]), (3, [31, 62, 109, 155]), (4, [30, 60, 105, 150])]
)
def test_the_grades_are_a_fifth_two_fifths_seven_tenths_and_all(month, needed):
    grades = [None, "bronze", "silver", "gold", "perfect"]
    for index, count in enumerate(needed):
        assert Badge(date(2030, month, 1), count - 1).grade == grades[index]
        assert Badge(date(2030, month, 1), count).grade == grades[index + 1]


def test_each_month_has_art_of_its_own():
    paths = [finders.find(Badge(date(2030, month, 1), 0).art) for month in range(1, 13)]
    assert len({Path(path).read_text() for path in paths}) == 12


def test_last_months_badge_is_earned_by_catching_up_and_follows_from_the_logs(clock, player):
    days = [date(2030, 2, day) for day in range(1, 7)]
    make_days(*days)
    player.play(begin(player, days[-1], 5), DEAL, RESIGN)
    *_, before, earning = [do(player, day, number) for day in days for number in range(1, 6)][:28]
    assert told(player, before) == {"earned": "1 more quest for bronze."}
    assert told(player, earning) == {"earned": "You earned the bronze badge for February 2030."}
    assert told(player, do(player, days[0], SPIDER)) == {}
    assert day_of(player, days[0])["month"] == {"done": 30, "of": 140, "badge": "bronze"}
    assert day_of(player)["month"] == {"done": 0, "of": 155, "badge": None}

    rebuilt = set()
    for game in Game.objects.all():
        log = map(notation.read_action, game.log.order_by("seq").values_list("action", flat=True))
        *_, position = engine.replay(game.rules, game.deal.cards, log)
        if game.deal.quest.goal.is_reached(position):
            rebuilt.add(game.deal.quest)
    assert badges.badges_of(User.objects.get()) == [Badge(days[0], len(rebuilt))]


def test_a_struck_game_counts_for_nothing(clock, player):
    do(player, TODAY, SPIDER)
    strike(Game.objects.all(), struck=True)
    assert (day_of(player)["month"]["done"], day_of(player)["quests"][0]["done"]) == (0, False)


def test_a_guests_quests_come_with_them_and_one_that_both_did_counts_once(clock, player):
    do(member("Ada"), TODAY, SPIDER)
    do(player, TODAY, SPIDER)
    do(player, TODAY, PYRAMID, zone="Pacific/Auckland")
    sign_in(player.client, "Ada")
    assert day_of(player)["month"]["done"] == 2
    assert User.objects.get().time_zone == "Pacific/Auckland"


def test_one_setting_hides_all_that_is_collected_and_loses_none_of_it(clock, stranger):
    ada = member("Ada")
    game = do(ada, TODAY, SPIDER)

    def shown():
        on_today = "month-badge" in ada.client.get("/today/").text
        return {
            has_shelf(ada),
            has_shelf(stranger, "/players/Ada/"),
            on_today,
            "earned" in told(ada, game),
        }

    choose(ada, collect=False)
    assert shown() == {False}
    choose(ada, collect=True)
    assert shown() == {True}
    choose(stranger, collect=False)
    assert not has_shelf(stranger, "/players/Ada/")


def test_a_hidden_profile_hides_its_shelf(clock, stranger):
    ada = member("Ada")
    do(ada, TODAY, SPIDER)
    User.objects.update(profile_hidden=True)
    assert (has_shelf(ada), has_shelf(stranger, "/players/Ada/")) == (True, False)


def test_the_export_has_the_tries_and_badges_and_deletion_leaves_only_the_quests(clock):
    ada = member("Ada")
    do(ada, TODAY, SPIDER, zone="Pacific/Auckland")
    data = json.loads("".join(export(player=User.objects.get())))
    assert data["badges"] == [{"month": "2030-03", "done": 1, "of": 155, "badge": None}]
    assert data["account"]["time_zone"] == "Pacific/Auckland"
    (game,) = data["games"]
    assert (game["quest"]["day"], game["quest"]["reached"], game["deck"]) == (
        str(TODAY),
        True,
        None,
    )

    delete_player(player=ada.user)
    assert (Game.objects.count(), Quest.objects.count()) == (0, 5)
