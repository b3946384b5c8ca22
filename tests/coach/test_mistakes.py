"""Mistakes that are dealt back. The game's one mistake is an early deal."""

import json
from datetime import timedelta

import pytest
import time_machine
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from coach.learning import mistakes
from coach.models import Analysis, BoardQuestion
from games.models import Deal, Game
from tests.accounts.people import make_account, sign_in
from tests.support.api import DEAL, RESIGN

from .asking import answer, lose_by_a_blunder, work


@pytest.fixture
def clock():
    with time_machine.travel(timezone.now()) as traveller:
        yield traveller


@pytest.fixture
def mistake(player, clock):
    """It has just fallen due."""
    game = lose_by_a_blunder(player)
    (found,) = answer(player, game)["mistakes"]
    assert "Time until the next position" in page(player).text
    clock.shift(mistakes.WAITS[0])
    return found | {"route": f"games/{game['id']}/mistakes/{found['seq']}/"}


def page(player):
    return player.client.get("/learn/mistakes/")


def is_dealt(player):
    return "start" in page(player).context


def send(player, mistake, *actions):
    return player.post(mistake["route"], {"actions": actions})


def result(player, mistake, *actions):
    return send(player, mistake, *actions).body["outcome"]["result"]


def rewrite(**changes):
    analysis = Analysis.objects.get()
    analysis.mistakes[0] |= changes
    analysis.save()


def test_with_no_analysis_or_no_solver_the_page_says_what_it_needs(player, settings):
    assert "Have a finished game of Spider analysed" in page(player).text
    settings.SOLVER = False
    assert "solver turned off" in page(player).text


def test_it_comes_back_at_longer_waits_until_it_is_put_right_at_the_first_try(
    player, mistake, clock
):
    assert page(player).context["start"]["route"] == mistake["route"]
    for miss, days in ((DEAL, 3), (RESIGN, 7), (DEAL, 7)):
        assert result(player, mistake, miss) != "solved"
        assert result(player, mistake, *mistake["better"]) == "solved"
        clock.shift(timedelta(days=days, hours=-1))
        assert not is_dealt(player)
        clock.shift(timedelta(hours=1))
        assert is_dealt(player)
    assert result(player, mistake, *mistake["better"]) == "solved"
    clock.shift(timedelta(days=30))
    assert "Put right so far: 1." in page(player).text


def test_the_expert_passes_another_line_that_is_as_good(player, mistake):
    rewrite(better=[DEAL], played=[])
    assert send(player, mistake, *mistake["better"]).status == 202
    assert send(player, mistake, *mistake["better"]).status == 202
    work()
    assert result(player, mistake, *mistake["better"]) == "solved"
    assert not is_dealt(player)


def test_the_expert_fails_a_worse_line_and_says_why(player, mistake):
    rewrite(played=[])
    assert send(player, mistake, DEAL).status == 202
    work()
    outcome = send(player, mistake, DEAL).body["outcome"]
    assert (outcome["result"], outcome["reason"]) == ("missed", mistake["reason"])


def test_a_slight_loss_is_not_dealt_back(player, mistake):
    rewrite(slight=True)
    assert (is_dealt(player), send(player, mistake).status) == (False, 404)


def test_no_hidden_card_is_shown(player, mistake):
    before = send(player, mistake).body["piles"]
    after = send(player, mistake, DEAL).body["piles"]
    assert set(before["stock"]) == {None}
    assert all(after[name] == [*before[name], "?"] for name in before if name.startswith("t"))


@pytest.mark.parametrize("why", ["sealed", "not_practice"])
def test_it_waits_while_its_cards_are_in_play(player, mistake, why):
    if why == "sealed":
        Deal.objects.update(sealed_until=timezone.now() + timedelta(hours=1))
    else:
        counting = player.deal("spider-2")["id"]
        Game.objects.filter(pk=counting).update(deal=Analysis.objects.get().game.deal)
    assert not is_dealt(player)
    assert send(player, mistake, *mistake["better"]).body["code"] == why
    assert not BoardQuestion.objects.exists()


def test_a_game_whose_cards_are_in_play_is_checked_once_for_all_its_mistakes(mistake):
    Deal.objects.update(sealed_until=timezone.now() + timedelta(hours=1))
    analysis = Analysis.objects.select_related("game__player").get()

    def queries():
        with CaptureQueriesContext(connection) as made:
            assert mistakes.agenda(analysis.game.player).next is None
        return len(made)

    few = queries()
    Analysis.objects.update(mistakes=analysis.mistakes * 5)
    assert queries() == few


def test_only_the_latest_analyses_are_read(player, mistake, monkeypatch):
    latest = lose_by_a_blunder(player)
    answer(player, latest)
    assert is_dealt(player)
    monkeypatch.setattr(mistakes, "LATEST_ANALYSES", 1)
    assert not is_dealt(player)


def test_it_is_its_players_alone_and_follows_them_into_an_account(player, stranger, mistake):
    stranger.deal()
    assert (is_dealt(stranger), send(stranger, mistake).status) == (False, 404)
    result(player, mistake, DEAL)
    make_account("ada")
    sign_in(player.client, "ada")
    exported = json.loads(player.client.get("/accounts/data.json").getvalue())
    assert [(each["seq"], each["misses"]) for each in exported["revisions"]] == [
        (mistake["seq"], 1)
    ]
