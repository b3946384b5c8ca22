"""Dealing a round, and closing it once."""

from collections.abc import Collection

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.inbox import notices
from accounts.models import User
from duels.services import rooms as duel_rooms
from duels.services import starting, uptime
from duels.services.rooms import refusal
from games.models import Deal, Difficulty, Game
from games.services import dealing, pool, timed
from games.terms import Ending

from .. import finishes
from ..models import Entry, Race, Racer, Round
from ..signals import round_scored
from . import rooms

#: A race that is set for a time starts by itself only if this many are there to play.
QUORUM = 2


def start(*, player: User | None, code: str) -> None:
    """Deal the next round. Asking again during its countdown changes nothing."""
    catch_up(code)
    with transaction.atomic():
        # Duels start under this lock too, so nobody is put on both clocks at once.
        duel_rooms.lock_lobby()
        race = rooms.hosted(player=player, code=code)
        if race.is_finished:
            raise refusal("finished", _("This race is over. Choose “Race again” for another."))
        if not race.is_running:
            _deal(race, _free_racers(race))
        elif (latest := race.latest_round()) and latest.starts_at <= timezone.now():
            raise refusal("under_way", _("Wait for this round to end."))


def start_those_due() -> None:
    due = Race.objects.filter(on_timer=True, set_for__lte=timezone.now())
    for race in due:
        start_on_time(race)


@transaction.atomic
def start_on_time(due: Race) -> None:
    """With too few there, as after an outage, it becomes a room like any other, with a host."""
    duel_rooms.lock_lobby()
    race = Race.objects.select_for_update(no_key=True).filter(pk=due.pk, on_timer=True).first()
    if race is None:
        return
    racers = _free_racers(race)
    if sum(not racer.is_away for racer in racers) >= QUORUM:
        _deal(race, racers)
    else:
        race.on_timer = False
        race.changed()


def _free_racers(race: Race) -> list[Racer]:
    """Someone who is in another contest sits the round out, and their page says why."""
    playing = race.racers.seated().filter(watching=False).select_related("player")
    return list(playing.exclude(player__in=timed.under_way().values("player")))


def _draw(race: Race) -> Deal:
    """A room is not kept waiting for an easy deal. Its page says when there was none."""
    easy = (
        pool.take(race.rules, leaving=pool.RESERVE, wanted=Difficulty.EASY) if race.easy else None
    )
    return easy or dealing.draw(race.rules)


def _deal(race: Race, racers: list[Racer]) -> None:
    if not racers:
        detail = _("Nobody can play yet. Everyone here is watching, or in a duel or another race.")
        raise refusal("nobody", detail)
    now = timezone.now()
    games, starts_at, ends_at = timed.start(
        [racer.player for racer in racers],
        deal=_draw(race),
        kind=Game.Kind.AIDED_RACE if race.aids else Game.Kind.RACE,
        seconds=race.seconds,
        address=race.get_absolute_url(),
    )
    race.state, race.round, race.on_timer = Race.State.RUNNING, race.round + 1, False
    dealt = race.all_rounds.create(
        series=race.series, number=race.round, dealt_at=now, starts_at=starts_at, ends_at=ends_at
    )
    Entry.objects.bulk_create(
        Entry(round=dealt, racer=racer, game=game)
        for racer, game in zip(racers, games, strict=True)
    )
    race.changed()
    starting.stop_waiting([racer.player_id for racer in racers])


@transaction.atomic
def again(*, player: User | None, code: str) -> None:
    """Keep the room and its racers, and count points from nothing. The last results stay."""
    race = rooms.hosted(player=player, code=code)
    if race.is_finished:
        race.state, race.series, race.round = Race.State.WAITING, race.series + 1, 0
        race.changed()
    elif race.state != Race.State.WAITING:
        raise refusal("not_finished", _("This race has a round still to finish."))


def is_over(running: Round) -> bool:
    """Whether it is out of time, or nobody is still playing."""
    if running.ends_at <= timezone.now():
        return True
    if running.entries.holding_up().exists():
        return False
    # While everybody is away and nobody has finished, as after a restart, they have time to return.
    statuses = set(running.entries.values_list("game__status", flat=True))
    return statuses != {Game.Status.PLAYING}


def catch_up(code: str) -> None:
    """Close the room's round if it is over."""
    race = rooms.find(code)
    if race.is_running and (running := race.latest_round()) and is_over(running):
        close(running)


def close_those_over() -> None:
    for running in Round.objects.filter(finished_at=None):
        if is_over(running):
            close(running)


@transaction.atomic
def close(over: Round, *, early: Ending = Ending.DECIDED) -> None:
    """End a round's games where they stand. It is safe to repeat, and to do twice at once.

    `early` says why, if there is time left.
    """
    # Locking the games waits out any move that is being made, so none is missed.
    in_round = Game.objects.filter(race_entry__round=over).order_by("pk")
    games = {game.pk: game for game in in_round.select_for_update(of=["self"], no_key=True)}
    race = Race.objects.select_for_update(no_key=True).filter(pk=over.race_id).first()
    when = min(timezone.now(), over.ends_at)
    unfinished = Round.objects.filter(pk=over.pk, finished_at=None)
    if race is None or not unfinished.update(finished_at=when):
        return
    is_void = when == over.ends_at and _is_cut_short(over, games.values())
    # Whoever never came is still being called on their other pages.
    notices.changed(game.player_id for game in games.values() if not game.is_played)
    on_time = Ending.CALLED_OFF if is_void else Ending.TIME_UP
    timed.stop(games.values(), at=when, because=on_time if when == over.ends_at else early)
    entries = list(over.entries.all())
    for entry in entries:
        position = games[entry.game_id].position
        entry.progress, entry.turned_up = position.progress, position.turned_up
    Entry.objects.bulk_update(entries, ["progress", "turned_up"])
    if is_void:
        Round.objects.filter(pk=over.pk).update(is_void=True)
        race.round -= 1
    if race.round == race.rounds:
        race.state = Race.State.FINISHED
        finishes.write(race)
    else:
        race.state = Race.State.BETWEEN if race.round else Race.State.WAITING
    race.changed()
    if not is_void and any(game.is_played for game in games.values()):
        round_scored.send(Race, race=race)


def _is_cut_short(over: Round, games: Collection[Game]) -> bool:
    """A round stands if everybody who played had finished, whoever never came."""
    unfinished = [game for game in games if game.is_playing]
    was_going_on = len(unfinished) == len(games) or any(game.is_played for game in unfinished)
    return was_going_on and uptime.cut_short(over.starts_at, over.ends_at)
