"""What the first release stored still opens, whole.

Release 0bd1ace wrote `version-1/`, which is never to be written again: a data folder, a backup of
it, and what its API told each player. Solo games, a daily deal and duels were under way.
"""

import pytest

from accounts.models import User
from duels.services import ratings
from games.models import Game
from games.services import daily, streaks
from leaderboards.services.rebuild import rebuild
from tests.support.api import DEAL, UNDO
from tests.support.duels import WIN

from .support import Stored

pytestmark = pytest.mark.plain

STORED = Stored("version-1")


def test_everything_reads_as_it_did_and_every_game_goes_on(players):
    STORED.check_replies(players)
    daily.close_overdue()
    rebuild()
    ratings.rebuild()
    STORED.check_replies(players)
    assert streaks.streak(User.objects.get(username="Ada")) == 2
    assert not Game.objects.results().filter(player__username="Bob").exists()

    ada, bob, guest = players.values()
    assert ada.play(STORED.under_way("Ada", "solo", "klondike-3"), UNDO)["piles"]["waste"] == []
    assert guest.play(STORED.under_way("guest", "solo", "pyramid"), DEAL)["seq"] == 2
    of_the_day = bob.play(STORED.under_way("Bob", "daily", "spider-1"), *WIN[20:])
    assert (of_the_day["status"], of_the_day["ranked"]) == ("won", True)

    race = ada.play(STORED.under_way("Ada", "race", "spider-1"), *WIN[17:])
    duel = Game.objects.get(pk=race["id"]).address.removeprefix("/")
    assert [player.get(duel).body["result"] for player in (ada, bob)] == ["won", "lost"]
