from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from accounts.models import User
from coach.worker.puzzles import stocking
from puzzles import choosing
from puzzles.models import Attempt, Puzzle
from tests.support.api import RESIGN
from tests.support.puzzles import ANSWER, ASIDE, make_puzzle, open_puzzle, play


def test_puzzles_follow_the_rating_and_never_repeat(player, settings):
    settings.SOLVER = True
    numbers = {make_puzzle(rating=rating).pk: rating for rating in (700, 1100, 1350, 2400)}
    met = []
    for line in (ANSWER, [RESIGN], [RESIGN], ANSWER):
        attempt = play(player, open_puzzle(player), *line)
        met.append(numbers[attempt["number"]])
    assert met == [1100, 1350, 700, 2400]
    assert player.post("puzzles/next/").body["code"] == "being_made"


@pytest.mark.parametrize("route", ["next", "daily"])
def test_with_the_solver_off_it_says_so_and_keeps_no_guest(player, settings, route):
    settings.SOLVER = False
    reply = player.post(f"puzzles/{route}/")
    assert (reply.status, reply.body["code"]) == (404, "solver_off")
    assert not User.objects.exists()


def test_everyone_has_one_puzzle_of_the_day_and_tomorrow_another(player, stranger):
    short, fitting = make_puzzle(), make_puzzle(length=choosing.DAILY_LENGTH)
    today = play(player, open_puzzle(player, "daily"), *ANSWER)
    assert (today["number"], today["is_daily"]) == (fitting.pk, True)
    assert open_puzzle(player, "daily") == today
    assert open_puzzle(stranger, "daily")["number"] == fitting.pk
    with time_machine.travel(timezone.now() + timedelta(days=1)):
        assert open_puzzle(player, "daily")["number"] == short.pk


@pytest.mark.parametrize("number", [0, 99, 10**30])
def test_a_number_that_no_puzzle_has(player, puzzle, number):
    assert player.post(f"puzzles/{number}/attempt/").status == 404
    assert player.client.get(f"/puzzles/{number}/").status_code == 404


def test_a_guest_who_only_looked_is_forgotten(puzzle, player, stranger):
    open_puzzle(player)
    moved = play(stranger, open_puzzle(stranger), ASIDE)
    with time_machine.travel(timezone.now() + choosing.UNTOUCHED_LIFE):
        choosing.clear_untouched()
    assert [str(each.pk) for each in Attempt.objects.all()] == [moved["id"]]


def test_an_empty_stock_takes_turns_with_the_pool_and_can_be_played(player):
    for _ in range(40):
        assert stocking.do_next(lambda: False, only_if_scarce=True)
        if Puzzle.objects.exists():
            break
    attempt, made = open_puzzle(player), Puzzle.objects.get()
    answer = Attempt(moves=made.answer).actions
    assert play(player, attempt, *answer)["outcome"]["result"] == "solved"


def test_a_fair_stock_waits_for_the_pool_and_a_full_one_needs_no_work(db):
    for _ in range(stocking.SCARCE):
        make_puzzle()
    assert not stocking.do_next(lambda: False, only_if_scarce=True)
    assert stocking.do_next(lambda: True)
    for length in list(range(3, 16)) * stocking.ENOUGH:
        make_puzzle(length=length)
    assert not stocking.do_next(lambda: False)
