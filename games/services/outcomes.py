"""What becomes of a game when it ends, or stops counting. The caller has it locked."""

from copy import copy
from datetime import datetime
from uuid import uuid4

from django.db import connection
from django.db.models import Value

from ..models import Game, LoggedAction
from ..signals import game_finished, send_after_commit
from ..terms import Ending
from . import clock, pace, streaks

_FINISHED = ("status", "ended_because", "finished_at", "too_fast", "keeps_streak")


def finish(game: Game, at: datetime) -> None:
    """Record the end of a game whose status is set, and whose log is saved."""
    game.finished_at, game.clock_running = at, False
    if game.terms.guarded:
        pace.judge(game, at)
    if game.terms.name == "league":
        game.progress, game.turned_up = game.position.progress, game.position.turned_up
    game.keeps_streak = streaks.is_kept_by(game, at)
    game.save(update_fields=[*_FINISHED, "progress", "turned_up", *clock.FIELDS])
    send_after_commit(game_finished, game=game)


def turn_to_practice(game: Game, at: datetime, because: Ending) -> None:
    """Record a ranked game as lost where it stands, and let its player go on with it as practice.

    The loss is a copy, so that the game keeps its id for the boards that have it open.
    """
    loss = copy(game)
    game.kind = Game.Kind.PRACTICE
    game.save(update_fields=["kind"])
    if not loss.is_played:
        return
    loss.pk, loss.status, loss.ended_because = uuid4(), Game.Status.ENDED, because
    loss.save(force_insert=True)
    _copy_log(game, loss)
    finish(loss, at)


def close_if_overdue(game: Game) -> None:
    """A try at a daily deal is lost as it stands when its time runs out."""
    if game.is_overdue and game.deal.sealed_until:
        turn_to_practice(game, game.deal.sealed_until, Ending.DAY_OVER)


def _copy_log(source: Game, target: Game) -> None:
    """By `INSERT … SELECT`: the ORM would hold the lock for a second over a long log."""
    meta, quote = LoggedAction._meta, connection.ops.quote_name
    names = [field.name for field in meta.fields if field.name not in {"id", "game"}]
    select, values = source.log.values_list(*names, Value(target.pk)).query.sql_with_params()
    columns = ", ".join(map(quote, [*names, "game_id"]))
    with connection.cursor() as cursor:
        cursor.execute(f"INSERT INTO {quote(meta.db_table)} ({columns}) {select}", values)
