"""What each of a day's five quests is to be, before any card is dealt."""

from datetime import date
from typing import NamedTuple

from games import engine
from games.goals import GoalKind

HOME, TURNED, SCORE, WIN = GoalKind
MOVES, DEALS = "moves", "deals"
EASY, MEDIUM, HARD = "easy", "medium", "hard"


class Form(NamedTuple):
    kind: GoalKind
    #: `MOVES`, `DEALS` or nothing.
    limit: str = ""


class Family(NamedTuple):
    """One of the five familiar games."""

    #: The variants that it may be played in. An easy quest has the first.
    slugs: tuple[str, ...]
    forms: tuple[Form, ...]
    #: A higher limit on deals would hardly be one.
    most_deals: int = 0
    #: Whether a whole game is short enough for an easy quest.
    is_short: bool = False
    #: How many decks are tried for a good fit, and how many weaker games judge each. A game of
    #: Spider costs the house two hundred times what one of TriPeaks does.
    decks: int = 40
    trials: int = 24


class Plan(NamedTuple):
    number: int
    family: Family
    variant: engine.Variant
    difficulty: str
    form: Form

    @property
    def decks(self) -> int:
        """Two suits cost the house three times as much as one, and are hard enough on any deal."""
        return 1 if self.variant.slug == "spider-2" else self.family.decks


def _forms(*pairs: tuple[GoalKind, str]) -> tuple[Form, ...]:
    return tuple(Form(*pair) for pair in pairs)


FAMILIES = (
    Family(
        ("spider-1", "spider-2"),
        _forms((HOME, MOVES), (TURNED, DEALS), (SCORE, MOVES), (HOME, DEALS), (TURNED, MOVES)),
        most_deals=4,
        decks=2,
        trials=4,
    ),
    Family(
        ("klondike-1", "klondike-3"),
        _forms(
            (HOME, MOVES),
            (TURNED, DEALS),
            (WIN, ""),
            (SCORE, MOVES),
            (HOME, DEALS),
            (TURNED, MOVES),
        ),
        most_deals=45,
        decks=6,
        trials=8,
    ),
    Family(
        ("freecell",),
        _forms((HOME, MOVES), (WIN, MOVES), (SCORE, MOVES)),
        decks=4,
        trials=4,
    ),
    Family(
        ("pyramid",),
        _forms((HOME, DEALS), (WIN, ""), (SCORE, DEALS), (HOME, ""), (WIN, DEALS), (SCORE, "")),
        most_deals=45,
        is_short=True,
    ),
    Family(
        ("tripeaks",),
        _forms((SCORE, ""), (HOME, DEALS), (WIN, ""), (TURNED, DEALS), (HOME, ""), (SCORE, DEALS)),
        most_deals=21,
        is_short=True,
    ),
)
A_DAY = len(FAMILIES)
#: Each game takes these in turn, one a day, so every day has all five.
_TURNS = (EASY, MEDIUM, EASY, MEDIUM, HARD)


def plans(day: date) -> list[Plan]:
    return [_plan(day, number, family) for number, family in enumerate(FAMILIES, 1)]


def _plan(day: date, number: int, family: Family) -> Plan:
    cycle, turn = divmod(day.toordinal() + number, A_DAY)
    difficulty = _TURNS[turn]
    slugs = family.slugs[:1] if difficulty == EASY else family.slugs
    may_win = family.is_short or difficulty != EASY
    forms = [form for form in family.forms if may_win or form.kind != WIN]
    variant = engine.VARIANTS[slugs[day.toordinal() // 3 % len(slugs)]]
    # Each cycle starts one form further on, so that every form comes at every difficulty.
    return Plan(number, family, variant, difficulty, forms[(cycle + turn) % len(forms)])
