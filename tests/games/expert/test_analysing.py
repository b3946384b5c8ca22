import random
from itertools import count, islice, pairwise

import pytest

from benchmarks.planting import plant_blunder
from benchmarks.reasons import check_reasons, house_games
from games import house
from games.engine import (
    SPIDER_LEVELS,
    VARIANTS,
    Move,
    Resign,
    StockDeal,
    Undo,
    apply,
    legal_plays,
    opening,
    replay,
)
from games.engine.state import face_down
from games.expert import QUICK_EFFORT, Reason
from games.expert.analysing import analyse
from games.expert.playing import play
from tests.games.engine.walks import seeded_deck

from .tables import with_unseen_rearranged

TWO_SUITS = VARIANTS["spider-2"]


def quickly(variant, deck, actions, **options):
    return analyse(variant, deck, actions, effort=QUICK_EFFORT, **options)


def careless_game(variant, seed, *, undoing=0.0):
    chance, deck = random.Random(seed), seeded_deck(variant, seed)
    actions, tables = [], [opening(variant, deck)]
    while len(actions) < 60 and (plays := legal_plays(tables[-1])):
        if len(tables) > 1 and chance.random() < undoing:
            actions.append(Undo())
            tables.pop()
        else:
            actions.append(chance.choice(plays))
            tables.append(apply(tables[-1], actions[-1]).position)
    return deck, actions


def planted_games(variant):
    for seed in count():
        deck = seeded_deck(variant, seed)
        if planted := plant_blunder(variant, deck, QUICK_EFFORT):
            yield deck, *planted


@pytest.mark.parametrize("variant", SPIDER_LEVELS, ids=repr)
def test_its_own_game_gives_away_nothing_and_ends_as_it_did(variant):
    deck = seeded_deck(variant, 2)
    game = play(variant, deck, effort=QUICK_EFFORT)
    analysis = quickly(variant, deck, game.actions)
    assert (analysis.given_away, analysis.mistakes, analysis.accuracy) == (0, (), 100)
    assert analysis.steps[0].chance == game.lines[0].chance
    assert analysis.steps[-1].chance == game.won


def test_a_planted_blunder_comes_first_nine_times_in_ten():
    variant, found = VARIANTS["spider-4"], 0
    for deck, actions, seq in islice(planted_games(variant), 10):
        worst = quickly(variant, deck, actions).mistakes[:1]
        found += [(each.seq, each.reason) for each in worst] == [(seq, Reason.DEALT_BEFORE_RUN)]
    assert found >= 9


@pytest.mark.parametrize("seed", range(6))
def test_play_and_luck_add_up_to_the_change_in_the_chance(seed):
    variant = SPIDER_LEVELS[seed % 3]
    deck, actions = careless_game(variant, seed, undoing=0.2)
    analysis = quickly(variant, deck, [*actions, Resign()])
    steps, tables = analysis.steps, list(replay(variant, deck, actions))
    assert [step.seq for step in steps] == list(range(len(actions) + 2))
    assert steps[-1].chance == pytest.approx(steps[0].chance - analysis.given_away + analysis.luck)
    assert analysis.given_away > 0
    for action, (last, step) in zip(actions, pairwise(steps), strict=False):
        assert 0 <= step.chance <= 1
        assert 0 <= step.given_away <= last.chance
        if action != Undo():
            assert step.chance == pytest.approx(last.chance - step.given_away + step.luck)
        turned = face_down(tables[step.seq].piles) < face_down(tables[last.seq].piles)
        assert step.luck == 0 or turned or action == StockDeal()


@pytest.mark.parametrize("seed", range(3))
def test_the_three_costliest_mistakes_each_have_another_line_that_can_be_played(seed):
    deck, actions = careless_game(TWO_SUITS, seed)
    analysis = quickly(TWO_SUITS, deck, actions)
    costs = [mistake.cost for mistake in analysis.mistakes]
    assert len(costs) == 3
    assert costs == sorted(costs, reverse=True)
    for mistake in analysis.mistakes:
        assert mistake.cost == analysis.steps[mistake.seq].given_away
        assert mistake.better[0] != actions[mistake.seq - 1]
        list(replay(TWO_SUITS, deck, [*actions[: mistake.seq - 1], *mistake.better]))


@pytest.mark.parametrize("seed", range(6))
def test_rearranging_the_unseen_cards_changes_no_verdict(seed):
    variant = SPIDER_LEVELS[seed % 3]
    deck, actions = careless_game(variant, seed, undoing=0.1)
    # The last play shows cards that differ between the decks, and must be judged the same in both.
    shows = [step.seq for step in quickly(variant, deck, actions[:15]).steps if step.luck]
    actions = actions[: shows[-1]]
    other = with_unseen_rearranged(variant, deck, actions[:-1], random.Random(seed))
    first, second = quickly(variant, deck, actions), quickly(variant, other, actions)
    assert other != deck
    assert first.steps[:-1] == second.steps[:-1]
    assert first.steps[-1].given_away == second.steps[-1].given_away
    assert first.mistakes == second.mistakes


def test_a_blunder_that_is_undone_is_not_held_against_the_player():
    deck = seeded_deck(TWO_SUITS, 2)
    blunders = [StockDeal()] * 3
    assert quickly(TWO_SUITS, deck, blunders).mistakes
    analysis = quickly(TWO_SUITS, deck, blunders + [Undo()] * 3)
    assert (analysis.given_away, analysis.luck, analysis.mistakes) == (0, 0, ())
    assert [step.undone for step in analysis.steps] == [False] + [True] * 3 + [False] * 3
    assert analysis.steps[-1].chance == analysis.steps[0].chance


def test_a_move_that_can_be_taken_back_gives_away_nothing():
    deck = seeded_deck(TWO_SUITS, 2)
    actions = play(TWO_SUITS, deck, effort=QUICK_EFFORT).actions
    tried = 0
    for seq, table in islice(enumerate(replay(TWO_SUITS, deck, actions)), 20, 90, 10):
        for move in (each for each in legal_plays(table) if isinstance(each, Move)):
            back = Move(move.target, move.source, move.count)
            after = apply(table, move).position
            if back in legal_plays(after) and apply(after, back).position.piles == table.piles:
                steps = quickly(TWO_SUITS, deck, [*actions[:seq], move, back]).steps
                assert {step.chance for step in steps[-3:]} == {steps[seq].chance}
                tried += 1
                break
    assert tried


def test_progress_is_told_after_every_action_and_a_game_may_have_none():
    deck, told = seeded_deck(TWO_SUITS, 1), []
    quickly(TWO_SUITS, deck, [StockDeal(), Undo(), Resign()], on_progress=lambda *a: told.append(a))
    assert told == [(1, 3), (2, 3), (3, 3)]
    assert len(quickly(TWO_SUITS, deck, []).steps) == 1


def test_the_largest_losses_are_listed_however_small():
    variant = VARIANTS["spider-1"]
    (game,) = house_games(variant, house.Strength.HINT, deals=1, seed=0, effort=QUICK_EFFORT)
    losses = sorted((step.given_away for step in game.analysis.steps), reverse=True)
    listed = [mistake.cost for mistake in game.analysis.mistakes]
    assert listed
    assert listed == [loss for loss in losses[: len(listed)] if loss]


def test_another_order_of_the_experts_moves_gives_away_nothing():
    deck, tried = seeded_deck(TWO_SUITS, 2), 0
    done = []
    for line in (each.actions for each in play(TWO_SUITS, deck, effort=QUICK_EFFORT).lines[:30]):
        if len(line) > 2 and not {line[0].source, line[0].target} & {
            line[1].source,
            line[1].target,
        }:
            swapped = [*done, line[1], line[0], *line[2:]]
            assert quickly(TWO_SUITS, deck, swapped).given_away == 0
            tried += 1
        done += line
        if tried == 2:
            break
    assert tried


def test_the_engine_bears_out_every_reason_and_accuracy_tells_weak_play_from_strong():
    games = []
    for variant in SPIDER_LEVELS:
        weak, strong = (
            house_games(variant, strength, deals=3, seed=0, effort=QUICK_EFFORT)
            for strength in (house.Strength.BEGINNER, house.Strength.QUICK_EXPERT)
        )
        # The house gives up a little chance to save moves, which the advice never does.
        advised = play(variant, strong[0].deck, effort=QUICK_EFFORT).actions
        worse, better = (sum(game.analysis.accuracy for game in each) for each in (weak, strong))
        assert worse < better
        assert quickly(variant, strong[0].deck, advised).accuracy == 100
        games += weak
    reasons, faults = check_reasons(games)
    assert (reasons.total() > 10, faults) == (True, [])
