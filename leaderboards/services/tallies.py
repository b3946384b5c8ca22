"""Keeping the count of each score on each board."""

from collections.abc import Iterable, Mapping

from django.db import transaction
from django.db.models import Count

from .. import bulk
from ..models import Entry, Tally

_ADD = (
    "ON CONFLICT (board, score) DO UPDATE "
    f"SET players = {Tally._meta.db_table}.players + excluded.players"
)
_SCORES_AT_ONCE = 50


def add(changes: Mapping[tuple[str, int], int]) -> None:
    """Add to the tally of each board and score, in the transaction that changed its entries."""
    # Everyone locks tallies in the same order, so no two transactions can deadlock on them.
    rows = sorted((board, score, change) for (board, score), change in changes.items())
    bulk.insert(Tally, ["board", "score", "players"], rows, _ADD)


def recount(*, board: str) -> None:
    """Put right any of a board's tallies that is wrong, and drop those that are empty."""
    tallies = Tally.objects.filter(board=board)
    kept = set(tallies.values_list("score", "players"))
    suspects = sorted({score for score, _ in kept ^ set(_count(board))})
    for start in range(0, len(suspects), _SCORES_AT_ONCE):
        scores = suspects[start : start + _SCORES_AT_ONCE]
        with transaction.atomic():
            # Adding nothing takes the locks. A game that ends meanwhile adds its own afterwards.
            add({(board, score): 0 for score in scores})
            tallies.filter(score__in=scores).update(players=0)
            add({(board, score): players for score, players in _count(board, score__in=scores)})
            tallies.filter(score__in=scores, players=0).delete()


def _count(board: str, **conditions: list[int]) -> Iterable[tuple[int, int]]:
    entries = Entry.objects.filter(board=board, **conditions)
    return entries.values_list("score").annotate(players=Count("*"))
