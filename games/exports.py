"""A player's games, for them to keep."""

import csv
import io
from collections.abc import Iterator
from typing import Any

from accounts.models import User
from core.workbooks import Cell

from .models import Game, GameQuerySet
from .replays import actions, proof
from .snapshots import summary

COLUMNS = (
    *("id", "variant", "kind", "day", "ranked", "status"),
    *("score", "moves", "undos", "hints", "seconds", "started", "finished", "winnable"),
    *("coached", "too_fast", "struck", "strict", "outside_form", "offline"),
)


def past_games(player: User) -> GameQuerySet:
    """Not the lesson, whose first plays are made for the player as it opens."""
    return Game.objects.played().filter(player=player).exclude(kind=Game.Kind.LESSON)


def as_json(player: User) -> Iterator[dict[str, Any]]:
    for game in _games(player):
        yield _row(game) | proof(game) | {"actions": actions(game)}


def as_csv(player: User) -> Iterator[str]:
    """No cell holds anything that a player wrote, so none can be taken for a formula."""
    text = io.StringIO()
    writer = csv.DictWriter(text, COLUMNS, extrasaction="ignore")
    writer.writeheader()
    for game in _games(player):
        writer.writerow(_row(game))
        if text.tell() > io.DEFAULT_BUFFER_SIZE:
            yield text.getvalue()
            text.seek(0)
            text.truncate()
    yield text.getvalue()


def as_cells(player: User) -> Iterator[list[Cell]]:
    """The CSV's rows, with dates as dates."""
    for game in _games(player):
        dates = {"day": game.deal.day, "started": game.created_at, "finished": game.finished_at}
        row = _row(game) | dates
        yield [row[name] for name in COLUMNS]


def _games(player: User) -> Iterator[Game]:
    return past_games(player).select_related("deal").order_by("created_at").iterator()


def _row(game: Game) -> dict[str, Any]:
    return summary(game) | {
        "coached": game.coached,
        "too_fast": game.too_fast,
        "struck": game.struck,
        "outside_form": game.outside_form,
        "offline": game.kind == Game.Kind.OFFLINE,
        "started": game.created_at.isoformat(timespec="seconds"),
        "finished": game.finished_at and game.finished_at.isoformat(timespec="seconds"),
    }
