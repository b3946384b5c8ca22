"""What a game on columns is played for."""

from itertools import pairwise

from django.utils.translation import gettext_lazy as _

from core.templatetags.figures import and_list

from ...engine.messages import ngettext
from ...engine.policies.building import Suits
from ...engine.policies.goal import SUIT_LENGTH, Foundations, Runs, StagedRuns, StandingRuns
from ...engine.tableau import Tableau
from ...translating import rank_name, translate
from .phrases import Rule, Topic, counted, rule

#: The brief and the sentence for plain runs from King to Ace.
_RUNS = {
    Suits.ANY: (
        ngettext(
            "%(count)s run of any suits, King to Ace", "%(count)s runs of any suits, King to Ace"
        ),
        ngettext(
            "Build %(count)s run of any suits, of 13 cards from King to Ace.",
            "Build %(count)s runs of any suits, each of 13 cards from King to Ace.",
        ),
    ),
    Suits.SAME: (
        ngettext(
            "%(count)s run of one suit, King to Ace", "%(count)s runs of one suit, King to Ace"
        ),
        ngettext(
            "Build %(count)s run of one suit, of 13 cards from King to Ace.",
            "Build %(count)s runs of one suit, each of 13 cards from King to Ace.",
        ),
    ),
    Suits.COLOUR: (
        ngettext(
            "%(count)s run of one colour, King to Ace", "%(count)s runs of one colour, King to Ace"
        ),
        ngettext(
            "Build %(count)s run of one colour, of 13 cards from King to Ace.",
            "Build %(count)s runs of one colour, each of 13 cards from King to Ace.",
        ),
    ),
    Suits.ALTERNATE: (
        ngettext(
            "%(count)s run in alternating colours, King to Ace",
            "%(count)s runs in alternating colours, King to Ace",
        ),
        ngettext(
            "Build %(count)s run in alternating colours, of 13 cards from King to Ace.",
            "Build %(count)s runs in alternating colours, each of 13 cards from King to Ace.",
        ),
    ),
}
_LEAVES = _(
    "A finished run, face up at the end of a column, leaves the table at once, "
    "whether a move, a deal or another run’s leaving brought it there."
)
_STARTS_WITH_KING = _("A run always starts with a King.")
_WIN = _("You win when every run has left.")


def aim_rule(game: Tableau) -> Rule:
    goal, runs = game.goal, game.runs_to_win
    in_suit = goal.link.suits is Suits.SAME
    start = _STARTS_WITH_KING if game.building.build.wraps else None
    match goal:
        case Runs() if goal.length == SUIT_LENGTH:
            brief, text = _RUNS[goal.link.suits]
            return rule(Topic.AIM, counted(brief, runs), counted(text, runs), start, _LEAVES, _WIN)
        case Runs() if in_suit and goal.length == 2 * SUIT_LENGTH:
            brief = ngettext(
                "%(count)s run of one suit, King to Ace twice over",
                "%(count)s runs of one suit, King to Ace twice over",
            )
            text = ngettext(
                "Build %(count)s run of one suit, of 26 cards from King to Ace twice over.",
                "Build %(count)s runs of one suit, each of 26 cards from King to Ace twice over.",
            )
            short = _("A run of only 13 stays where it is.")
            return rule(
                Topic.AIM, counted(brief, runs), counted(text, runs), short, start, _LEAVES, _WIN
            )
        case StagedRuns() if in_suit:
            return _staged(goal, runs)
        case StandingRuns() if in_suit:
            return _standing(runs)
        case Foundations():
            return _foundations(goal, runs)
    raise NotImplementedError(f"The rulebook has no words for {goal}. Add them to goals.py.")


def _staged(goal: StagedRuns, runs: int) -> Rule:
    span = _("%(high)s to %(low)s")
    parts = [span % {"high": rank_name(high), "low": rank_name(low)} for high, low in goal.stages]
    brief = ngettext(
        "%(count)s run of one suit: %(earlier)s, then %(last)s",
        "%(count)s runs of one suit: %(earlier)s, then %(last)s",
    )
    waits = _(
        "But %(later)s waits until more runs of %(earlier)s than of %(later)s have "
        "left in its suit, and then goes by itself."
    )
    return rule(
        Topic.AIM,
        counted(brief, runs, earlier=", ".join(parts[:-1]), last=parts[-1]),
        counted(
            ngettext("Build %(count)s run of one suit.", "Build %(count)s runs of one suit."), runs
        ),
        _("Each suit leaves in parts: %(parts)s.") % {"parts": and_list(parts)},
        _LEAVES,
        *(waits % {"earlier": earlier, "later": later} for earlier, later in pairwise(parts)),
        _WIN,
    )


def _standing(runs: int) -> Rule:
    brief = ngettext(
        "%(count)s run of one suit, which stays on the table",
        "%(count)s runs of one suit, which stay on the table",
    )
    text = ngettext(
        "Build %(count)s run of one suit, from King to Ace.",
        "Build %(count)s runs of one suit, each from King to Ace.",
    )
    win = ngettext("You win when %(count)s stands.", "You win when all %(count)s stand at once.")
    return rule(
        Topic.AIM,
        counted(brief, runs),
        counted(text, runs),
        _("Runs stay on the table, and one counts only while it is a whole column."),
        counted(win, runs),
    )


def _foundations(goal: Foundations, piles: int) -> Rule:
    brief = ngettext(
        "%(count)s foundation, up in suit from the Ace",
        "%(count)s foundations, each up in suit from the Ace",
    )
    text = ngettext(
        "Move every card to the %(count)s foundation.",
        "Move every card to the %(count)s foundations.",
    )
    if goal.return_cost is None:
        returning = _("Any Ace starts any empty one. No card comes back from a foundation.")
    else:
        returning = _(
            "Any Ace starts any empty one. A foundation’s last card may come back to a "
            "column, but may not go to another foundation."
        )
    return rule(
        Topic.AIM,
        counted(brief, piles),
        counted(text, piles),
        *(translate(side.rule) for side in goal.sides),
        returning,
    )
