"""What becomes of a guest's seats when they sign in."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from accounts.models import User
from duels.services.upkeep import displaced
from games.models import Game
from games.services import timed
from games.terms import Ending

from ..models import PLAYED, Entry, Race, Racer
from . import seats


def inherit_seats(*, guest: User, player: User) -> list[str]:
    notices: list[str] = []
    rooms = Race.objects.filter(pk__in=guest.racers.values("race")).order_by("pk")
    for race in rooms.select_for_update(no_key=True):
        racer = race.racers.get(player=guest)
        contests = timed.under_way().filter(player=player)
        elsewhere = contests.exclude(race_entry__round__race=race)
        if contests.filter(race_entry__racer=racer).exists() and elsewhere.exists():
            seats.end_games(racer, Ending.DISPLACED)
            notices.append(displaced())
        if own := race.racers.seat_of(player):
            notices += _merge(race, racer, own)
        else:
            notices += _hand_over(race, racer, player)
            race.finishers.filter(player=guest).update(nickname="")
        race.finishers.filter(player=guest).update(player=player)
        race.version += 1
        race.save(update_fields=["version"])
    return list(dict.fromkeys(notices))


def _hand_over(race: Race, racer: Racer, player: User) -> Iterator[str]:
    if racer.is_seated and seats.is_blocked(race, player):
        racer.state = Racer.State.LEFT
        seats.end_games(racer)
        if race.is_open:
            yield _closed_to_account()
    racer.player, racer.nickname = player, ""
    racer.save()


def _merge(race: Race, guests: Racer, own: Racer) -> Iterator[str]:
    """Make two seats one, unless that would erase a result or hide a second go at a deal."""
    # Locking the games waits out a first move that is being made in one.
    in_series = Entry.objects.filter(racer__in=[guests, own], round__series=race.series)
    games = Game.objects.filter(race_entry__in=in_series).order_by("pk")
    list(games.select_for_update(of=["self"], no_key=True))
    played = in_series.filter(PLAYED, round__is_void=False)
    by_guest = played.filter(racer=guests)

    if Racer.State.REMOVED in {guests.state, own.state}:
        if guests.is_seated:
            yield _closed_to_account()
        _keep_as_second(guests, own)
        return
    if guests.is_seated:
        own.joined_at = min(each.joined_at for each in (guests, own) if each.is_seated)
        own.appointed = max(each.appointed for each in (guests, own) if each.is_seated)
        own.state, own.seen_at = Racer.State.SEATED, max(own.seen_at, guests.seen_at)
        own.save()
    if by_guest.filter(round__in=played.filter(racer=own).values("round")).exists():
        _keep_as_second(guests, own)
        yield _(
            "You played the same round of a race as a guest and with your account. Both stay in "
            "the standings, under your name, and you go on in your account’s seat."
        )
        return
    for entry in guests.entries.select_related("game"):
        _merge_entry(entry, own)
    if race.finishers.filter(number=guests.number).exists():
        _keep_as_second(guests, own)
    else:
        guests.delete()


def _keep_as_second(guests: Racer, own: Racer) -> None:
    seats.end_games(guests, Ending.DISPLACED)
    guests.player, guests.is_second = own.player, True
    if guests.is_seated:
        guests.state = Racer.State.LEFT
    guests.save()


def _merge_entry(entry: Entry, own: Racer) -> None:
    """A seat has one game in a round: the account's, unless it is untouched."""
    if rival := own.entries.select_related("game").filter(round=entry.round_id).first():
        dropped = entry if rival.game.is_played else rival
        seats.end_game(dropped.game, Ending.DISPLACED)
        dropped.delete()
        if dropped is entry:
            return
    entry.racer = own
    entry.save(update_fields=["racer"])


def _closed_to_account() -> str:
    return _("The race that you were in as a guest is closed to your account.")
