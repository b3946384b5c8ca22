"""The hint's search plays by the engine's rules, and keeps to the plan that it has made."""

from unittest.mock import patch

import pytest

from games.engine import VARIANTS, Move, apply, legal_plays
from games.engine.hints import search
from games.engine.hints.heaps import Heaps
from games.engine.hints.one_suit import Arrange, Dig, is_one_suit
from games.engine.policies.goal import Foundations
from games.engine.tableau import Tableau
from games.engine.visible import as_seen

from .walks import Walk

FAMILY = [
    slug
    for slug, game in VARIANTS.items()
    if isinstance(game, Tableau) and not isinstance(game.goal, Foundations)
]


def search_of(position):
    return search.Search(Heaps(position.variant, as_seen(position)))


def move_of(position, step):
    _, source, target, lift, _ = step
    names = list(position.variant.kinds)
    return Move(names[source], names[target], len(lift.cards))


def positions(slug):
    walks = (Walk(VARIANTS[slug], seed, length=20) for seed in range(4))
    return [walk.end for walk in walks if not walk.end.is_won]


@pytest.mark.parametrize("slug", FAMILY)
def test_its_moves_are_legal_and_leave_out_no_build(slug):
    for position in positions(slug):
        found = search_of(position)
        moves = {move_of(position, step) for step in found.steps(found.root)}
        legal = {play for play in legal_plays(position) if isinstance(play, Move)}
        columns = [name for name in position.variant.columns if position.piles[name]]
        assert {move for move in legal if move.target in columns} <= moves <= legal


@pytest.mark.parametrize("slug", FAMILY)
def test_a_move_that_is_not_progress_leads_where_the_search_expects(slug):
    for position in positions(slug):
        found = search_of(position)
        for step in found.steps(found.root):
            if not found.is_progress(step[0]):
                after = apply(position, move_of(position, step)).position
                assert search_of(after).root.key == step[0]


@patch.object(search, "BUDGET", 400)
def test_the_next_search_finds_the_rest_of_the_line_or_another_ending():
    kept = 0
    for position in (position for slug in FAMILY for position in positions(slug)):
        found = search_of(position)
        line = found.best_line()
        if len(line) > 1 and not found.is_progress(line[0][0]):
            rest = search_of(apply(position, move_of(position, line[0])).position).best_line()
            assert rest
            if rest[-1][0] == line[-1][0]:
                assert [step[0] for step in rest] == [step[0] for step in line[1:]]
                kept += 1
    assert kept > 5


def test_the_games_where_suits_play_no_part():
    assert [slug for slug in FAMILY if is_one_suit(VARIANTS[slug])] == ["spider-1", "black-widow"]


@pytest.mark.parametrize("slug", ["spider-1", "black-widow"])
@pytest.mark.parametrize("kind", [Dig, Arrange])
def test_a_one_suit_search_tries_only_steps_of_the_full_search(slug, kind):
    tried = 0
    for position in positions(slug):
        found = kind(position.variant, as_seen(position))
        for node in (found.root, *map(found.root.after, found.steps(found.root))):
            choices = list(found.choices(node))
            steps = list(found.steps(node))
            assert all(step in steps for step in choices)
            tried += len(choices)
    assert tried > 20
