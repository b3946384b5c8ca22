"""The solver plays by the engine's rules."""

import random

import pytest

from games.engine import VARIANTS, Deal, Move, apply, legal_plays, opening
from games.engine.state import WASTE
from games.engine.tableau import Tableau
from games.solver.budget import Budget
from games.solver.comparing import alike, fingerprint
from games.solver.packing import pack, rules_for
from games.solver.pairs import PairSearch, list_children
from games.solver.playing import is_won, play
from tests.games.engine.boards import board
from tests.games.engine.walks import Walk
from tests.games.engine.wins import winning_game

from .positions import after, deal, solver_moves

TABLEAUX = {
    slug: game
    for slug, game in VARIANTS.items()
    if isinstance(game, Tableau) and not game.building.needs_room
}


@pytest.mark.parametrize("variant", TABLEAUX.values(), ids=TABLEAUX)
def test_the_same_plays_are_legal_and_lead_to_the_same_positions(variant):
    rules, chance = rules_for(variant), random.Random(1)
    for seed in range(6):
        walk = Walk(variant, seed)
        for position in walk.positions[::7]:
            if position.is_won:
                continue
            moves = solver_moves(position)
            assert {plays[0] for plays in moves if len(plays) == 1} == set(legal_plays(position))
            for plays in chance.sample(list(moves), min(len(moves), 4)):
                row = pack(variant, position)
                play(rules, row, moves[plays])
                assert row.tolist() == pack(variant, after(position, plays)).tolist()


@pytest.mark.parametrize("variant", TABLEAUX.values(), ids=TABLEAUX)
def test_runs_leave_and_games_are_won_as_in_the_engine(variant):
    deck, script = winning_game(variant.slug)
    position = opening(variant, deck)
    rules, row = rules_for(variant), pack(variant, position)
    for each in script:
        assert not is_won(rules, row)
        play(rules, row, solver_moves(position)[each,])
        position = apply(position, each).position
        assert row.tolist() == pack(variant, position).tolist()
    assert is_won(rules, row)


@pytest.mark.parametrize("slug", ["klondike-1", "klondike-3"])
def test_every_card_that_dealing_brings_up_is_offered(slug):
    for seed in range(12):
        position = dealt = Walk(VARIANTS[slug], seed * 2).end
        reachable = set()
        for _ in range(50):
            plays = [each for each in legal_plays(dealt) if getattr(each, "source", "") == WASTE]
            reachable |= {(dealt.piles[WASTE][-1], each.target) for each in plays}
            dealt = after(dealt, [Deal()])
        assert reachable == {
            (after(position, deals).piles[WASTE][-1], last.target)
            for *deals, last in solver_moves(position)
            if getattr(last, "source", "") == WASTE
        }


@pytest.mark.parametrize(
    ("slug", "stock", "same"),
    [
        ("spider-2", "", True),
        ("spider-2", "2s", False),
        ("progressive-spider", "", False),
        ("klondike-3", "2s", True),
    ],
)
def test_columns_swap_only_where_their_order_cannot_matter(slug, stock, same):
    variant = VARIANTS[slug]
    rules = rules_for(variant)
    one = pack(variant, board(slug, t0="9S", t1="4H", stock=stock))
    other = pack(variant, board(slug, t0="4H", t1="9S", stock=stock))
    assert alike(rules, one, other) == same
    assert (fingerprint(rules, one) == fingerprint(rules, other)) == same


def test_the_same_pairs_are_legal_in_pyramid():
    def unordered(each):
        return frozenset((each.source, each.target)) if isinstance(each, Move) else each

    for seed in range(12):
        position, chance = deal("pyramid", seed), random.Random(seed)
        search = PairSearch(position.variant, position, Budget(1))
        state = search.root
        while True:
            children = search.game["children"][0][: list_children(search.game, state, 0)].tolist()
            plays = {search.play_between(state, child): child for child in children}
            assert set(map(unordered, plays)) == set(map(unordered, legal_plays(position)))
            if not plays:
                break
            chosen = chance.choice(list(plays))
            position, state = apply(position, chosen).position, plays[chosen]
