"""What holds in every position of every game."""

import random
from collections import Counter
from dataclasses import replace
from unittest.mock import patch

from games.engine import (
    Move,
    Undo,
    apply,
    legal_plays,
    opening,
    replay,
    suggest,
    undo,
    visible_piles,
)
from games.engine.hints import search
from games.engine.notation import (
    read_action,
    read_change,
    read_position,
    write_action,
    write_change,
    write_position,
)

from .walks import (
    Walk,
    conceivable_plays,
    every_variant,
    for_seeds,
    seeded_deck,
    with_unseen_cards_rearranged,
)
from .wins import winning_game


@for_seeds(4)
def test_no_card_is_lost_or_doubled(variant, seed):
    pack = Counter(card[:2] for card in variant.cards)
    for position in Walk(variant, seed).positions:
        assert Counter(card[:2] for pile in position.piles.values() for card in pile) == pack


@for_seeds(4)
def test_undo_restores_all_but_the_score(variant, seed):
    walk = Walk(variant, seed)
    position = walk.end
    for earlier, change in reversed(list(zip(walk.positions, walk.changes, strict=False))):
        position = undo(position, change)
        assert replace(position, score=earlier.score) == earlier


@for_seeds(3)
def test_replaying_a_log_gives_the_same_position(variant, seed):
    walk, chance = Walk(variant, seed), random.Random(seed)
    position, log = walk.positions[0], []
    for play in walk.plays:
        if chance.random() < 0.2:
            position = undo(*apply(position, play))
            log += [play, Undo()]
        position = apply(position, play).position
        log.append(play)
    assert list(replay(variant, walk.deck, log))[-1] == position


@for_seeds(3)
def test_notation_round_trips(variant, seed):
    walk = Walk(variant, seed)
    assert [read_position(variant, write_position(p)) for p in walk.positions] == walk.positions
    assert [read_action(write_action(play)) for play in walk.plays] == walk.plays
    assert [read_change(write_change(change)) for change in walk.changes] == walk.changes


@for_seeds(4)
def test_the_listed_moves_are_exactly_those_not_refused(variant, seed):
    position = Walk(variant, seed).end
    moves = [play for play in conceivable_plays(position) if isinstance(play, Move)]
    allowed = [move for move in moves if variant.refusal(position, move) is None]
    assert Counter(variant.moves(position)) == Counter(allowed)


@for_seeds(3)
def test_rearranging_the_unseen_cards_changes_nothing_a_player_is_told(variant, seed):
    position = Walk(variant, seed).end
    twin = with_unseen_cards_rearranged(position, seed)
    assert visible_piles(twin) == visible_piles(position)
    assert suggest(twin) == suggest(position)
    for play in conceivable_plays(position):
        assert variant.refusal(twin, play) == variant.refusal(position, play)


@for_seeds(3)
def test_hints_are_legal_and_distinct(variant, seed):
    position = Walk(variant, seed).end
    hints = suggest(position)
    assert len(set(hints)) == len(hints)
    assert set(hints) <= set(legal_plays(position))


def short_sighted_hints(position):
    """Hints may not circle on any budget, and a small one cuts far more searches short."""
    with patch.object(search, "BUDGET", 60):
        return suggest(position)


@for_seeds(1)
def test_following_hints_never_repeats_a_position(variant, seed):
    position, met = Walk(variant, seed).end, set()
    while hints := short_sighted_hints(position):
        # A first pass and a later one differ in what the player knows; so do passes that run out.
        passes = position.turnovers if variant.slug == "pyramid" else bool(position.turnovers)
        key = (passes, *position.piles.values())
        assert key not in met
        met.add(key)
        position = apply(position, hints[0]).position


@every_variant
def test_a_face_down_card_is_shown_as_none(variant):
    position = opening(variant, seeded_deck(variant, 1))
    assert visible_piles(position) == {
        name: [card.code if card.face_up else None for card in pile]
        for name, pile in position.piles.items()
    }


@every_variant
def test_every_game_can_be_won(variant):
    deck, plays = winning_game(variant.slug)
    *_, last_but_one, last = replay(variant, deck, plays)
    assert Counter(deck) == Counter(variant.cards)
    assert (last_but_one.is_won, last.is_won) == (False, True)
    assert last_but_one.progress < last.progress == last.variant.progress_to_win
    assert legal_plays(last) == suggest(last) == []
