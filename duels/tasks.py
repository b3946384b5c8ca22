from datetime import timedelta

from celery.schedules import crontab

from config.celery import job

from .services import computer, invitations, matchmaking, ratings, results, upkeep


@job(timedelta(seconds=2))
def end_overdue_duels() -> None:
    results.end_overdue()


@job(timedelta(seconds=1))
def pair_waiting_players() -> None:
    matchmaking.pair_waiting()


@job(timedelta(seconds=1))
def move_the_computer() -> None:
    computer.make_due_moves()


@job(timedelta(minutes=1))
def expire_invitations() -> None:
    invitations.expire()


@job(crontab(minute="37", hour="3"))
def rebuild_ratings() -> None:
    ratings.rebuild()


@job(crontab(minute="47"))
def clear_unplayed_duels() -> None:
    upkeep.clear_unplayed()
