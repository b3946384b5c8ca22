import random

import pytest

from games.engine import (
    SPIDER_LEVELS,
    VARIANTS,
    StockDeal,
    apply,
    opening,
    replay,
    visible_piles,
)
from games.engine.state import STOCK, face_down
from games.expert import QUICK_EFFORT, Advice
from games.expert.model import SHIPPED
from games.expert.playing import advise, play
from tests.games.engine.boards import board
from tests.games.engine.walks import seeded_deck

from .tables import RUN, with_unseen_rearranged

each_level = pytest.mark.parametrize("variant", SPIDER_LEVELS, ids=repr)


def ask(position, **options) -> Advice:
    return advise(position.variant, visible_piles(position), **options)


def unseen(position) -> int:
    return face_down(position.piles) + len(position.piles[STOCK])


@each_level
@pytest.mark.parametrize("seed", range(4))
def test_each_line_is_legal_and_ends_with_the_first_play_that_shows_a_card_or_wins(variant, seed):
    deck = seeded_deck(variant, seed)
    game, position = play(variant, deck, effort=QUICK_EFFORT), opening(variant, deck)
    for line in game.lines:
        assert 0 <= line.chance <= 1
        at_first = unseen(position)
        for action in line.actions:
            assert unseen(position) == at_first
            position = apply(position, action).position
        assert unseen(position) < at_first or position.is_won or line is game.lines[-1]
    assert game.won == position.is_won


@pytest.mark.parametrize(
    ("slug", "count", "share"),
    [("spider-1", 100, 0.9), ("spider-2", 20, 0.5), ("spider-4", 20, 0.1)],
)
def test_even_with_little_effort_it_wins_its_share(slug, count, share):
    variant = VARIANTS[slug]
    decks = (seeded_deck(variant, seed) for seed in range(count))
    assert sum(play(variant, deck, effort=QUICK_EFFORT).won for deck in decks) >= share * count


@each_level
def test_rearranging_the_unseen_cards_changes_nothing_that_it_says(variant):
    deck = seeded_deck(variant, 7)
    game = play(variant, deck, effort=QUICK_EFFORT)
    for count in range(1, len(game.lines), 8):
        played = [action for line in game.lines[: count - 1] for action in line.actions]
        other = with_unseen_rearranged(variant, deck, played, random.Random(count))
        assert play(variant, other, effort=QUICK_EFFORT).lines[:count] == game.lines[:count]


def test_it_plays_a_game_as_it_advises_from_the_piles_alone():
    variant = VARIANTS["spider-4"]
    deck = seeded_deck(variant, 3)
    position = opening(variant, deck)
    for line in play(variant, deck, effort=5000).lines:
        assert ask(position, effort=5000) == line
        for action in line.actions:
            position = apply(position, action).position


def test_it_finishes_a_game_that_is_in_sight_and_then_has_nothing_to_add():
    position = board("spider-1", t0="KS QS JS TS 9S 8S AS", t1="7S 6S 5S 4S 3S 2S", done=RUN * 7)
    advice = ask(position)
    for action in advice.actions:
        position = apply(position, action).position
    assert (advice.chance, position.is_won) == (1, True)
    assert ask(position) == Advice(1, ())


def test_it_deals_onto_spaces_when_too_few_cards_are_left_to_fill_them():
    position = board("spider-1", t0="KS QS JS", stock="## " * 10, done=RUN * 7)
    assert ask(position).actions[-1] == StockDeal()


def test_it_gathers_a_last_run_from_single_cards_with_the_least_effort():
    pieces = ["7S", "3S", "2S", "4S", "QS JS TS", "KS", "AS", "6S 5S", "", "9S 8S"]
    columns = {f"t{i}": piece for i, piece in enumerate(pieces)}
    assert ask(board("spider-1", **columns, done=RUN * 7), effort=100).chance == 1


def test_it_knows_the_risk_of_a_last_row_in_which_no_card_fits_another():
    # The row is A A 3 3 5 5 7 7 9 9, so a Two, Four, Six or Eight alone may be freed by it.
    pieces = ["KS QS JS TS", "KS QS JS TS", *(f"{rank}S" for rank in "22446688")]
    columns = {f"t{i}": piece for i, piece in enumerate(pieces)}
    position = board("spider-1", **columns, stock="## " * 10, done=RUN * 6)
    advice = ask(position)
    assert advice.actions == (StockDeal(),)
    # Eight columns are each missed four times in five.
    assert advice.chance == pytest.approx(1 - 0.8**8, abs=0.1)


def test_it_gives_up_when_no_card_can_be_shown():
    columns = {f"t{i}": f"## {rank}S" for i, rank in enumerate("AA33557799")}
    columns |= {"t0": "## ## ## ## AS", "t1": "## ## ## ## AS"}
    position = board("spider-1", **columns, done=RUN * 6)
    assert ask(position) == Advice(0, ())


def test_the_shortest_time_limit_still_gets_a_legal_line():
    variant = VARIANTS["spider-4"]
    deck = seeded_deck(variant, 1)
    actions = ask(opening(variant, deck), seconds=1e-9).actions
    first, *_, last = replay(variant, deck, actions)
    assert unseen(last) < unseen(first)


def test_it_refuses_other_games():
    variant = VARIANTS["black-widow"]
    with pytest.raises(ValueError, match="does not play Black Widow"):
        play(variant, variant.cards)
    with pytest.raises(ValueError, match="does not play Black Widow"):
        ask(opening(variant, variant.cards))


def test_the_weights_are_under_two_megabytes():
    assert SHIPPED.stat().st_size < 2_000_000
