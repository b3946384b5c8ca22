"""A league's life: it is made, its weeks open and close, and it ends or begins again."""

from datetime import date, timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import User
from core.api.errors import Problem
from games.terms import Ending

from ..models import WEEK, Club, League, LeagueDeal, Membership, Score, Week
from . import access, days, notices, standings, tries, weekly_email

MOST_DEALS, MOST_WEEKS, MOST_RUNNING = 7, 52, 5
USUAL_DEALS, USUAL_WEEKS = 3, 4
#: A league stops repeating in a club where nobody has played for this many weeks.
IDLE_WEEKS = 12
REMINDER = timedelta(days=1)


@transaction.atomic
def create(
    *,
    by: Membership,
    variant: str,
    deals: int,
    weeks: int,
    aids: bool,
    repeats: bool = False,
    starts_on: date | None = None,
) -> League:
    """Its first week opens at once, unless it is to start on a later day."""
    club = access.organiser(by).club
    starts_on = starts_on or club.date_at(timezone.now())
    days.check(club, starts_on)
    if club.leagues.filter(finished_at=None).count() >= MOST_RUNNING:
        detail = ngettext(
            "A club can run up to %(most)d league at once.",
            "A club can run up to %(most)d leagues at once.",
            MOST_RUNNING,
        )
        raise Problem(422, "too_many", detail % {"most": MOST_RUNNING})
    league = club.leagues.create(
        variant=variant,
        deal_count=deals,
        week_count=weeks,
        aids=aids,
        repeats=repeats,
        starts_on=starts_on,
    )
    if not league.is_to_come:
        notices.week_opened(_add_week(league, 1), except_for=by)
    return league


@transaction.atomic
def set_repeating(*, by: Membership, league: League, repeats: bool) -> None:
    access.organiser(by)
    League.objects.filter(pk=league.pk, finished_at=None).update(repeats=repeats)


@transaction.atomic
def delete(*, by: Membership, league: League) -> None:
    access.organiser(by)
    League.objects.filter(pk=league.pk).delete()


def open_club(*, player: User | None, club_id: UUID) -> Membership:
    """The player's membership, once any week that is due has closed."""
    member = access.membership(player=player, club_id=club_id)
    catch_up(club_id)
    return member


def open_league(*, player: User | None, league_id: UUID) -> tuple[Membership, League]:
    member, league = access.league_of(player=player, league_id=league_id)
    if catch_up(league.club_id):
        return access.league_of(player=player, league_id=league_id)
    return member, league


def latest_week(league: League) -> Week | None:
    """None until its first day."""
    return league.weeks.order_by("number").last()


def week_to_play(league: League) -> Week:
    if week := latest_week(league):
        return week
    raise Problem(422, "not_started", _("This league has not started yet."))


def _due(within: timedelta = timedelta()) -> QuerySet[Week]:
    # `is_scored` adds nothing to `is_closed` but the use of an index.
    closing = timezone.now() + within
    return Week.objects.filter(is_scored=False, is_closed=False, closes_at__lte=closing)


def _starting(**conditions: UUID) -> list[League]:
    """Those whose first day has come in their club's zone, as it is now."""
    latest_date = timezone.now().date() + timedelta(days=1)
    near = League.objects.unopened().filter(starts_on__lte=latest_date, **conditions)
    return [league for league in near.select_related("club") if not league.is_to_come]


def clubs_due() -> set[UUID]:
    return {*_due().values_list("league__club", flat=True), *(each.club_id for each in _starting())}


def catch_up(club_id: UUID) -> bool:
    """Close the club's weeks and start its leagues that are due, and say whether there were any.

    Pages call this as well as the job, so none shows a week that should have closed.
    """
    due = _due().filter(league__club=club_id)
    if not (due.exists() or _starting(club=club_id)):
        return False
    with transaction.atomic():
        if club := access.lock(club_id):
            for league in _starting(club=club_id):
                if first := _go_on(league, after=0):
                    notices.week_opened(first)
            weeks = list(due.select_related("league").order_by("pk"))
            for week in weeks:
                week.league.club = club
                _close(week)
            weekly_email.send(club, decided=weeks)
    return True


def _close(week: Week) -> None:
    tries.stop(tries.games_in([week]), at=week.closes_at, because=Ending.WEEK_CLOSED)
    by_bots = tries.games_in([week]).filter(player__is_bot=True)
    week.is_closed, week.bots = True, sorted(set(by_bots.values_list("player", flat=True)))
    week.save(update_fields=["is_closed", "bots"])
    standings.score(week.pk)

    following = _go_on(week.league, after=week.number)
    notices.week_decided(week)
    if following:
        notices.week_opened(following)


def _go_on(league: League, *, after: int) -> Week | None:
    """Open the next week, or else end the league and open the next season's first."""
    if following := _open_next(league, after=after):
        return following
    league.finished_at = league.weeks.latest("number").closes_at
    league.save(update_fields=["finished_at"])
    return _repeat(league)


def _open_next(league: League, *, after: int) -> Week | None:
    """Weeks keep to the calendar, so any that passed while the server was off stay empty."""
    for number in range(after + 1, league.week_count + 1):
        if not (week := _add_week(league, number)).is_closed:
            return week
    return None


def _add_week(league: League, number: int) -> Week:
    closes_at = league.club.start_of(league.starts_on + number * WEEK)
    is_past = closes_at <= timezone.now()
    week = league.weeks.create(
        number=number, closes_at=closes_at, is_closed=is_past, is_scored=is_past
    )
    LeagueDeal.objects.bulk_create(
        LeagueDeal(week=week, number=each + 1) for each in range(league.deal_count)
    )
    return week


def _repeat(league: League) -> Week | None:
    """Begin the next season, in the week that is now under way."""
    if not league.repeats or _is_abandoned(league):
        return None
    successor = league.club.leagues.create(
        variant=league.variant,
        deal_count=league.deal_count,
        week_count=league.week_count,
        aids=league.aids,
        repeats=True,
        season=league.season + 1,
        starts_on=_this_week(league.club, since=league.starts_on + league.week_count * WEEK),
    )
    return _open_next(successor, after=0)


def _this_week(club: Club, *, since: date) -> date:
    return since + max((club.date_at(timezone.now()) - since) // WEEK, 0) * WEEK


def _is_abandoned(league: League) -> bool:
    since = timezone.now() - IDLE_WEEKS * WEEK
    recent = Score.objects.filter(week__league__club=league.club_id, week__closes_at__gt=since)
    return league.season * league.week_count >= IDLE_WEEKS and not recent.exists()


def remind() -> None:
    """Tell those who have a deal still to play that the week closes within a day."""
    due = _due(within=REMINDER).filter(is_reminded=False, closes_at__gt=timezone.now())
    for week in list(due.select_related("league__club")):
        with transaction.atomic():
            access.lock(week.league.club_id)
            if Week.objects.filter(pk=week.pk, is_reminded=False).update(is_reminded=True):
                notices.week_closing(week)
