"""What becomes of a guest's seats when they sign in."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from accounts.models import User
from duels.models import Duel
from games.models import Game

from ..models import Entry, Race, Racer
from . import seats


def inherit_seats(*, guest: User, player: User) -> list[str]:
    notices: list[str] = []
    rooms = Race.objects.filter(pk__in=guest.racers.values("race")).order_by("pk")
    for race in rooms.select_for_update(no_key=True):
        racer = race.racers.get(player=guest)
        if own := race.racers.filter(player=player).first():
            notices += _merge(racer, own)
        else:
            notices += _hand_over(race, racer, player)
        race.version += 1
        race.save(update_fields=["version"])
    is_duelling = Duel.objects.under_way().filter(seats__player__in=[guest, player]).exists()
    if is_duelling and Entry.objects.under_way().filter(racer__player=player).exists():
        notices.append(_("You are now in a duel and a race at once, and both clocks are running."))
    return list(dict.fromkeys(notices))


def _hand_over(race: Race, racer: Racer, player: User) -> Iterator[str]:
    if racer.is_seated and seats.is_blocked(race, player):
        racer.state = Racer.State.LEFT
        seats.end_games(racer)
        if race.is_open:
            yield _closed_to_account()
    racer.player, racer.nickname = player, ""
    racer.save()


def _merge(guests: Racer, own: Racer) -> Iterator[str]:
    """One player has one seat, and one game in a round: the account's, unless it is untouched."""
    if Racer.State.REMOVED in {guests.state, own.state}:
        seats.end_games(guests)
        if guests.is_seated:
            yield _closed_to_account()
    else:
        for entry in guests.entries.all():
            yield from _merge_entry(entry, own)
        if guests.is_seated:
            own.joined_at = min(each.joined_at for each in (guests, own) if each.is_seated)
            own.appointed = max(each.appointed for each in (guests, own) if each.is_seated)
            own.state, own.seen_at = Racer.State.SEATED, max(own.seen_at, guests.seen_at)
            own.save()
    guests.delete()


def _merge_entry(entry: Entry, own: Racer) -> Iterator[str]:
    if rival := own.entries.filter(round=entry.round_id).first():
        locked = Game.objects.select_for_update(no_key=True)
        guests, owns = (locked.get(pk=each.game_id) for each in (entry, rival))
        if owns.is_played:
            seats.end_game(guests)
            if guests.is_played:
                yield _(
                    "Your account had a game in the same round of a race. That one counts, "
                    "and the one that you played as a guest does not."
                )
            return
        seats.end_game(owns)
        rival.delete()
    entry.racer = own
    entry.save(update_fields=["racer"])


def _closed_to_account() -> str:
    return _("The race that you were in as a guest is closed to your account.")
