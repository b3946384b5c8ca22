"""Keeping players' entries, records and form in step with their games.

Whoever changes a player's rows holds the lock on that player, and checks the games under it.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from operator import attrgetter
from typing import Any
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
Table = type[Entry | Form | Record]

_COLUMNS: dict[Table, Sequence[str]] = {
    Entry: Best._fields,
    Form: Figures._fields,
    Record: [field.attname for field in Record._meta.fields if not field.primary_key],
}
_record_row = attrgetter(*_COLUMNS[Record])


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
    _save(Record, stored, _records([result], records))
    if result.strict:
        held = _stored(Form.objects.filter(player=player_id, variant=result.variant))
        latest = results.in_form(player_id, result.variant)[:MOST_GAMES]
        _save(Form, held, forms_of(results.read(latest), may_appear))
    if may_appear[player_id]:
        new = list(candidates(result, days.today()))
        held = _stored(Entry.objects.filter(player=player_id, board__in=[b.board for b in new]))
        _save(Entry, held, best_of([*map(Best._make, held.values()), *new]))
    return True


def refresh(*, player_ids: Collection[int]) -> None:
    """Work these players' rows out afresh from all of their games, and change any that is wrong."""
    # Optimistic concurrency: reading a long history takes too long to do under the lock.
    players = _standings(User.objects.filter(pk__in=player_ids))
    checksum, wanted = _checksum(players), _wanted(players)
    if all(set(_stored_for(players, table).values()) == rows for table, rows in wanted.items()):
        return
    with transaction.atomic():
        locked = _lock(player_ids)
        if (locked, _checksum(locked)) != (players, checksum):
            wanted = _wanted(locked)
        for table, rows in wanted.items():
            _save(table, _stored_for(locked, table), rows)


def withdraw(*, player_id: int) -> None:
    """Take all of a player's entries off the boards."""
    for batch in batches(Entry.objects.filter(player=player_id)):
        with transaction.atomic():
            _lock([player_id])
            _save(Entry, _stored(batch), set())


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


def _wanted(players: dict[int, bool]) -> dict[Table, set[Any]]:
    """The rows that these players' games call for. Entries are last, since they lock tallies."""
    played = list(results.read(results.counted(player__in=list(players))))
    today = days.today()
    listed = (result for result in played if players[result.player_id])
    bests = best_of(best for result in listed for best in candidates(result, today))
    return {Form: forms_of(played, players), Record: _records(played), Entry: bests}


def _records(played: Iterable[Result], so_far: Iterable[Record] = ()) -> set[Row]:
    records = {(record.player_id, record.variant, record.unaided): record for record in so_far}
    for result in played:
        for unaided in (False, True):
            key = (result.player_id, result.variant, unaided)
            if key not in records:
                records[key] = Record(player_id=key[0], variant=key[1], unaided=unaided)
            records[key].add(result)
    return set(map(_record_row, records.values()))


def _stored_for(players: Collection[int], table: Table) -> dict[int, Row]:
    return _stored(table.objects.filter(player__in=list(players)))


def _stored(rows: QuerySet[Any]) -> dict[int, Row]:
    """By primary key."""
    return {row[0]: row[1:] for row in rows.values_list("pk", *_COLUMNS[rows.model])}


def _save(table: Table, stored: dict[int, Row], wanted: set[Any]) -> None:
    """Turn the stored rows into those that are wanted, and touch none that is right."""
    stale = {pk: row for pk, row in stored.items() if row not in wanted}
    missing = wanted.difference(stored.values())
    if stale:
        table.objects.filter(pk__in=list(stale)).delete()
    bulk.insert(table, _COLUMNS[table], missing)
    if table is Entry:
        place = attrgetter("board", "score")
        changes = Counter(map(place, missing))
        changes.subtract(place(Best._make(row)) for row in stale.values())
        tallies.add(changes)
