"""A career as its player sees it: on a page, in the API, and in a result's line."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any, NamedTuple
from uuid import UUID

from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.preferences import preferences_of
from games.engine import VARIANTS, Variant

from ..models import Career
from .achievements import ACHIEVEMENTS, GROUPS, Achievement
from .counting import FAMILIES
from .experience import Level

NEAREST = 3
#: The games that are still to win are named once they are this few.
MOST_NAMED = 5


class Progress(NamedTuple):
    achievement: Achievement
    done: int
    earned_at: datetime | None
    to_win: list[Variant]

    def as_json(self) -> dict[str, Any]:
        each = self.achievement
        return {
            "code": each.code,
            "name": str(each.name),
            "description": str(each.description),
            "grade": each.grade.value,
            "progress": self.done,
            "target": each.target,
            "earned_at": self.earned_at,
        }


class Group(NamedTuple):
    name: str
    members: list[Progress]

    @property
    def earned(self) -> int:
        return sum(each.earned_at is not None for each in self.members)


def is_shown(*players: User | None) -> bool:
    """The one setting hides a player's things from everybody, and everybody's from them."""
    return all(preferences_of(player)["collect"] for player in players)


def career_of(player: User | None) -> Career:
    """Unsaved, for a player who has finished nothing."""
    return (Career.objects.filter(player=player).first() if player else None) or Career()


def progress(career: Career, achievement: Achievement) -> Progress:
    done = min(career.figures.get(achievement.figure, 0), achievement.target)
    earned_at = career.earned.get(achievement.code)
    families = FAMILIES.get(achievement.figure, [])
    to_win = [VARIANTS[each[0]] for each in families if career.figures.keys().isdisjoint(each)]
    is_named = len(families) == achievement.target and done and len(to_win) <= MOST_NAMED
    when = datetime.fromisoformat(earned_at) if earned_at else None
    return Progress(achievement, done, when, to_win if is_named else [])


def profile(player: User | None) -> dict[str, Any]:
    career = career_of(player)
    groups = [
        Group(str(name), [progress(career, each) for each in members]) for name, members in GROUPS
    ]
    begun = [each for group in groups for each in group.members if each.done and not each.earned_at]
    begun.sort(key=lambda each: -each.done / each.achievement.target)
    return {
        "level": Level(career.experience),
        "groups": groups,
        "earned": sum(group.earned for group in groups),
        "total": len(ACHIEVEMENTS),
        "nearest": begun[:NEAREST],
    }


def as_json(career: Career) -> dict[str, Any]:
    level = Level(career.experience)
    names = "number", "title", "experience", "to_next"
    return {
        "level": {name: getattr(level, name) for name in names},
        "achievements": [progress(career, each).as_json() for each in ACHIEVEMENTS.values()],
    }


def earned_by(player: User | None, key: UUID | None) -> list[str]:
    """For the result of a game or a puzzle. It is news only until the player's next finish."""
    career = career_of(player)
    return list(earned_by_latest(career)) if is_shown(player) and career.latest_id == key else []


def earned_by_latest(career: Career) -> Iterator[str]:
    """A few short sentences, or none."""
    if not career.latest_experience:
        return
    # Translators: XP is experience, which raises a player's level.
    yield _("+%(count)s XP.") % {"count": intcomma(career.latest_experience)}
    level = Level(career.experience)
    if level.progress < career.latest_experience:
        yield _("You reached level %(level)s.") % {"level": level.number}
    names = [str(each.name) for code, each in ACHIEVEMENTS.items() if code in career.latest_earned]
    if names:
        text = _("New achievements: %(names)s.") if names[1:] else _("New achievement: %(names)s.")
        yield text % {"names": ", ".join(names)}
