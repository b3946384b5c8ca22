"""Games of Spider for the expert to judge."""

from functools import cache

from games import engine
from games.engine import VARIANTS, Cards, Move, Play, StockDeal
from games.expert import FULL_EFFORT, QUICK_EFFORT, analysing, playing

from .decks import seeded

_SPADES, _HEARTS = ([rank + suit for rank in "KQJT98765432A"] for suit in "SH")
#: Two suits, with two runs to go and every card in sight.
LATE_TABLE = {f"t{number}": [] for number in range(10)} | {
    "t0": _SPADES[:6] + _HEARTS[6:],
    "t1": _HEARTS[:6] + _SPADES[6:],
    "stock": [],
    "done": 3 * (_SPADES + _HEARTS),
}


@cache
def blundered(slug: str = "spider-2") -> tuple[Cards, tuple[Play, ...]]:
    """A deck, and the expert's own plays up to a deal that it calls the game's one mistake."""
    variant = VARIANTS[slug]
    playing.warm_up()
    for seed in range(20):
        deck = seeded(slug, seed)
        plays = playing.play(variant, deck, effort=QUICK_EFFORT).actions[:40]
        tables = list(engine.replay(variant, deck, plays))
        for count in range(10, len(plays)):
            if isinstance(plays[count], Move) and StockDeal() in engine.legal_plays(tables[count]):
                game = (*plays[:count], StockDeal())
                # The site analyses at full effort, and most tests at the quick one.
                if all(
                    _is_one_bad_deal(slug, deck, game, each) for each in (QUICK_EFFORT, FULL_EFFORT)
                ):
                    return deck, game
    raise AssertionError("No early deal was a costly mistake.")


def _is_one_bad_deal(slug: str, deck: Cards, game: tuple[Play, ...], effort: int) -> bool:
    found = analysing.analyse(VARIANTS[slug], deck, game, effort=effort).mistakes
    is_costly = len(found) == 1 and found[0].cost > 0.1 and not found[0].slight
    return is_costly and len(found[0].better) > 2 and "dealt" in found[0].reason
