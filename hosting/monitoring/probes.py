"""Routes for a load balancer or an uptime check."""

from functools import cache

from django.conf import settings
from django.db import DatabaseError, connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache

from core import jobs
from core.cache import using_local_fallback

#: The jobs are taken to have stopped if the sweep has not finished for this many seconds.
LATE = 30


@never_cache
def health(request: HttpRequest) -> HttpResponse:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except DatabaseError:
        return HttpResponse("The database is not answering.\n", "text/plain", status=503)
    return HttpResponse("ok\n", "text/plain")


@never_cache
def readiness(request: HttpRequest) -> HttpResponse:
    """Only the database can make this a 503, since players can do without the rest for a while."""
    # This asks Redis, so it comes before the question whether Redis answers.
    parts = {"database": _is_migrated(), "jobs": jobs_are_running()}
    if settings.REDIS_URL:
        parts["redis"] = not using_local_fallback()
    if not parts["database"]:
        return JsonResponse({"status": "unavailable", **parts}, status=503)
    return JsonResponse({"status": "ok" if all(parts.values()) else "degraded", **parts})


def jobs_are_running() -> bool:
    return jobs.seconds_since([jobs.SWEEP]).get(jobs.SWEEP, LATE) < LATE


def _is_migrated() -> bool:
    try:
        return _last_migrations() <= set(
            MigrationRecorder.Migration.objects.values_list("app", "name")
        )
    except DatabaseError:
        return False


@cache
def _last_migrations() -> set[tuple[str, str]]:
    return set(MigrationLoader(None).graph.leaf_nodes())
