from datetime import timedelta
from ipaddress import ip_network

import pytest
import time_machine
from django.core import mail
from django.core.management import call_command
from django.utils import timezone

from accounts import outbox
from core import jobs
from deploy.services import free_port
from hosting import solving
from hosting.owner import checks
from tests.accounts.people import submit

pytestmark = pytest.mark.django_db


def later(**time):
    return time_machine.travel(timezone.now() + timedelta(**time))


def test_mail_is_judged_by_the_last_try(owner, settings):
    working = settings.EMAIL_BACKEND
    settings.EMAIL_BACKEND = "accounts.smtp.NoServerBackend"
    assert "sends no email" in checks.mail().sentence

    settings.EMAIL_BACKEND, settings.MAIL_OUTBOX = "accounts.smtp.EmailBackend", True
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", free_port()
    assert "none has been sent" in checks.mail().sentence
    submit(owner, "/owner/mail/")
    outbox.send_due()
    assert "Email is not going out" in owner.get("/owner/").text

    settings.EMAIL_BACKEND = working
    with later(minutes=1):
        outbox.send_due()
        assert checks.mail().state == "good"
    assert [each.subject for each in mail.outbox] == ["A test from Spinneret"]


def test_a_solver_that_has_crashed_is_reported_for_a_while(settings):
    settings.SOLVER = True
    assert "first winnable deals" in checks.solver().sentence
    jobs.note_finish(solving.CRASHED)
    assert checks.solver().state == "bad"
    with later(minutes=6):
        assert checks.solver().state == "idle"
    settings.SOLVER = False
    assert "It is off" in checks.solver().sentence


def test_workers_that_are_not_running_are_named(settings):
    from coach.tasks import do_the_solvers_work

    settings.REDIS_URL = "redis://"
    assert checks.solver().code == "spinneret worker --solver"
    assert "spinneret beat" in checks.stopped_jobs().code
    jobs.note_finish(solving.STARTED)
    assert checks.solver().state == "idle"
    with later(minutes=6):
        assert checks.solver().state == "bad"
        jobs.note_finish(do_the_solvers_work.name)
        assert checks.solver().state == "idle"
    jobs.note_finish(jobs.SWEEP)
    assert checks.stopped_jobs() is None


@pytest.mark.parametrize(
    ("is_listed", "header", "url", "expected"),
    [
        (False, "", "", ("idle", "")),
        (False, "X-Forwarded-For", "", ("bad", "SPINNERET_PROXIES=127.0.0.1")),
        (False, "X-Real-IP", "", ("bad", "SPINNERET_PROXIES=127.0.0.1")),
        (False, "", "https://cards.example.org", ("bad", "SPINNERET_PROXIES=127.0.0.1")),
        (True, "", "https://cards.example.org", ("bad", "X-Forwarded-For")),
        (True, "X-Forwarded-For", "", ("bad", "SPINNERET_URL")),
        (True, "X-Forwarded-For", "https://cards.example.org", ("good", "")),
    ],
)
def test_the_proxy_is_judged_by_the_owners_request(rf, settings, is_listed, header, url, expected):
    settings.TRUSTED_PROXIES = [ip_network("127.0.0.1")] * is_listed
    settings.PUBLIC_URL, settings.SECURE_SSL_REDIRECT = url, bool(url)
    finding = checks.proxy(rf.get("/", headers={header: "192.0.2.1"} if header else {}))
    assert (finding.state, finding.code) == expected


@pytest.mark.django_db(transaction=True)
def test_a_backup_counts_for_a_week(settings, tmp_path):
    settings.DATA_DIR = tmp_path
    assert "None has been made" in checks.backup().sentence
    call_command("backup", tmp_path / "site.backup", verbosity=0)
    assert checks.backup().state == "good"
    with later(days=8):
        assert checks.backup()[::2] == ("bad", "spinneret backup site.backup")
