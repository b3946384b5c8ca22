"""The record of a finished race. It is written once, and only moderation changes what it shows."""

from collections import Counter, defaultdict
from collections.abc import Collection
from functools import cached_property
from typing import Any

from django.db.models import Q

from games.models import Game

from . import nicknames, standings
from .models import Finisher, Race
from .standings import Attempt, Attempts


class Finish:
    """One series of a room's rounds, as it ended. Racers go by the number of their seat."""

    def __init__(self, series: int, finishers: list[Finisher]) -> None:
        self.series, self.finishers = series, finishers
        self.names = nicknames.distinct(self.finishers)
        rounds: dict[int, Attempts] = defaultdict(dict)
        for each in self.finishers:
            for kept in each.attempts:
                if not kept["struck"]:
                    rounds[kept["round"]][each.number] = Attempt(**kept["attempt"])
        self.rounds = dict(rounds)

    @cached_property
    def points(self) -> Counter[int]:
        return standings.totals(self.rounds)

    @property
    def table(self) -> list[dict[str, Any]]:
        """Those who scored, best first."""
        return standings.table(self.rounds, self.names)


def read(race: Race, series: int) -> Finish:
    return read_each([(race.pk, series)])[race.pk, series]


def read_each(wanted: Collection[tuple[int, int]]) -> dict[tuple[int, int], Finish]:
    """Each goes by its room's key and its series."""
    found: dict[tuple[int, int], list[Finisher]] = {key: [] for key in wanted}
    chosen = Q(pk__in=[])
    for race, series in wanted:
        chosen |= Q(race=race, series=series)
    shown = Finisher.objects.filter(chosen, is_banned=False).order_by("number")
    # A club's races have much the same players, and this reads each once.
    for each in shown.prefetch_related("player"):
        found[each.race_id, each.series].append(each)
    return {key: Finish(key[1], finishers) for key, finishers in found.items()}


def write(race: Race) -> None:
    """For a locked room whose last round has just closed. A removed racer is left out."""
    kept = defaultdict(list)
    for number, racer, struck, attempt in standings.closed_attempts(race):
        figures = attempt._replace(game_id=str(attempt.game_id))._asdict()
        kept[racer].append({"round": number, "struck": struck, "attempt": figures})
    Finisher.objects.bulk_create(
        Finisher(
            race=race,
            series=race.series,
            number=racer.number,
            player=racer.player,
            nickname=racer.nickname,
            state=racer.idle_state,
            is_banned=not racer.player.is_active,
            attempts=kept[racer.number],
        )
        for racer in race.racers.not_removed().select_related("player")
    )


def note_moderation(player_id: int) -> None:
    """Bans and strikes are copied to the record, so that they outlast the player's account."""
    finishers = list(Finisher.objects.filter(player=player_id).select_related("player"))
    if not finishers:
        return
    games = Game.objects.filter(player=player_id, struck=True)
    struck = {str(key) for key in games.values_list("pk", flat=True)}
    for each in finishers:
        each.is_banned = not (each.player and each.player.is_active)
        for kept in each.attempts:
            kept["struck"] = kept["attempt"]["game_id"] in struck
    Finisher.objects.bulk_update(finishers, ["is_banned", "attempts"], batch_size=200)
