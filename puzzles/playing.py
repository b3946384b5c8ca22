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
from games.translating import translate

from . import ratings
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

    moves, position = read_moves(attempt.moves), attempt.position()
    for index, action in enumerate(batch):
        if isinstance(action, Move):
            position = _after(position, action, index)
            moves.append(action)
            attempt.result = _verdict(attempt, position, len(moves))
        elif isinstance(action, engine.Resign):
            attempt.result = Attempt.Result.GAVE_UP
        else:
            detail = _("A puzzle has no Undo, and no cards to deal.")
            raise Problem(422, "moves_only", detail, index=index)
        if attempt.result:
            attempt.finished_at = timezone.now()
            ratings.rate(attempt)
            break
    attempt.moves = write_moves(moves)
    attempt.save()
    if attempt.is_solved:
        send_after_commit(puzzle_solved, attempt=attempt)
    return attempt


def _after(position: Position, move: Move, index: int) -> Position:
    # The engine would let a blank go to a space, as it would any card that is face up.
    if any(not card.rank for card in position.piles.get(move.source, ())[-1:]):
        detail = _("In a puzzle, a card that turns up stays unknown and cannot be used.")
        raise Problem(422, "unseen_card", detail, index=index)
    try:
        return engine.apply(position, move).position
    except engine.IllegalAction as error:
        raise Problem(422, error.code, translate(error.message), index=index) from error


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
