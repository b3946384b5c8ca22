"""What clubs do when the apps below them have news or a question."""

from typing import Any

from django.db.models import QuerySet
from django.db.models.signals import post_delete, post_save, pre_delete
from django.dispatch import receiver

from accounts import invitations
from accounts.models import User
from accounts.signals import data_requested, standing_changed
from games.models import Game
from games.signals import before_commit, results_changed
from games.terms import Ending
from races.models import Race, Racer
from races.signals import racer_seated, round_scored

from . import exports
from .models import Club, League, Membership, ScheduledRace
from .services import access, calls, members, notices, race_notices, results, standings, tries


@receiver(before_commit, sender=results_changed)
@receiver(standing_changed)
def rescore_player(player_id: int, **_: Any) -> None:
    standings.invalidate(Game.objects.filter(player=player_id))


@receiver(pre_delete, sender=Game)
def rescore_without_game(instance: Game, **_: Any) -> None:
    if instance.terms.name == "league" and instance.is_played:
        standings.keep_result(instance)
        standings.invalidate(Game.objects.filter(pk=instance.pk))


@receiver(standing_changed)
def pass_clubs_on(player_id: int, **_: Any) -> None:
    for club_id in Membership.objects.filter(player=player_id).values_list("club", flat=True):
        members.ensure_owner(club_id)


@receiver(post_delete, sender=Membership)
def pass_club_on(instance: Membership, origin: object, **_: Any) -> None:
    deleted = origin.model if isinstance(origin, QuerySet) else type(origin)
    if deleted is not Club:
        members.ensure_owner(instance.club_id)


@receiver(pre_delete, sender=League)
def wind_up_league(instance: League, **_: Any) -> None:
    access.lock(instance.club_id)
    tries.cut_loose(tries.games_of([instance]), Ending.LEAGUE_ENDED)
    notices.withdraw_league(instance)


@receiver(pre_delete, sender=Club)
def wind_up_club(instance: Club, **_: Any) -> None:
    invitations.revoke(code=instance.invitation)
    notices.withdraw_club(instance, list(instance.player_ids()))
    results.let_go(instance)


@receiver(pre_delete, sender=ScheduledRace)
def withdraw_scheduled_race(instance: ScheduledRace, **_: Any) -> None:
    race_notices.withdraw_scheduled(instance)


@receiver(racer_seated)
def put_organiser_in_charge(race: Race, racer: Racer, **_: Any) -> None:
    calls.put_organiser_in_charge(race, racer)


@receiver(round_scored)
def record_result(race: Race, **_: Any) -> None:
    results.record(race)


@receiver([post_save, pre_delete], sender=Race)
def end_call(instance: Race, signal: object, **_: Any) -> None:
    for club in instance.clubs.all():
        if signal is pre_delete or not instance.is_open:
            race_notices.withdraw_call(club)


@receiver(data_requested)
def export_clubs(player: User, **_: Any) -> dict[str, Any]:
    return exports.as_json(player)
