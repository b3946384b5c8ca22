"""A player's games, for them to keep."""

import csv
import io
from collections.abc import Iterator
from typing import Any

from accounts.models import User

from . import engine
from .engine import notation
from .models import Game
from .replays import proof
from .snapshots import summary

_COLUMNS = (
    *("id", "variant", "kind", "day", "ranked", "status"),
    *("score", "moves", "undos", "hints", "seconds", "started", "finished", "winnable"),
)


def as_json(player: User) -> Iterator[dict[str, Any]]:
    for game in _games(player):
        log = game.log.order_by("seq").values_list("action", "milliseconds")
        actions = [
            engine.action_to_json(notation.read_action(text)) | {"seconds": milliseconds / 1000}
            for text, milliseconds in log
        ]
        yield _row(game) | proof(game) | {"actions": actions}


def as_csv(player: User) -> Iterator[str]:
    """No cell holds anything that a player wrote, so none can be taken for a formula."""
    text = io.StringIO()
    writer = csv.DictWriter(text, _COLUMNS)
    writer.writeheader()
    for game in _games(player):
        writer.writerow(_row(game))
        if text.tell() > io.DEFAULT_BUFFER_SIZE:
            yield text.getvalue()
            text.seek(0)
            text.truncate()
    yield text.getvalue()


def _games(player: User) -> Iterator[Game]:
    return player.games.played().select_related("deal").order_by("created_at").iterator()


def _row(game: Game) -> dict[str, Any]:
    return summary(game) | {
        "started": game.created_at.isoformat(timespec="seconds"),
        "finished": game.finished_at and game.finished_at.isoformat(timespec="seconds"),
    }
