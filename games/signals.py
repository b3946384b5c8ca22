"""What `games` tells the apps above it, after commit, and what it asks of them."""

from functools import partial

from django.db import transaction
from django.dispatch import Signal

from .models import Game

#: With the `game`, whether or not it counts.
game_finished = Signal()
#: With a `game` that goes on, and whose count of finished runs has changed.
game_progressed = Signal()
#: With a `player_id` whose past results are not what they were: some were struck, or inherited.
results_changed = Signal()
#: Sent inside the transaction, with the signal that will follow it as its sender, and the same
#: details. That one is lost if the process dies, so a listener can write an outbox row now.
before_commit = Signal()


def send_after_commit(signal: Signal, **details: object) -> None:
    before_commit.send(signal, **details)
    # A listener's fault is logged, and must not make a saved move look lost.
    transaction.on_commit(partial(signal.send_robust, sender=Game, **details))
