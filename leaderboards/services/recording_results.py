"""Keeping players' entries, records and form in step with their games.

Whoever changes a player's rows holds the lock on that player, and checks the games under it.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import Any, NamedTuple
from uuid import UUID

from django.db import transaction
from django.db.models import Count, Max, Q, QuerySet, Sum

from accounts.models import User
from core.batches import batches
from games import days

from .. import bulk, results
from ..boards import Best, best_of, candidates
from ..form import MOST_GAMES, Figures, forms_of
from ..models import Entry, Form, Record
from ..results import Result
from . import tallies

Row = tuple[Any, ...]

_RECORD_FIELDS = [field.attname for field in Record._meta.fields if not field.primary_key]
_record_row = attrgetter(*_RECORD_FIELDS)


@dataclass
class _Difference:
    """What would turn some stored rows into those that are wanted."""

    #: By primary key.
    stale: dict[int, Row]
    missing: set[Row]

    def __bool__(self) -> bool:
        return bool(self.stale or self.missing)


class _Wanted(NamedTuple):
    """The rows that some players' games call for."""

    entries: set[Any]
    records: set[Row]
    forms: set[Any]


def count_latest(player_id: int, game_id: UUID) -> bool:
    """In a transaction. False if it is counted already, or belongs in the middle of a streak."""
    may_appear = _lock([player_id])
    result = next(results.read(results.counted(pk=game_id, player=player_id)), None)
    if result is None:
        return True
    records = list(Record.objects.filter(player=player_id, variant=result.variant))
    if any(record.last_played >= result.finished_at for record in records):
        return False

    stored = {record.pk: _record_row(record) for record in records}
    _save_records(_difference(stored, _records([result], records)))
    if result.strict:
        own = {"player": player_id, "variant": result.variant}
        latest = results.in_form(player_id, result.variant)[:MOST_GAMES]
        _save_forms(_difference(_forms(**own), forms_of(results.read(latest), may_appear)))
    if may_appear[player_id]:
        new = list(candidates(result, days.today()))
        held = _entries(player=player_id, board__in=[best.board for best in new])
        _save_entries(_difference(held, best_of([*map(Best._make, held.values()), *new])))
    return True


def refresh(*, player_ids: Collection[int]) -> None:
    """Work these players' rows out afresh from all of their games, and change any that is wrong."""
    # Optimistic concurrency: reading a long history takes too long to do under the lock.
    players = _standings(User.objects.filter(pk__in=player_ids))
    checksum, wanted = _checksum(players), _wanted(players)
    if not any(_audit(players, wanted)):
        return
    with transaction.atomic():
        locked = _lock(player_ids)
        if (locked, _checksum(locked)) != (players, checksum):
            wanted = _wanted(locked)
        entries, records, forms = _audit(locked, wanted)
        _save_forms(forms)
        _save_records(records)
        _save_entries(entries)


def withdraw(*, player_id: int) -> None:
    """Take all of a player's entries off the boards."""
    for batch in batches(Entry.objects.filter(player=player_id)):
        with transaction.atomic():
            _lock([player_id])
            _save_entries(_difference(_stored(batch, Best._fields), set()))


def _lock(player_ids: Collection[int]) -> dict[int, bool]:
    # `no_key` lets the players go on starting games meanwhile.
    players = User.objects.filter(pk__in=player_ids).order_by("pk").select_for_update(no_key=True)
    return _standings(players)


def _standings(players: QuerySet[User]) -> dict[int, bool]:
    """Whether each of these players may appear on a board."""
    rows = players.values_list("pk", "is_active", "is_guest")
    return {pk: is_active and not is_guest for pk, is_active, is_guest in rows}


def _checksum(players: Collection[int]) -> dict[str, Any]:
    """Changes whenever a result is added to these players', taken away, or becomes a bot's."""
    games = results.counted(player__in=list(players))
    sums = Count("pk"), Max("finished_at"), Sum("score"), Sum("milliseconds")
    return games.aggregate(*sums, by_bots=Count("pk", filter=Q(player__is_bot=True)))


def _wanted(players: dict[int, bool]) -> _Wanted:
    played = list(results.read(results.counted(player__in=list(players))))
    today = days.today()
    listed = (result for result in played if players[result.player_id])
    bests = best_of(best for result in listed for best in candidates(result, today))
    return _Wanted(bests, _records(played), forms_of(played, players))


def _audit(players: Collection[int], wanted: _Wanted) -> tuple[_Difference, ...]:
    """How these players' entries, records and form differ from what their games say."""
    records = _stored(Record.objects.filter(player__in=list(players)), _RECORD_FIELDS)
    stored = _entries(player__in=list(players)), records, _forms(player__in=list(players))
    return tuple(map(_difference, stored, wanted))


def _records(played: Iterable[Result], so_far: Iterable[Record] = ()) -> set[Row]:
    records = {(record.player_id, record.variant, record.unaided): record for record in so_far}
    for result in played:
        for unaided in (False, True):
            key = (result.player_id, result.variant, unaided)
            if key not in records:
                records[key] = Record(player_id=key[0], variant=key[1], unaided=unaided)
            records[key].add(result)
    return set(map(_record_row, records.values()))


def _entries(**conditions: Any) -> dict[int, Row]:
    return _stored(Entry.objects.filter(**conditions), Best._fields)


def _forms(**conditions: Any) -> dict[int, Row]:
    return _stored(Form.objects.filter(**conditions), Figures._fields)


def _stored(rows: QuerySet[Any], fields: Sequence[str]) -> dict[int, Row]:
    return {row[0]: row[1:] for row in rows.values_list("pk", *fields)}


def _difference(stored: dict[int, Row], wanted: set[Any]) -> _Difference:
    stale = {pk: row for pk, row in stored.items() if row not in wanted}
    return _Difference(stale, wanted.difference(stored.values()))


def _save_records(difference: _Difference) -> None:
    _save(Record, _RECORD_FIELDS, difference)


def _save_forms(difference: _Difference) -> None:
    _save(Form, Figures._fields, difference)


def _save_entries(difference: _Difference) -> None:
    _save(Entry, Best._fields, difference)
    place = attrgetter("board", "score")
    changes = Counter(map(place, difference.missing))
    changes.subtract(place(Best._make(row)) for row in difference.stale.values())
    tallies.add(changes)


def _save(
    model: type[Entry | Form | Record], fields: Sequence[str], difference: _Difference
) -> None:
    if difference.stale:
        model.objects.filter(pk__in=list(difference.stale)).delete()
    bulk.insert(model, fields, difference.missing)
