"""Taking a seat, leaving it, and being removed from it."""

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.inbox import notices
from accounts.models import User
from core.api.errors import Problem
from duels.services import blocks
from duels.services.rooms import refusal
from games.models import Game
from games.services import play
from games.terms import Ending

from .. import nicknames
from ..models import MOST_RACERS, Race, Racer
from ..signals import racer_seated
from . import rooms, rounds

#: How many players a room remembers, with those who have left or were removed.
MOST_REMEMBERED = 300


def why_not(race: Race, player: User | None) -> tuple[str, str] | None:
    """The code and the sentence that would refuse this player a seat."""
    racer = race.racers.seat_of(player)
    if racer and racer.is_seated:
        return None
    if racer and racer.state == Racer.State.REMOVED:
        return "removed", _("The host has removed you from this race. You can still watch it.")
    # A block is not told from a locked room, so that it is not announced.
    if race.locked or (player and is_blocked(race, player)):
        return "closed", _("This race is closed to newcomers. You can still watch it.")
    if race.is_finished:
        return "finished", _("This race is over. You can join if the host races again.")
    is_full = race.racers.seated().count() >= MOST_RACERS
    if is_full or (racer is None and race.racers.count() >= MOST_REMEMBERED):
        return "full", _("This race is full. You can still watch it.")
    return None


def is_blocked(race: Race, player: User) -> bool:
    """Whether a block stands between this player and the one whose room it is."""
    first = race.racers.seated().select_related("player").first()
    # A room that was set for a time does not belong to whoever came first.
    if first is None or (race.set_for and not first.appointed):
        return False
    return blocks.between(first.player, player)


def join(*, player: User, code: str, name: str = "") -> None:
    """Take a seat, for the next round that is dealt. A seated guest may change their nickname."""
    rounds.catch_up(code)
    with transaction.atomic():
        race = rooms.find(code, lock=True)
        if reason := why_not(race, player):
            raise refusal(*reason)
        racer = race.racers.seat_of(player)
        nickname = ""
        if player.is_guest:
            nickname = racer.nickname if racer and not name else _free_nickname(race, player, name)
        if racer is None:
            race.seats_given += 1
            racer = Racer(race=race, player=player, number=race.seats_given)
        elif not racer.is_seated:
            racer.state, racer.joined_at, racer.appointed = Racer.State.SEATED, timezone.now(), 0
        elif racer.nickname == nickname:
            return
        _refuse_if_finished(race)
        racer.nickname, racer.seen_at = nickname, timezone.now()
        racer.save()
        race.changed()
        racer_seated.send(Race, race=race, racer=racer)


def _free_nickname(race: Race, player: User, name: str) -> str:
    """The names of those who were removed stay taken."""
    nickname = nicknames.checked(name)
    others = race.racers.exclude(player=player).select_related("player")
    if any(nicknames.keys(nickname) & nicknames.keys(other.name) for other in others):
        detail = _("Somebody in this race has that name, or one very like it. Choose another.")
        raise refusal("name_taken", detail)
    return nickname


@transaction.atomic
def watch(*, player: User | None, code: str, watching: bool) -> None:
    """Keep a seat but be dealt no cards, from the next round on, or be dealt in again."""
    race = rooms.find(code, lock=True)
    racer = race.racers.seated().filter(player=player).first() if player else None
    if racer is None:
        raise refusal("not_seated", _("Join the race first."))
    if racer.watching != watching:
        racer.watching = watching
        racer.save(update_fields=["watching"])
        race.changed()


def leave(*, player: User | None, code: str) -> None:
    """Give up the seat. A game under way ends as it stands, and points already won are kept."""
    with transaction.atomic():
        race = rooms.find(code, lock=True)
        racer = race.racers.seated().filter(player=player).first() if player else None
        if racer is None:
            return
        if not (racer.entries.exists() or race.finishers.filter(number=racer.number).exists()):
            racer.delete()
            race.changed()
            return
        _set_state(race, racer, Racer.State.LEFT)
    end_games(racer)


def remove(*, player: User | None, code: str, number: int) -> None:
    """Take a racer and their results out of the room, and keep them out."""
    rounds.catch_up(code)
    with transaction.atomic():
        race = rooms.hosted(player=player, code=code)
        _refuse_if_finished(race)
        racer = _numbered(race, number)
        if racer.player == player or racer == race.racers.seated().first():
            detail = _("You cannot remove yourself, or the host whose place you are keeping.")
            raise refusal("not_removable", detail)
        _set_state(race, racer, Racer.State.REMOVED)
    end_games(racer)


@transaction.atomic
def hand_over(*, player: User | None, code: str, number: int) -> None:
    """Make another racer the host. Someone who only stands in for the host cannot."""
    race = rooms.hosted(player=player, code=code)
    racer, seated = _numbered(race, number), list(race.racers.seated())
    if seated[0].player != player:
        raise refusal("standing_in", _("You are only keeping the host’s place until they return."))
    if racer not in seated:
        raise _gone()
    if racer != seated[0]:
        appoint(race, racer)


def appoint(race: Race, racer: Racer) -> None:
    """Make this racer the host of a room that the caller has locked."""
    racer.appointed = race.version + 1
    racer.save(update_fields=["appointed"])
    race.changed()


def remove_as_staff(racer: Racer) -> None:
    """Unlike a host's removal, this also takes them out of the room's finished races."""
    with transaction.atomic():
        race = rooms.find(racer.race.code, lock=True)
        race.finishers.filter(number=racer.number).delete()
        _set_state(race, racer, Racer.State.REMOVED)
        race.changed()
    end_games(racer)


def readmit(*, player: User | None, code: str, number: int) -> None:
    """Undo a removal. The racer has their results back, and may join again."""
    rounds.catch_up(code)
    with transaction.atomic():
        race = rooms.hosted(player=player, code=code)
        _refuse_if_finished(race)
        racer = _numbered(race, number)
        if racer.state == Racer.State.REMOVED:
            _set_state(race, racer, Racer.State.LEFT)


@transaction.atomic
def end_games(racer: Racer, because: Ending = Ending.LEFT_RACE) -> None:
    playing = Game.objects.filter(race_entry__racer=racer, finished_at=None)
    for game in playing.select_for_update(of=["self"], no_key=True):
        end_game(game, because)
        notices.changed([game.player_id])


def end_game(game: Game, because: Ending) -> None:
    """End a locked game where it stands, even if its round is out of time but not yet closed."""
    now = timezone.now()
    play.stop(game, at=min(now, game.ends_at or now), because=because)


def _refuse_if_finished(race: Race) -> None:
    if race.is_finished:
        raise refusal("finished", _("This race is over, so its results cannot be changed."))


def _numbered(race: Race, number: int) -> Racer:
    if racer := race.racers.filter(number=number).first():
        return racer
    raise _gone()


def _gone() -> Problem:
    return refusal("no_such_racer", _("That racer is no longer in the room."))


def _set_state(race: Race, racer: Racer, state: Racer.State) -> None:
    if racer.state != state:
        racer.state = state
        racer.save(update_fields=["state"])
        race.changed()
