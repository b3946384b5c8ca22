import json
import os
import subprocess
from datetime import datetime, timedelta

import pytest
import time_machine
from django.db.migrations.recorder import MigrationRecorder

from duels.tasks import end_overdue_duels
from hosting.monitoring.exporter import SiteReadings
from tests.support.server import MANAGE


def test_readiness_notices_late_jobs_and_a_missing_migration(db, client):
    end_overdue_duels()
    assert client.get("/readyz").json() == {"status": "ok", "database": True, "jobs": True}
    with time_machine.travel(timedelta(seconds=31)):
        reply = client.get("/readyz")
    assert (reply.status_code, reply.json()["status"]) == (200, "degraded")
    MigrationRecorder.Migration.objects.filter(app="duels").delete()
    assert client.get("/readyz").status_code == 503


def test_a_strange_host_is_logged_in_one_line_that_names_the_setting(client, settings, caplog):
    settings.ALLOWED_HOSTS = ["cards.example.org"]
    assert client.get("/healthz", HTTP_HOST="other.example").status_code == 400
    [line] = caplog.text.splitlines()
    assert "SPINNERET_URL" in line


def test_the_coachs_queue_is_measured(transactional_db, player):
    def depth():
        samples = next(SiteReadings().collect()).samples
        return next(each.value for each in samples if each.labels == {"queue": "coach"})

    assert depth() == 0
    assert player.post(f"games/{player.deal()['id']}/coach/").status == 202
    assert depth() == 1


@pytest.mark.plain
def test_a_json_log_has_an_entry_to_a_line_and_no_query():
    code = """
import logging
from django.test import RequestFactory
from django.utils.log import log_response
logging.getLogger("games").info("Unheard")
try:
    raise ValueError("one\\ntwo")
except ValueError as error:
    request, reply = RequestFactory().get("/?key=secret"), type("Reply", (), {"status_code": 500})
    log_response("Failed: %s", request.path, request=request, response=reply, exception=error)
"""
    chosen = {"DJANGO_SETTINGS_MODULE": "config.settings", "SPINNERET_LOG_FORMAT": "json"}
    command = [*MANAGE, "shell", "--no-imports", "-c", code]
    [line] = subprocess.run(
        command, env=os.environ | chosen, capture_output=True
    ).stderr.splitlines()
    entry = json.loads(line)
    assert (entry["level"], entry["logger"]) == ("ERROR", "django.request")
    assert (entry["message"], entry["status_code"]) == ("Failed: /", 500)
    assert entry["traceback"].endswith("ValueError: one\ntwo")
    assert datetime.fromisoformat(entry["time"]).tzinfo
    assert b"secret" not in line
