"""The rules of a game of pairs."""

from collections.abc import Iterator

from ...engine.cards import ACE, KING, RANK_NAMES
from ...engine.pyramid import Pyramid
from .phrases import Rule, cards_rule, counted, listed, rule, score_rule, turnover_cost, waste_rule


def pyramid_rules(game: Pyramid) -> Iterator[Rule]:
    size, rows = sum(map(len, game.rows)), counted(len(game.rows), "row")
    values = listed(f"{RANK_NAMES[rank]} {rank}" for rank in (ACE, KING - 2, KING - 1))
    yield rule(
        "Aim",
        "clear the pyramid",
        "Clear the pyramid. That wins, whatever is left in the stock and the waste.",
    )
    yield cards_rule(game)
    yield rule(
        "Layout",
        f"a pyramid of {size} cards, all face up",
        f"{size} cards are dealt face up in {rows}, each row overlapping the one above it.",
    )
    yield rule(
        "Moves",
        f"pair free cards that total {KING}",
        game.free_rule,
        "Only free cards can be played, so a card never pairs with one that covers it.",
        game.pair_rule,
        f"Suits do not matter. Number cards count as marked, and the rest thus: {values}.",
    )
    yield waste_rule(
        game.stock,
        len(game.cards) - size,
        "The stock shows its next card. That card is free, and so is the waste’s last.",
    )
    yield score_rule(
        game.scoring,
        f"{game.match_points} a match and a bonus for each row",
        f"A match earns {game.match_points}, and a King counts as a match.",
        f"Clearing the rows earns {listed(game.row_points)}, from the base to the peak.",
        turnover_cost(game.stock),
    )
