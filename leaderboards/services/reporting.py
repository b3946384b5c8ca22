"""Reports of a result or a name, and what moderators decide about them."""

from datetime import datetime
from typing import Any, NamedTuple
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, OuterRef, Q
from django.http import Http404
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts import moderation
from accounts.models import User
from core.api.errors import Problem
from duels.models import Rating
from games.models import Game
from games.services import sharing, upkeep

from .. import results
from ..form import FORM_SUFFIX, MOST_GAMES
from ..models import WAITING, Entry, Form, Report

#: For one reporter.
MOST_WAITING = 50


class Subject(NamedTuple):
    """A player's result or, with no `game`, their name."""

    player: User
    game: Game | None = None


class NothingToReport(Problem, Http404):
    def __init__(self) -> None:
        super().__init__(404, "not_found", _("There is no such result or name to report."))


def find(
    *,
    game: UUID | None = None,
    player: str = "",
    board: str = "",
    finished_at: datetime | None = None,
) -> Subject:
    """What anybody can see may be reported. A board's row need not give away its game's id.

    A row changes when its player does better, so `finished_at` says which result was seen there.
    """
    if game:
        try:
            shared = sharing.shared_game(game_id=game)
        except Http404 as error:
            raise NothingToReport from error
        return Subject(shared.player, shared)
    named = User.objects.named(player).filter(is_active=True).first()
    if named is None:
        raise NothingToReport
    if finished_at:
        if seen := named.games.with_terms(ranks=True).filter(finished_at=finished_at).first():
            return Subject(named, seen)
    elif board.endswith(FORM_SUFFIX):
        return Subject(named, next(iter(wins_in_form(named, board)), None))
    elif board:
        if entry := Entry.objects.filter(player=named, board=board).select_related("game").first():
            return Subject(named, entry.game)
    elif named.has_profile or _is_on_a_board(named):
        return Subject(named)
    raise NothingToReport


def wins_in_form(player: User, board: str) -> list[Game]:
    """The wins that a row of a form board rests on, newest first. Other boards have none."""
    if not board.endswith(FORM_SUFFIX):
        return []
    variant = board.removesuffix(FORM_SUFFIX)
    if not Form.objects.filter(player=player, variant=variant, listed=True).exists():
        raise NothingToReport
    latest = results.in_form(player.pk, variant).defer("stored_position")[:MOST_GAMES]
    return [game for game in latest if game.status == Game.Status.WON]


def _is_on_a_board(player: User) -> bool:
    boards = (Entry.objects.all(), Form.objects.filter(listed=True), Rating.objects.all())
    return any(rows.filter(player=player).exists() for rows in boards)


@transaction.atomic
def report(*, reporter: User, subject: Subject, note: str = "") -> None:
    """A repeat makes no second report, and reopens none. Its note replaces an undecided one's."""
    player, game = subject
    if player == reporter:
        raise Problem(422, "yourself", _("You cannot report yourself."))
    reporter.lock()  # So that a double click makes one report.
    own = Report.objects.filter(reporter=reporter)
    earlier = own.filter(_about(player.pk, player.username, game.pk if game else None))
    if earlier.exists():
        if note:
            earlier.filter(outcome="").update(note=note)
    elif own.filter(WAITING).count() >= MOST_WAITING:
        detail = ngettext(
            "You have %(most)s report waiting. Try again once some have been read.",
            "You have %(most)s reports waiting. Try again once some have been read.",
            MOST_WAITING,
        ) % {"most": MOST_WAITING}
        raise Problem(422, "too_many", detail)
    else:
        Report.objects.create(
            reporter=reporter, player=player, name=player.display_name, game=game, note=note
        )


@transaction.atomic
def decide(*, report: Report, outcome: Report.Outcome, moderator: User) -> bool:
    """Act on a report, and close all that this answers. False if it was no longer waiting."""
    player = User.objects.select_for_update(no_key=True).get(pk=report.player_id)
    waiting = Report.objects.filter(WAITING)
    if not waiting.filter(pk=report.pk).exists():
        return False
    answered = Q(player=player)
    if outcome != Report.Outcome.BANNED:
        answered = _about(player.pk, report.name, report.game_id)
    waiting.filter(answered).update(
        outcome=outcome, decided_by=moderator, decided_at=timezone.now()
    )
    if outcome == Report.Outcome.STRUCK and report.game_id:
        upkeep.strike(Game.objects.filter(pk=report.game_id), struck=True)
    elif outcome == Report.Outcome.RENAMED:
        moderation.give_plain_name(player)
    elif outcome == Report.Outcome.BANNED:
        moderation.set_standing(player, active=False)
    return True


def inherit(*, guest: User, player: User) -> None:
    """Reports by a guest and about a guest both follow them. Repeats go with the guest."""
    own = Report.objects.filter(reporter=player)
    repeats = Exists(own.filter(game=OuterRef("game"))) | Q(
        Exists(own.filter(game=None, player=OuterRef("player"), name=OuterRef("name"))), game=None
    )
    Report.objects.filter(~repeats, reporter=guest).exclude(player=player).update(reporter=player)
    Report.objects.filter(player=guest).exclude(reporter=player).update(player=player)


def as_json(reporter: User) -> list[dict[str, Any]]:
    """The reports that a player made. Those about them are other people's words."""
    return [
        {
            "about": "result" if each.game_id else "name",
            "player": each.name,
            "note": each.note,
            "reported": each.created_at.isoformat(timespec="seconds"),
            "outcome": each.outcome or None,
        }
        for each in Report.objects.filter(reporter=reporter).order_by("pk")
    ]


def _about(player_id: int, name: str, game_id: UUID | None) -> Q:
    return Q(game=game_id) if game_id else Q(game=None, player=player_id, name=name)
