from datetime import timedelta

from config.celery import job

from .models import Week
from .services import drawing, leagues, members, schedule, standings


@job(timedelta(seconds=10))
def run_leagues() -> None:
    for club_id in leagues.clubs_due():
        leagues.catch_up(club_id)
    leagues.remind()
    standings.score_all(Week.objects.filter(is_scored=False))
    drawing.draw_ahead()


@job(timedelta(seconds=10))
def run_scheduled_races() -> None:
    for club_id in schedule.clubs_due():
        schedule.catch_up(club_id)


@job(timedelta(minutes=10))
def find_owners() -> None:
    """For a ban whose signal was lost with its process."""
    for club_id in members.ownerless():
        members.ensure_owner(club_id)
