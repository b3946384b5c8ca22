"""A quest's goal, and what a result earned, each in a sentence."""

from collections.abc import Iterator

from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games import engine
from games.goals import Goal, GoalKind
from games.models import Game

from .badges import Badge, Grade, added_by


def goal_text(variant: engine.Variant, goal: Goal) -> str:
    """Such as "Send 20 cards home in 60 moves"."""
    count = goal.target // unit(variant, goal)
    text = _aim(variant, goal.kind, count) % {"count": count, "limit": _limit(variant, goal)}
    return " ".join(text.split())


def unit(variant: engine.Variant, goal: Goal) -> int:
    """How much of the goal's target a player counts as one: in Spider, cards go home by the run."""
    is_in_runs = variant in engine.SPIDER_LEVELS and goal.kind in {GoalKind.HOME, GoalKind.WIN}
    return variant.progress_to_win // variant.runs_to_win if is_in_runs else 1


def earned_by_quest(game: Game) -> Iterator[str]:
    if badge := added_by(game):
        yield _earned_text(badge)


def _earned_text(badge: Badge) -> str:
    names = {"month": date_format(badge.month, "YEAR_MONTH_FORMAT"), "count": badge.to_next}
    if badge.grade and badge.done == badge.steps[badge.grade]:
        return {
            Grade.BRONZE: _("You earned the bronze badge for %(month)s."),
            Grade.SILVER: _("You earned the silver badge for %(month)s."),
            Grade.GOLD: _("You earned the gold badge for %(month)s."),
            Grade.PERFECT: _("You earned the perfect badge for %(month)s."),
        }[badge.grade] % names
    return next_grade_text(badge)


def next_grade_text(badge: Badge) -> str:
    count = badge.to_next
    match badge.next_grade:
        case Grade.BRONZE:
            text = ngettext(
                "%(count)s more quest for bronze.", "%(count)s more quests for bronze.", count
            )
        case Grade.SILVER:
            text = ngettext(
                "%(count)s more quest for silver.", "%(count)s more quests for silver.", count
            )
        case Grade.GOLD:
            text = ngettext(
                "%(count)s more quest for gold.", "%(count)s more quests for gold.", count
            )
        case Grade.PERFECT:
            text = ngettext(
                "%(count)s more quest for a perfect month.",
                "%(count)s more quests for a perfect month.",
                count,
            )
        case _:
            text = _("Every quest of the month is done.")
    return text % {"count": count}


def _aim(variant: engine.Variant, kind: GoalKind, count: int) -> str:
    """Each has a place for its limit, which languages put in different parts of a sentence."""
    match kind, variant.slug:
        case GoalKind.WIN, "pyramid":
            # Translators: in each goal, the limit is a phrase such as "in 60 moves", or nothing.
            return _("Clear the pyramid %(limit)s")
        case GoalKind.WIN, "tripeaks":
            return _("Clear all three peaks %(limit)s")
        case GoalKind.WIN, str():
            return _("Win the game %(limit)s")
        case GoalKind.SCORE, str():
            return ngettext(
                "Reach %(count)s point %(limit)s", "Reach %(count)s points %(limit)s", count
            )
        case GoalKind.TURNED, str():
            return ngettext(
                "Turn up %(count)s card %(limit)s", "Turn up %(count)s cards %(limit)s", count
            )
    if variant in engine.SPIDER_LEVELS:
        return ngettext("Finish %(count)s run %(limit)s", "Finish %(count)s runs %(limit)s", count)
    return ngettext("Clear %(count)s card %(limit)s", "Clear %(count)s cards %(limit)s", count)


def _limit(variant: engine.Variant, goal: Goal) -> str:
    if count := goal.moves:
        return ngettext("in %(count)s move", "in %(count)s moves", count) % {"count": count}
    if not (count := goal.deals):
        return ""
    if variant in engine.SPIDER_LEVELS:
        return (
            _("before the second deal"),
            _("before the third deal"),
            _("before the fourth deal"),
            _("before the last deal"),
        )[count - 1]
    text = ngettext("in %(count)s deal from the stock", "in %(count)s deals from the stock", count)
    return text % {"count": count}
