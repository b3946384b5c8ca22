"""What the boards do when the apps below them have news."""

from functools import partial
from typing import Any

from django.db import transaction
from django.db.models.signals import post_save, pre_delete
from django.dispatch import receiver

from accounts.models import User
from accounts.signals import (
    became_bot,
    data_requested,
    deletion_begun,
    guest_adopted,
    standing_changed,
)
from duels.signals import duel_decided
from games.models import Game
from games.signals import before_commit, game_finished, results_changed
from puzzles.models import Attempt
from puzzles.signals import puzzle_solved

from .levels import finishes, showing
from .rated import playing as house
from .rated import showing as rated
from .services import (
    comparing,
    follows,
    form_board,
    pending_results,
    recording_results,
    reporting,
    statistics,
)


@receiver(post_save, sender=Game)
def queue_deal(instance: Game, created: bool, raw: bool, **_: Any) -> None:
    if created and not raw and instance.terms.strict and instance.is_playing:
        house.queue(instance)


@receiver(before_commit, sender=game_finished)
def hurry_the_house(game: Game, **_: Any) -> None:
    if game.terms.strict:
        house.queue(game)


@receiver(before_commit, sender=game_finished)
@receiver(before_commit, sender=duel_decided)
def note_game(game: Game, **_: Any) -> None:
    if finishes.may_earn(game):
        pending_results.note(player_id=game.player_id, key=game.pk)


@receiver(before_commit, sender=puzzle_solved)
def note_puzzle(attempt: Attempt, **_: Any) -> None:
    pending_results.note(player_id=attempt.player_id, key=attempt.pk)


@receiver(before_commit, sender=results_changed)
def note_player(player_id: int, **_: Any) -> None:
    pending_results.note(player_id=player_id)


@receiver([game_finished, duel_decided])
def count_game(game: Game, **_: Any) -> None:
    if finishes.may_earn(game):
        pending_results.count_game(game)


@receiver(puzzle_solved)
def count_puzzle(attempt: Attempt, **_: Any) -> None:
    pending_results.count(player_id=attempt.player_id, key=attempt.pk)


@receiver([results_changed, standing_changed])
def refresh_player(player_id: int, **_: Any) -> None:
    pending_results.refresh(player_ids=[player_id])


@receiver(became_bot)
def move_among_bots(player_id: int, **_: Any) -> None:
    pending_results.note(player_id=player_id)
    transaction.on_commit(partial(pending_results.refresh, player_ids=[player_id]))


@receiver([deletion_begun, pre_delete], sender=User)
def withdraw_player(instance: User, **_: Any) -> None:
    if not instance.is_guest:
        recording_results.withdraw(player_id=instance.pk)


@receiver(guest_adopted)
def inherit(guest: User, player: User, **_: Any) -> None:
    follows.inherit(guest=guest, player=player)
    comparing.inherit(guest=guest, player=player)
    reporting.inherit(guest=guest, player=player)


@receiver(data_requested)
def share_data(player: User, **_: Any) -> dict[str, Any]:
    return {
        "statistics": [each.as_json() for each in statistics.statistics_of(player)],
        "form": form_board.as_json(player),
        "rated_games": rated.as_json(player),
        **showing.as_json(showing.career_of(player)),
        "following": [each.username for each in follows.followed_by(player)],
        "comparisons": comparing.as_json(player),
        "reports": reporting.as_json(player),
    }
