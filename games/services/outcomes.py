"""What becomes of a game when it ends, or stops counting. The caller has it locked."""

from copy import copy
from datetime import datetime
from uuid import uuid4

from django.db import connection
from django.db.models import Value

from ..engine.advice import is_played_out
from ..models import Game, LoggedAction
from ..signals import game_finished, send_after_commit
from . import clock, pace, streaks

_FINISHED = ("status", "finished_at", "ranked", "too_fast", "keeps_streak", "progress", "turned_up")


def finish(game: Game, at: datetime) -> None:
    """Record the end of a game whose status is set, and whose log is saved."""
    game.finished_at, game.clock_running = at, False
    # A game given up before any card was moved counts for nothing, unless it is strict.
    game.ranked = game.ranked and game.is_played
    if game.ranked or game.is_contest:
        pace.judge(game, at)
    if game.kind == Game.Kind.LEAGUE:
        game.progress, game.turned_up = game.position.progress, game.position.turned_up
    game.keeps_streak = (
        game.is_played and streaks.is_in_time(game, at) and is_played_out(game.position)
    )
    game.save(update_fields=[*_FINISHED, *clock.FIELDS])
    send_after_commit(game_finished, game=game)


def turn_to_practice(game: Game, at: datetime) -> None:
    """Record a ranked game as lost where it stands, and let its player go on with it as practice.

    The loss is a copy, so that the game keeps its id for the boards that have it open.
    """
    loss = copy(game)
    game.kind, game.ranked = Game.Kind.PRACTICE, False
    game.save(update_fields=["kind", "ranked"])
    if not loss.is_played:
        return
    loss.pk, loss.created_at, loss.status = uuid4(), game.created_at, Game.Status.ENDED
    loss.save(force_insert=True)
    _copy_log(game, loss)
    finish(loss, at)


def close_if_overdue(game: Game) -> None:
    """A try at a daily deal is lost as it stands when its time runs out."""
    if game.is_overdue and game.deal.sealed_until:
        turn_to_practice(game, game.deal.sealed_until)


def _copy_log(source: Game, target: Game) -> None:
    """By `INSERT … SELECT`: the ORM would hold the lock for a second over a long log."""
    meta, quote = LoggedAction._meta, connection.ops.quote_name
    names = [field.name for field in meta.fields if field.name not in {"id", "game"}]
    select, values = source.log.values_list(*names, Value(target.pk)).query.sql_with_params()
    columns = ", ".join(map(quote, [*names, "game_id"]))
    with connection.cursor() as cursor:
        cursor.execute(f"INSERT INTO {quote(meta.db_table)} ({columns}) {select}", values)
