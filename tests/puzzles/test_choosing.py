from datetime import timedelta
from itertools import count
from random import Random

import pytest
import time_machine
from django.utils import timezone

from accounts.models import User
from coach.worker.puzzles import stocking
from puzzles import choosing, stock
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


def test_an_empty_stock_is_short_and_what_is_made_can_be_played(player):
    for _ in range(40):
        assert stock.is_short()
        stocking.climb(lambda: False)
        if Puzzle.objects.exists():
            break
    attempt, made = open_puzzle(player), Puzzle.objects.get()
    answer = Attempt(moves=made.answer).actions
    assert play(player, attempt, *answer)["outcome"]["result"] == "solved"


def test_the_stock_grows_as_it_is_used_until_every_length_has_enough(db):
    first = [make_puzzle() for _ in range(stock.FIRST)]
    assert not stock.is_short()
    Puzzle.objects.filter(pk=first[0].pk).update(tried=1)
    for _ in range(2):
        assert stock.is_short()
        make_puzzle()
    assert not stock.is_short()

    for _ in range(100):
        make_puzzle(tried=1)
    for length in list(range(2, 16)) * stock.ENOUGH:
        make_puzzle(length=length)
    assert not stock.is_short()


def choose(player, **choice):
    return player.post("puzzles/next/", choice).body


def test_a_level_and_a_goal_can_be_chosen_and_an_open_puzzle_waits(player):
    other, wanted = make_puzzle(), make_puzzle(variant="spider-4", goal="run", rating=2000)
    assert choose(player)["number"] == other.pk
    for choice in ({"goal": "run"}, {"variant": "spider-4"}):
        assert choose(player, **choice)["number"] == wanted.pk
    assert choose(player)["number"] == other.pk
    assert player.post("puzzles/next/", {"variant": "pyramid"}).status == 400


def test_a_kind_is_stocked_only_while_somebody_wants_it(player, settings):
    settings.SOLVER = True
    for _ in range(stock.FIRST):
        make_puzzle()
    assert choose(player, goal="space")["goal"] == "space"
    assert not stock.is_short()
    assert choose(player, goal="run")["code"] == "being_made"
    assert stock.is_short()
    with time_machine.travel(timezone.now() + timedelta(seconds=stock.DEMAND_SECONDS + 1)):
        assert not stock.is_short()
    choose(player, goal="run")
    for _ in range(stock.AHEAD):
        make_puzzle(goal="run")
    assert not stock.is_short()


@pytest.mark.long
@pytest.mark.parametrize("kind", stock.Choice(goal="run").kinds(), ids="-".join)
def test_a_run_at_every_level_is_made_on_demand(player, settings, monkeypatch, kind):
    settings.SOLVER = True
    seeds = count()
    monkeypatch.setattr(stocking, "Random", lambda: Random(next(seeds)))
    for _ in range(200):
        if "id" in (attempt := choose(player, **kind._asdict())):
            break
        stocking.climb(lambda: False)
    assert (attempt["variant"], attempt["goal"]) == kind
    answer = Attempt(moves=Puzzle.objects.get().answer).actions
    assert play(player, attempt, *answer)["outcome"]["result"] == "solved"
