"""The computer opponent. It plays from the hints or the expert, so it sees what a player would."""

import random
from contextlib import suppress
from datetime import timedelta

from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.utils import timezone

from accounts.models import User
from coach import questions
from core.api.errors import Problem
from games import engine, house
from games.engine.tableau import Tableau
from games.models import Game
from games.services import play

from ..models import COMPUTERS, Duel, Seat, Terms
from ..room import Room
from . import rooms, starting

SECONDS_A_MOVE = {"easy": 5.0, "medium": 3.3, "hard": 2.0}
#: How long past its turn it waits for the expert, before it makes do with a hint.
PATIENCE = timedelta(seconds=3)

_dice = random.SystemRandom()


@transaction.atomic
def challenge(*, player: User, strength: str, terms: Terms) -> Room:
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
    line = _expert_line(duel, game)
    if line is None and timezone.now() < duel.computer_moves_at + PATIENCE:
        return
    chosen = line[0] if line else house.choose(game.position, COMPUTERS[duel.strength], _dice)
    seconds = 0 if _goes_by_itself(game.position, chosen) else SECONDS_A_MOVE[duel.strength]
    pause = timedelta(seconds=seconds * _dice.uniform(0.5, 1.5))
    # Counted from when it was due, so that the job's own period does not slow it down.
    next_turn = max(duel.computer_moves_at + pause, timezone.now()) if chosen else None
    this_turn = Duel.objects.filter(pk=duel.pk, computer_moves_at=duel.computer_moves_at)
    # Of two jobs running together, only one claims the turn.
    if this_turn.update(computer_moves_at=next_turn) and chosen:
        with suppress(Problem):  # The duel has just ended.
            batch = [play.Submitted(chosen)]
            game = play.act(player=seat.player, game_id=game.pk, seq=game.seq, batch=batch)
            if game.is_playing:
                _expert_line(duel, game)  # So that the next line is ready for the next turn.


def _goes_by_itself(position: engine.Position, chosen: engine.Play | None) -> bool:
    """Whether a person's board would make this move for them, so that it takes no thought."""
    variant = position.variant
    if not (isinstance(variant, Tableau) and variant.sends_home):
        return False
    return chosen in variant.safe_moves(position.piles)


def _expert_line(duel: Duel, game: Game) -> list[engine.Play] | None:
    """None until the expert, which runs in the solver's process, has answered."""
    return questions.line_for_the_computer(game) if duel.strength == Duel.Strength.HARD else []
