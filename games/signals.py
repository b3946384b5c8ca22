"""What `games` tells the apps above it. Each is sent after commit, with the `game`."""

from functools import partial

from django.db import transaction
from django.dispatch import Signal

from .models import Game

game_finished = Signal()


def send_after_commit(signal: Signal, game: Game) -> None:
    # A listener's fault is logged, and must not make a saved move look lost.
    transaction.on_commit(partial(signal.send_robust, sender=Game, game=game))
