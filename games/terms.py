"""The terms of each kind of game. Code asks `game.terms`, and not which kind a game is."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, Self

from django.db.models import TextChoices
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy


@dataclass(frozen=True)
class Terms:
    #: Its `kind` in the API and in exports, which several kinds may share.
    name: str
    label: str | Promise
    #: Its result goes on the boards and into the statistics.
    ranks: bool = False
    #: Undo and Hint are on.
    aids: bool = True
    #: No refusal or advice may give a hidden card away, and its pace is checked.
    guarded: bool = False
    #: It is played from the moment it is dealt, so leaving it is a loss.
    strict: bool = False
    #: It is played between `starts_at` and `ends_at`, against others on the same cards.
    timed: bool = False
    #: When its cards may be played again as practice.
    restart: Literal["always", "once over", "once unsealed", "never"] = "always"
    #: Anybody with its link may see it once it is over.
    shared: bool = True
    #: The plain table resumes it, and a new deal there may end it.
    at_table: bool = False


_SOLO = pgettext_lazy("kind of game", "Solo")
_DAILY = pgettext_lazy("kind of game", "Daily")
_PRACTICE = pgettext_lazy("kind of game", "Practice")
_RACE = pgettext_lazy("kind of game", "Race")
_LEAGUE = pgettext_lazy("kind of game", "League")


class Kind(StrEnum):
    """What `Game.kind` stores. A new kind needs no migration."""

    terms: Terms

    def __new__(cls, value: str, terms: Terms) -> Self:
        kind = str.__new__(cls, value)
        kind._value_, kind.terms = value, terms
        return kind

    SOLO = "solo", Terms("solo", _SOLO, ranks=True, guarded=True, at_table=True)
    STRICT = "strict", Terms(
        "solo", _("Rated"),
        ranks=True, guarded=True, at_table=True, aids=False, strict=True, restart="once over",
    )  # fmt: skip
    DAILY = "daily", Terms("daily", _DAILY, ranks=True, guarded=True)
    #: A try that was left unfinished in the days when that was no loss.
    LAPSED_DAILY = "lapsed-daily", Terms("daily", _DAILY)
    PRACTICE = "practice", Terms("practice", _PRACTICE, at_table=True)
    #: Dealt by a browser with no connection, and sent up afterwards.
    OFFLINE = "offline", Terms(
        "practice", pgettext_lazy("how a game was played", "Offline"), at_table=True
    )  # fmt: skip
    DUEL = "duel", Terms("race", _("Duel"), guarded=True, aids=False, timed=True, restart="never")
    RACE = "race", Terms("race", _RACE, guarded=True, aids=False, timed=True, restart="never")
    AIDED_RACE = "aided-race", Terms("race", _RACE, guarded=True, timed=True, restart="never")
    LEAGUE = "league", Terms("league", _LEAGUE, guarded=True, restart="once unsealed", shared=False)
    UNAIDED_LEAGUE = "unaided-league", Terms(
        "league", _LEAGUE, guarded=True, restart="once unsealed", shared=False, aids=False
    )  # fmt: skip
    #: It has a goal, and reaching that wins it.
    QUEST = "quest", Terms("quest", pgettext_lazy("kind of game", "Quest"))
    LESSON = "lesson", Terms("lesson", pgettext_lazy("kind of game", "Lesson"))


TERMS = {kind.value: kind.terms for kind in Kind}
NAMES = list(dict.fromkeys(terms.name for terms in TERMS.values()))


def kind_choices() -> list[tuple[str, str | Promise]]:
    return [(kind, terms.label) for kind, terms in TERMS.items()]


def kinds(**wanted: object) -> list[str]:
    """Those that have these terms.

    >>> kinds(ranks=True, aids=True)
    ['solo', 'daily']
    """
    return [kind for kind, terms in TERMS.items() if wanted.items() <= vars(terms).items()]


class Ending(TextChoices):
    """Why a game ended, when its player neither won it nor gave it up."""

    TIME_UP = "time_up", _("The time ran out.")
    DECIDED = "decided", _("The contest was decided before this game was finished.")
    CALLED_OFF = "called_off", _("The contest was called off.")
    LEFT_RACE = "left_race", _("Its player was no longer in the race.")
    DISPLACED = "displaced", _("Its player signed in to an account that was in another contest.")
    WEEK_CLOSED = "week_closed", _("The league’s week closed, so the game ended as it stood.")
    LEAGUE_ENDED = "league_ended", _("The league was ended, so the game ended as it stood.")
    LEFT_CLUB = "left_club", _("Its player left the club, so the game ended as it stood.")
    REMOVED = "removed", _("Its player was removed from the club, so the game ended as it stood.")
    DAY_OVER = "day_over", _("The time for this daily deal ran out.")
    ABANDONED = "abandoned", _("It was left for a week, so it counts as a loss.")
    COACHED = "coached", _("The coach was asked, so it counts as a loss and went on as practice.")
