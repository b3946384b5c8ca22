"""How the solver's one process is shared out."""

import pytest
import time_machine
from django.core.cache import cache

from coach import backlog
from coach.models import Analysis, Question
from coach.worker import answering, loop, stocking
from core import chores
from duels.services import computer
from games import engine
from games.engine import VARIANTS
from games.expert import QUICK_EFFORT, analysing, playing
from games.models import Game, PooledDeal
from tests.support.analysis import blundered
from tests.support.api import DEAL, RESIGN, Player, codes
from tests.support.decks import seeded

from .asking import ask, look, lose_by_a_blunder, work


@pytest.fixture
def clock():
    with time_machine.travel("2030-01-01 12:00+00:00", tick=False) as traveller:
        yield traveller


def test_a_class_of_analyses_takes_turns_with_the_pool_and_the_table(player, monkeypatch):
    # One suit alone, whose deals are found in a moment.
    monkeypatch.setattr(backlog, "VARIANTS", {"spider-1": VARIANTS["spider-1"]})
    for pupil in [Player() for _ in range(30)]:
        assert ask(pupil, pupil.play(pupil.deal(), DEAL, RESIGN)).status == 202
    late = ask(player, player.deal(), "coach").body
    assert late["ahead"] == 0

    loop.do_round()
    assert (look(player, late)["state"], Analysis.objects.count()) == ("answered", 1)
    for _ in range(2):
        loop.do_round()
    assert (Analysis.objects.count(), PooledDeal.objects.count()) == (3, 3)
    work()
    assert Analysis.objects.count() == 30


def test_advice_is_given_in_the_middle_of_an_analysis(player, stranger, monkeypatch):
    ask(player, lose_by_a_blunder(player))
    game = stranger.deal("spider-4", deck=codes(seeded("spider-4", 0)))
    analyse, states = analysing.analyse, []

    def interrupted(*args, **terms):
        question = ask(stranger, game, "advice").body
        found = analyse(*args, **terms)
        states.append(look(stranger, question)["state"])
        return found

    monkeypatch.setattr(analysing, "analyse", interrupted)
    monkeypatch.setattr(answering, "_REPORT_SECONDS", 0)
    answering.do_next(Question.Kind.ANALYSIS)
    assert (states, Analysis.objects.count()) == (["answered"], 1)


def test_advice_does_not_cut_a_search_for_the_pool_short(player, monkeypatch):
    answering.load_expert()
    game, stops = player.deal("spider-4", deck=codes(seeded("spider-4", 0))), []

    def search(should_stop):
        for route in ("advice", "coach"):
            ask(player, game, route)
            stops.append(should_stop())
        return True

    monkeypatch.setattr(stocking, "do_next", search)
    monkeypatch.setattr(loop, "_POLL_SECONDS", 0)
    cache.delete("pool-is-full")
    loop.do_round()
    assert stops == [False, True]
    assert Question.objects.get(kind="advice").state == "answered"


def fail(should_stop):
    raise ValueError


def test_a_chore_waits_for_questions_and_rests_if_it_fails(player, monkeypatch, caplog):
    monkeypatch.setattr(chores, "_chores", [])
    chores.chore(f"{__name__}.fail", is_due=lambda: True)
    answering.load_expert()
    ask(player, player.deal(), "coach")
    assert not loop.do_chores()
    work()
    assert [loop.do_chores(), loop.do_chores()] == [True, False]
    assert "ValueError" in caplog.text


def test_an_awaited_chore_goes_ahead_of_questions_and_stops_a_search(player, monkeypatch, caplog):
    monkeypatch.setattr(chores, "_chores", [])
    monkeypatch.setattr(loop, "_POLL_SECONDS", 0)
    stops = []
    monkeypatch.setattr(stocking, "do_next", lambda should_stop: stops.append(should_stop()))
    monkeypatch.setattr(answering, "load_expert", lambda: None)
    chores.chore(f"{__name__}.fail", is_due=lambda: True, is_awaited=True)
    loop.do_round()
    assert stops == [True]
    ask(player, player.deal(), "coach")
    assert loop.do_awaited_chores()
    assert "ValueError" in caplog.text


def duel_the_computer(player, clock, *, seconds, solver, strength="hard"):
    """The computer's game and its plays so far."""
    player.post("duels/", {"mode": "computer", "strength": strength, "variant": "spider-2"})
    for _ in range(seconds):
        clock.shift(1)
        computer.make_due_moves()
        solver()
    game = Game.objects.get(player__username="Computer")
    return game, tuple(
        engine.notation.read_action(each.action) for each in game.log.order_by("seq")
    )


@pytest.fixture
def expert_plays(monkeypatch):
    deck, _ = blundered()
    monkeypatch.setattr(engine, "shuffled", lambda variant: deck)
    return playing.play(VARIANTS["spider-2"], deck, effort=QUICK_EFFORT).actions


def test_the_hard_computer_plays_the_experts_moves_at_its_pace(player, clock, expert_plays):
    game, plays = duel_the_computer(player, clock, seconds=70, solver=work)
    assert len(plays) >= 20
    assert plays == expert_plays[: len(plays)]
    assert player.get(f"questions/{game.questions.get().pk}/").status == 404


def test_the_computer_makes_do_with_hints_while_the_solver_is_away(player, clock):
    game, plays = duel_the_computer(player, clock, seconds=30, solver=lambda: None)
    assert 4 <= len(plays) <= 9
    # An answer that comes at last is followed from where the hints have left the game.
    work()
    line = game.questions.get().answer["actions"]
    clock.shift(3)
    computer.make_due_moves()
    played = game.log.get(seq=len(plays) + 1).action
    assert played == engine.notation.write_action(engine.action_from_json(line[0]))


@pytest.mark.parametrize(("strength", "is_on"), [("medium", True), ("hard", False)])
def test_otherwise_the_computer_asks_nothing(player, clock, settings, strength, is_on):
    settings.SOLVER = is_on
    _, plays = duel_the_computer(player, clock, seconds=15, solver=lambda: None, strength=strength)
    assert plays
    assert not Question.objects.exists()
