import pytest
import time_machine

from tests.support.api import DEAL, RESIGN, UNDO


@pytest.fixture
def time():
    with time_machine.travel("2030-01-01 12:00+00:00", tick=False) as traveller:
        yield traveller


@pytest.fixture
def game(player, time):
    return player.play(player.deal(), DEAL)


@pytest.fixture
def after(player, game, time):
    """The clock, after so many seconds and then this word from the board."""

    def report(seconds, event):
        time.shift(seconds)
        return player.post(f"games/{game['id']}/clock/", {"event": event}).body["seconds"]

    return report


def test_the_clock_waits_for_the_first_action(player, time):
    game = player.deal()
    time.shift(20)
    player.post(f"games/{game['id']}/clock/", {"event": "beat"})
    time.shift(20)
    assert player.play(game, DEAL)["seconds"] == 0


def test_the_clock_runs_between_actions(player, game, time):
    time.shift(7.5)
    assert player.play(game, UNDO)["seconds"] == 7.5


def test_a_long_think_at_an_open_board_is_counted(after):
    assert [after(10, "beat") for _ in range(6)][-1] == 60


def test_the_clock_stands_while_the_board_is_closed(after):
    assert after(4, "close") == 4
    assert after(3, "open") == 4
    assert after(2, "close") == 6
    assert after(86_400, "open") == 6


def test_a_board_that_vanished_is_not_charged_for_its_absence(after):
    assert after(10, "beat") == 10
    assert after(3_600, "open") == 10


def test_saying_closed_and_playing_on_does_not_stop_the_clock(player, game, time, after):
    after(1, "close")
    time.shift(20)
    assert player.play(game, UNDO)["seconds"] == 21


def test_the_clock_stops_for_good_at_the_end(player, game, time, after):
    time.shift(5)
    player.play(game, RESIGN)
    assert after(10, "beat") == 5


def test_a_game_left_for_a_new_deal_is_not_charged_for_the_time_away(player, game, time, after):
    after(5, "close")
    time.shift(3_600)
    player.deal()
    assert player.look(game)["seconds"] == 5
