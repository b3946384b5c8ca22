import pytest
import time_machine

from accounts.models import User
from games.models import Deal, Game
from games.services import upkeep
from games.tasks import clear_untouched_games
from tests.support.api import DEAL, RESIGN


def owner(game):
    return Game.objects.get(pk=game["id"]).player


def todays(player, *actions):
    return player.play(player.post("daily/spider-1/").body, *actions)


def test_an_account_inherits_games_finished_and_under_way(player):
    games = [todays(player, DEAL, RESIGN), player.play(player.deal(), DEAL)]
    account = User.objects.create_user("ada")
    upkeep.inherit_games(guest=owner(games[0]), player=account)
    assert [owner(game) for game in games] == [account, account]
    assert account.games.results().count() == 1


@pytest.mark.parametrize("accounts_try", [[DEAL], [DEAL, RESIGN]])
def test_signing_in_gives_no_second_try_at_a_daily_deal(player, stranger, accounts_try):
    first, second = todays(player, *accounts_try), todays(stranger, DEAL, DEAL, RESIGN)
    upkeep.inherit_games(guest=owner(second), player=owner(first))
    assert player.look(first)["ranked"]
    assert (player.look(second)["ranked"], player.look(second)["kind"]) == (False, "practice")
    assert todays(player)["id"] == first["id"]


def test_a_guests_try_stands_if_the_account_only_looked(player, stranger):
    looked, played = todays(player), todays(stranger, DEAL, RESIGN)
    upkeep.inherit_games(guest=owner(played), player=owner(looked))
    assert todays(player) == played


def test_untouched_games_are_cleared_after_a_day(player):
    with time_machine.travel("2030-03-09 12:00+00:00") as time:
        kept = [player.play(player.deal("spider-2"), DEAL)["id"]]
        player.play(player.deal(), RESIGN)
        todays(player)
        player.deal()
        time.shift(86_401)
        kept.append(player.deal()["id"])
        clear_untouched_games()
    assert sorted(str(game.pk) for game in Game.objects.all()) == sorted(kept)
    assert Deal.objects.filter(day=None).count() == 2
    assert Deal.objects.exclude(day=None).count() == 1
