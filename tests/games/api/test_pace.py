import pytest
import time_machine

from games import engine
from games.models import Game
from games.services import pace
from leaderboards.models import Entry, Record
from tests.games.engine.wins import winning_game
from tests.leaderboards.support import signed_in
from tests.support.api import DEAL, RESIGN, UNDO


@pytest.fixture(autouse=True)
def time(settings, monkeypatch):
    settings.CHECK_PACE = True
    monkeypatch.setattr(engine, "shuffled", lambda variant: winning_game(variant.slug)[0])
    with time_machine.travel("2030-03-09 12:00+00:00", tick=False) as traveller:
        yield traveller


@pytest.fixture
def ada(db):
    return signed_in("Ada")


def win(player, time, seconds, slug="spider-1"):
    game = player.deal(slug)
    time.shift(seconds)
    return player.play(game, *winning_game(slug)[1])


@pytest.mark.parametrize("slug", ["spider-1", "spider-4", "pyramid", "scorpion"])
def test_a_line_posted_by_a_script_is_kept_and_does_not_rank(
    ada, time, slug, django_capture_on_commit_callbacks
):
    with django_capture_on_commit_callbacks(execute=True):
        won = win(ada, time, 0.1, slug)
    assert (won["status"], won["ranked"], won["unranked_because"]) == ("won", False, "too_fast")
    assert (Entry.objects.count(), Record.objects.count()) == (0, 0)


@pytest.mark.parametrize("slug", ["spider-1", "pyramid", "tripeaks"])
def test_a_whole_game_at_eight_moves_a_second_is_not_a_persons(ada, time, slug):
    moves = sum(isinstance(play, engine.Move) for play in winning_game(slug)[1])
    assert win(ada, time, moves / 8, slug)["unranked_because"] == "too_fast"


def test_a_queue_that_arrives_at_once_ranks_with_the_time_since_the_deal(
    ada, time, django_capture_on_commit_callbacks
):
    with django_capture_on_commit_callbacks(execute=True):
        won = win(ada, time, seconds=90)
    assert (won["ranked"], won["unranked_because"], won["seconds"]) == (True, None, 90)
    assert set(Entry.objects.values_list("milliseconds", flat=True)) == {90_000}


@pytest.mark.parametrize(("on_the_clock", "shown"), [(6, 606), (30, 30)])
def test_a_time_stands_only_if_a_person_could_have_played_in_it(ada, time, on_the_clock, shown):
    first, *rest = winning_game("spider-1")[1]
    game = ada.deal()
    time.shift(600)
    game = ada.play(game, first)
    time.shift(on_the_clock)
    won = ada.play(game, *rest)
    assert (won["ranked"], won["seconds"]) == (True, shown)


def test_cards_going_home_and_a_held_undo_key_are_not_a_hands_moves(ada, time):
    plays = winning_game("klondike-1")[1]
    by_hand = sum(getattr(play, "target", "f")[0] != "f" for play in plays)
    game = ada.play(ada.deal("klondike-1"), *[plays[0], UNDO] * 40)
    time.shift(by_hand / pace.MOST_MOVES_A_SECOND)
    assert ada.play(game, *plays)["ranked"]


def test_a_hasty_loss_is_on_no_board_but_is_still_a_loss(ada, django_capture_on_commit_callbacks):
    with django_capture_on_commit_callbacks(execute=True):
        lost = ada.play(ada.deal(), *winning_game("spider-1")[1][:-1], RESIGN)
    assert (lost["unranked_because"], Entry.objects.count()) == ("too_fast", 0)
    assert set(Record.objects.values_list("played", "won")) == {(1, 0)}


def test_a_short_game_is_never_too_fast(ada):
    assert ada.play(ada.deal(), *[DEAL] * 5, RESIGN)["ranked"]


def test_the_check_can_be_lifted(ada, time, settings):
    settings.CHECK_PACE = False
    assert win(ada, time, 0.1)["ranked"]
    assert Game.objects.results().count() == 1
