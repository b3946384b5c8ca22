"""A race as its racers and onlookers see it: one part for everybody, and one for each caller."""

from datetime import datetime
from typing import Any, NamedTuple

from django.utils import timezone

from accounts.models import User
from core.realtime import stamp
from games.models import Game
from games.placing import Result, placings

from . import finishes, nicknames, standings
from .models import Finisher, Race, Racer
from .services import rooms, rounds
from .standings import Attempts

Json = dict[str, Any]

#: How many of the last race's places go with every message.
MOST_PREVIOUS = 10

#: The caller's part for someone who has no seat.
_ONLOOKER: Json = {
    "game": None,
    "you": {
        "id": None,
        "state": "onlooker",
        "host": False,
        "watching": False,
        "sitting_out": None,
        "removed": [],
    },
}
_RACER = [field.name for field in Racer._meta.fields]
_PLAYER = ["player__username", "player__is_guest", "player__is_bot"]
_STATES = {Game.Status.PLAYING: "playing", Game.Status.WON: "won", Game.Status.ENDED: "stopped"}


class Reading(NamedTuple):
    shared: Json
    #: By the player's key.
    own: dict[int, Json]
    as_of: datetime

    @property
    def for_all(self) -> Json:
        return self.shared | {"as_of": stamp(self.as_of)}

    def for_one(self, player: User | None) -> Json:
        own = self.own.get(player.pk, _ONLOOKER) if player else _ONLOOKER
        return own | {"now": stamp(timezone.now())}


class Room:
    """All of a race that no move changes. It can be kept for as long as the version stands."""

    def __init__(self, race: Race) -> None:
        self.race, self.round = race, race.latest_round()
        racers = race.racers.filter(player__is_active=True).select_related("player")
        self.racers = list(racers.only(*_RACER, *_PLAYER))
        seated = [racer for racer in self.racers if racer.is_seated]
        self.host = rooms.host_of(race, seated)
        #: By the player's key.
        self.away = {racer.player_id for racer in seated if racer.is_away}
        self.names = nicknames.distinct(self.racers)
        if race.is_finished:
            finish = finishes.read(race, race.series)
            self.past, self.points = finish.rounds, finish.points
            self.names |= finish.names
            self.bots = standings.bots_in(self.past)
            rows = [self._lasting_row(each, each.state) for each in finish.finishers]
        else:
            self.past = standings.past_attempts(race)
            self.points = standings.totals(self.past)
            self.bots = {racer.number for racer in self.racers if racer.player.is_bot}
            rows = [
                self._lasting_row(racer, racer.idle_state, away=racer.is_seated and racer.is_away)
                for racer in sorted(self.racers, key=lambda each: each.number)
                if racer.state != Racer.State.REMOVED
            ]
        self.by_points = standings.by_points(self.past)
        self._rows = {row["id"]: row for row in rows}
        self.previous = finishes.read(race, race.series - 1) if race.series > 1 else None
        self._leaders = self.previous.table[:MOST_PREVIOUS] if self.previous else []
        self._cut_short = race.was_cut_short()
        self._own: dict[int, Json] | None = None

    def attempts(self) -> Attempts:
        """The latest round's, read afresh if it is running."""
        if self.round and self.race.is_running:
            return standings.live_attempts(self.race, self.round)
        return self.past.get(self.race.round, {})

    @property
    def table(self) -> list[Json]:
        """Those who have scored so far, best first."""
        return standings.table(self.past, self.names)

    def may_be_over(self, attempts: Attempts) -> bool:
        """A cheap test, which rules out most of the asking whether the round is over."""
        if not (self.round and self.race.is_running):
            return False
        return self.round.ends_at <= timezone.now() or not any(
            each.status == Game.Status.PLAYING and each.played and racer in self._rows
            for racer, each in attempts.items()
        )

    def read(self, attempts: Attempts) -> Reading:
        race, latest, now = self.race, self.round, timezone.now()
        status: str = race.state
        if race.is_running:
            status = "countdown" if latest and now < latest.starts_at else "playing"
        shared = {
            "code": race.code,
            "title": race.title,
            **race.terms,
            "set_for": stamp(race.set_for) if race.set_for and race.on_timer else None,
            "status": status,
            "series": race.series,
            "round": race.round,
            "starts_at": stamp(latest.starts_at) if latest else None,
            "ends_at": stamp(latest.ends_at) if latest else None,
            "progress_to_win": race.rules.progress_to_win,
            "face_down": race.rules.dealt_face_down,
            "locked": race.locked,
            "host": self.host.number if self.host else None,
            "version": race.version,
            "cut_short": self._cut_short,
            "standings": self._standings(attempts),
            "previous": self._leaders,
        }
        if self._own is None:
            self._own = {
                racer.player_id: self._own_part(racer, attempts)
                for racer in self.racers
                if not racer.is_second
            }
        return Reading(shared, self._own, now)

    def _standings(self, attempts: Attempts) -> list[Json]:
        """In a round, by place in that round. Otherwise by points."""
        is_running = self.race.is_running
        earned = {} if is_running else standings.placed(attempts)
        rows, results = {}, dict[int, Result]()
        for racer, lasting in self._rows.items():
            attempt = attempts.get(racer)
            has_left = lasting["state"] == "left"
            if has_left and not (lasting["points"] or (attempt and attempt.played)):
                continue
            row = rows[racer] = lasting.copy()
            if attempt:
                row["progress"], row["turned_up"] = attempt.progress, attempt.turned_up
                if attempt.status == Game.Status.WON:
                    row["seconds"] = attempt.milliseconds / 1000
                    if attempt.too_fast:
                        row["too_fast"] = True
                if not has_left:
                    row["state"] = _STATES[attempt.status]  # type: ignore[index]
            if racer in earned:
                row["place"], row["earned"] = earned[racer]
            if is_running:
                results[racer] = attempt.result if attempt else standings.ABSENT
            else:
                results[racer] = self.by_points.get(racer, standings.ABSENT)
        return [{"rank": placing.place, **rows[key]} for key, placing in placings(results).items()]

    def _lasting_row(self, racer: Racer | Finisher, state: str, *, away: bool = False) -> Json:
        row = {
            "id": racer.number,
            "name": self.names[racer.number],
            "state": state,
            "progress": 0,
            "turned_up": 0,
            "points": self.points[racer.number],
        }
        # These are left out unless true, since a hundred rows go to everybody twice a second.
        flags = {"guest": racer.is_guest, "bot": racer.number in self.bots, "away": away}
        return row | {name: True for name, is_set in flags.items() if is_set}

    def _own_part(self, racer: Racer, attempts: Attempts) -> Json:
        attempt = attempts.get(racer.number) if racer.is_seated else None
        removed = [
            {"id": each.number, "name": self.names[each.number]}
            for each in (self.racers if racer is self.host else ())
            if each.state == Racer.State.REMOVED
        ]
        you = {
            "id": racer.number,
            "state": racer.state,
            "host": racer is self.host,
            "watching": racer.watching,
            "sitting_out": None if attempt else self._why_sitting_out(racer),
            "removed": removed,
        }
        return {"game": str(attempt.game_id) if attempt else None, "you": you}

    def _why_sitting_out(self, racer: Racer) -> str | None:
        if not (self.round and self.race.is_running and racer.is_seated):
            return None
        if racer.watching or racer.joined_at >= self.round.dealt_at:
            return "watching" if racer.watching else "late"
        return "busy"


def up_to_date(room: Room) -> tuple[Room, Reading]:
    """The race as it stands. Like the job, this starts a round that is due, or closes one."""
    if room.race.is_due:
        rounds.start_on_time(room.race)
        room = Room(rooms.find(room.race.code))
    attempts = room.attempts()
    if room.round and room.may_be_over(attempts) and rounds.is_over(room.round):
        rounds.close(room.round)
        room = Room(rooms.find(room.race.code))
        attempts = room.attempts()
    return room, room.read(attempts)


def look(*, player: User | None, code: str) -> tuple[Room, Json]:
    """The race for one caller. This also notes that they are there."""
    race = rooms.find(code)
    rooms.attend(race.pk, [player.pk] if player else [])
    room, reading = up_to_date(Room(race))
    return room, reading.for_all | reading.for_one(player)
