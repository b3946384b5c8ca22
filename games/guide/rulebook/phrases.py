"""The words that every kind of game needs: for numbers, packs, a waste and the score."""

from collections.abc import Iterable
from typing import NamedTuple

from django.utils.text import get_text_list

from ...engine import Variant
from ...engine.cards import KING, PACK, SUIT_NAMES, SUITS
from ...engine.policies.stock import WasteDeal
from ...engine.scoring import Scoring

_NUMBERS = (
    *("no", "one", "two", "three", "four", "five", "six"),
    *("seven", "eight", "nine", "ten", "eleven", "twelve", "thirteen"),
)


class Rule(NamedTuple):
    topic: str
    #: The rule in a few words, to set beside another game's.
    brief: str
    text: str


def rule(topic: str, brief: str, *sentences: str | None) -> Rule:
    """A sentence that does not apply to this game is given as None."""
    return Rule(topic, _capitalised(brief), " ".join(map(_capitalised, filter(None, sentences))))


def _capitalised(text: str) -> str:
    return text[0].upper() + text[1:]


def number(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)


def counted(count: int, noun: str) -> str:
    return f"{number(count)} {noun}{'' if count == 1 else 's'}"


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count) or counted(count, "time")


def listed(items: Iterable[object]) -> str:
    return str(get_text_list([str(item) for item in items], "and"))


def cards_rule(variant: Variant) -> Rule:
    size = len(variant.cards)
    suits = [SUIT_NAMES[suit] for suit in SUITS if any(c.suit == suit for c in variant.cards)]
    if len(suits) == len(SUITS):
        packs = counted(size // len(PACK), "pack")
        return rule("Cards", packs, f"The game uses {packs}: {size} cards.")
    sets = counted(size // KING // len(suits), "set")
    return rule(
        "Cards",
        f"{listed(suits)} only",
        f"The game uses {size} cards: {listed(f'{sets} of {suit}' for suit in suits)}.",
    )


def waste_rule(stock: WasteDeal, size: int, *playing: str) -> Rule:
    if stock.turnovers is None:
        passes, again = "any number of passes", "as often as you like"
    elif stock.turnovers:
        passes = f"{number(stock.turnovers + 1)} passes"
        again = f"{times(stock.turnovers)}, for {passes} in all"
    else:
        passes, again = "one pass", None
    draw = counted(stock.draw, "card")
    return rule(
        "Stock",
        f"{size} cards, turned {number(stock.draw)} at a time onto a waste; {passes}",
        f"The other {size} cards are the stock. A deal turns {draw} from it onto the waste.",
        *playing,
        f"Once the stock is empty you may turn the waste over to make a new one, {again}. "
        "Turning it over is a deal of its own, and draws no card."
        if again
        else "You go through the stock only once.",
    )


def turnover_cost(stock: WasteDeal) -> str | None:
    if not stock.turnover_cost:
        return None
    free = stock.free_turnovers
    when = f"is free {times(free)}, and then costs" if free else "costs"
    return f"Turning the waste over {when} {stock.turnover_cost} each time."


def score_rule(scoring: Scoring, brief: str, *earnings: str | None) -> Rule:
    if scoring.undo_restores:
        undo = f"Undo returns to the score before the play, less {scoring.undo_cost}."
    else:
        undo = (
            "Undo takes back the last move or deal with the points that it earned. "
            f"It does not refund the cost of the move, and costs {scoring.undo_cost} itself."
        )
    return rule(
        "Score",
        f"from {scoring.start}, with {brief}",
        f"You start with {scoring.start} points.",
        f"A move costs {scoring.move_cost}." if scoring.move_cost else None,
        *earnings,
        undo,
        "The score may go below zero."
        if scoring.floor is None
        else f"The score never falls below {scoring.floor}.",
    )
