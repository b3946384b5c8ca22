"""A member's one try at each of a league's deals."""

from datetime import datetime

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from core.api.errors import Problem
from games.models import Game, GameQuerySet
from games.services import dealing, play
from games.terms import Ending, Kind

from ..models import League, LeagueDeal, Membership, Week
from . import access, drawing


def games() -> GameQuerySet:
    return Game.objects.with_terms(name="league")


def games_of(leagues: QuerySet[League] | list[League]) -> GameQuerySet:
    return games().filter(deal__league_deal__week__league__in=leagues)


def games_in(weeks: list[Week]) -> GameQuerySet:
    return games().filter(deal__league_deal__week__in=weeks)


def deal_in(week: Week, number: int) -> LeagueDeal:
    if not 1 <= number <= week.league.deal_count:
        raise access.NotFound(_("This week has no deal of that number."))
    return week.deals.select_related("deal").get(number=number)


def try_of(player: User, slot: LeagueDeal) -> Game | None:
    return games().filter(player=player, deal__league_deal=slot).select_related("deal").first()


def start(*, member: Membership, slot: LeagueDeal) -> Game:
    """The member's game on this deal, however it stands, or else a new one."""
    drawing.draw_now(slot)
    with transaction.atomic():
        access.locked(member)  # So that two tabs get the same game.
        week, league = slot.week, slot.week.league
        drawn = LeagueDeal.objects.filter(pk=slot.pk).select_related("deal").first()
        if drawn is None or drawn.deal is None or week.closes_at <= timezone.now():
            raise Problem(422, "week_closed", _("That week has closed."))
        return try_of(member.player, slot) or dealing.start(
            player=member.player,
            deal=drawn.deal,
            kind=Kind.LEAGUE if league.aids else Kind.UNAIDED_LEAGUE,
            ends_at=week.closes_at,
            address=slot.table_path,
        )


@transaction.atomic
def practise(*, member: Membership, slot: LeagueDeal) -> Game:
    if slot.deal is None or not slot.week.is_closed:
        detail = _("You have one try at this deal. You can practise it once the week has closed.")
        raise Problem(422, "one_try", detail)
    member.player.lock()  # So that two tabs get the same game.
    return dealing.practise(player=member.player, deal=slot.deal)


def stop(games: GameQuerySet, *, at: datetime, because: Ending) -> None:
    """End those that are under way, as they stand."""
    playing = games.filter(finished_at=None).select_related("deal").order_by("pk")
    for game in playing.select_for_update(of=["self"], no_key=True):
        play.stop(game, at=min(at, game.ends_at or at), because=because)


def cut_loose(games: GameQuerySet, because: Ending) -> None:
    """For games whose player can no longer open the league's pages. They keep them as history."""
    stop(games, at=timezone.now(), because=because)
    games.update(address="")
