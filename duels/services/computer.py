"""The computer opponent. It plays from the hints, so it sees only what a player would."""

import random
from contextlib import suppress
from datetime import timedelta
from typing import NamedTuple

from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.utils import timezone

from accounts.models import User
from core.api.errors import Problem
from games import engine
from games.services import play

from ..models import USUAL, Duel, Seat, Terms
from ..room import Room
from . import rooms, starting


class Manner(NamedTuple):
    seconds_a_move: float
    #: How often it takes some other useful move than the best.
    carelessness: float


MANNERS = {
    Duel.Strength.EASY: Manner(5.0, 0.4),
    Duel.Strength.MEDIUM: Manner(3.3, 0.15),
    Duel.Strength.HARD: Manner(2.0, 0.0),
}

_dice = random.SystemRandom()


@transaction.atomic
def challenge(*, player: User, strength: str, terms: Terms = USUAL) -> Room:
    rooms.lock_lobby()
    starting.refuse_if_busy(player)
    # The name is reserved, and an account that is not active is on no board and cannot sign in.
    defaults = {"is_active": False, "profile_hidden": True, "password": make_password(None)}
    computer, _ = User.objects.get_or_create(username="Computer", defaults=defaults)
    room = starting.open_room(
        host=player, mode=Duel.Mode.COMPUTER, strength=strength, **terms._asdict()
    )
    return starting.begin(room, computer)


def make_due_moves() -> None:
    due = Seat.objects.filter(
        number=1, duel__state=Duel.State.STARTED, duel__computer_moves_at__lte=timezone.now()
    )
    for seat in due.select_related("duel", "player", "game"):
        _take_turn(seat)


def _take_turn(seat: Seat) -> None:
    duel, game = seat.duel, seat.game
    if game is None or duel.computer_moves_at is None:
        return
    manner = MANNERS[Duel.Strength(duel.strength)]
    chosen = _choose(game.position, manner)
    pause = timedelta(seconds=manner.seconds_a_move * _dice.uniform(0.5, 1.5))
    # Counted from when it was due, so that the job's own period does not slow it down.
    next_turn = max(duel.computer_moves_at + pause, timezone.now()) if chosen else None
    this_turn = Duel.objects.filter(pk=duel.pk, computer_moves_at=duel.computer_moves_at)
    # Of two jobs running together, only one claims the turn.
    if this_turn.update(computer_moves_at=next_turn) and chosen:
        with suppress(Problem):  # The duel has just ended.
            play.act(
                player=seat.player, game_id=game.pk, seq=game.seq, batch=[play.Submitted(chosen)]
            )


def _choose(position: engine.Position, manner: Manner) -> engine.Play | None:
    hints = engine.suggest(position)
    moves = [hint for hint in hints if isinstance(hint, engine.Move)]
    if moves and _dice.random() < manner.carelessness:
        return _dice.choice(moves)
    return hints[0] if hints else None
