"""Judging a player's moves. Each is stored as it is made, so a reload takes none back."""

from collections.abc import Sequence
from uuid import UUID

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from core.api.errors import Problem
from games import engine
from games.engine import Move, Position
from games.signals import send_after_commit

from . import blind, ratings
from .choosing import lock
from .models import Attempt, read_moves, write_moves
from .signals import puzzle_solved
from .snapshots import snapshot

MOST_MOVES = 100


def own_attempt(*, player: User | None, attempt_id: UUID) -> Attempt:
    attempts = Attempt.objects.select_related("puzzle", "player")
    if player and (attempt := attempts.filter(pk=attempt_id, player=player).first()):
        return attempt
    raise Problem(404, "not_found", _("That puzzle is not open for you. Load the page again."))


@transaction.atomic
def act(
    *, player: User | None, attempt_id: UUID, seq: int, batch: Sequence[engine.Action]
) -> Attempt:
    """Apply `batch` as far as the puzzle's end, or none of it. A repeat changes nothing."""
    if player:
        lock(player)
    attempt = own_attempt(player=player, attempt_id=attempt_id)
    if seq != len(attempt.actions):
        _check_repeat(attempt, seq, batch)
        return attempt
    if attempt.result:
        raise Problem(422, "game_over", _("This puzzle is over."), index=0)

    _play(attempt, batch)
    if attempt.result:
        attempt.finished_at = timezone.now()
        ratings.rate(attempt)
    attempt.save()
    if attempt.is_solved:
        send_after_commit(puzzle_solved, attempt=attempt)
    return attempt


def retry(*, player: User | None, attempt_id: UUID, line: Sequence[engine.Action]) -> Attempt:
    """Judge a line from the start of a puzzle that is over. Nothing is stored, or rated."""
    first = own_attempt(player=player, attempt_id=attempt_id)
    if not first.result:
        raise Problem(422, "not_over", _("Finish this puzzle before you try it again."))
    again = Attempt(
        id=first.pk, player=first.player, puzzle=first.puzzle, puzzle_rating=first.puzzle_rating
    )
    _play(again, line)
    return again


def _play(attempt: Attempt, actions: Sequence[engine.Action]) -> None:
    moves, position = read_moves(attempt.moves), attempt.position()
    for index, action in enumerate(actions):
        if isinstance(action, Move):
            position = blind.after(position, action, index)
            moves.append(action)
            attempt.result = _verdict(attempt, position, len(moves))
        elif isinstance(action, engine.Resign):
            attempt.result = Attempt.Result.GAVE_UP
        else:
            detail = _("A puzzle has no Undo, and no cards to deal.")
            raise Problem(422, "moves_only", detail, index=index)
        if attempt.result:
            break
    attempt.moves = write_moves(moves)


def _verdict(attempt: Attempt, position: Position, moves: int) -> str:
    if attempt.puzzle.is_solved_by(position):
        return Attempt.Result.SOLVED
    if not attempt.puzzle.can_be_solved_from(position):
        return Attempt.Result.DEAD_END
    return Attempt.Result.TOO_LONG if moves == MOST_MOVES else ""


def _check_repeat(attempt: Attempt, seq: int, batch: Sequence[engine.Action]) -> None:
    """With no Undo, the same actions in the same places of the log are the same actions."""
    logged = attempt.actions[seq:]
    matches = [a == b for a, b in zip(logged, batch, strict=False)]
    if (applied := [*matches, False].index(False)) < len(batch):
        detail = _("This puzzle has moved on in another window.")
        raise Problem(409, "stale", detail, applied=applied, snapshot=snapshot(attempt))
