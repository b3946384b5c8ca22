"""Whether each part of the site is in order, and what its owner can do if not."""

import math
from datetime import timedelta
from enum import StrEnum
from typing import NamedTuple

from django.conf import settings
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts import outbox
from accounts.adapters import sends_mail
from accounts.models import OutgoingMail
from core import jobs
from games.models import PooledDeal

from .. import proxies, solving
from ..backups import site as backups
from ..monitoring import probes

OLD_BACKUP = timedelta(days=7)
#: A solver that has crashed within this many seconds, or been silent for as long, is in trouble.
SOLVER_SECONDS = 5 * 60
_SOLVERS_JOB = "coach.tasks.do_the_solvers_work"


class State(StrEnum):
    GOOD = "good"
    #: Not in use, or not yet tried.
    IDLE = "idle"
    BAD = "bad"


class Finding(NamedTuple):
    state: State
    sentence: str
    #: A command or setting, which the sentence leads up to.
    code: str = ""


def mail() -> Finding:
    if not sends_mail():
        sentence = _(
            "The site sends no email, so give a link to anybody who forgets their password. "
            "To send email, start it with these settings:"
        )
        return Finding(State.IDLE, sentence, "SPINNERET_MAIL_URL, SPINNERET_URL")
    ages = jobs.seconds_since([outbox.SENT, outbox.FAILED])
    has_failed = ages.get(outbox.FAILED, math.inf) < ages.get(outbox.SENT, math.inf)
    if has_failed or (not ages and OutgoingMail.objects.filter(failures__gt=0).exists()):
        sentence = _("Email is not going out. The server’s log says why. Check this setting:")
        return Finding(State.BAD, sentence, "SPINNERET_MAIL_URL")
    if ages:
        return Finding(State.GOOD, _("The mail server took the last email."))
    return Finding(State.IDLE, _("Email is set up, but none has been sent since the site started."))


def solver() -> Finding:
    if not settings.SOLVER:
        sentence = _(
            "It is off, so there are no winnable deals, new puzzles or analyses. "
            "To have them, remove this setting:"
        )
        return Finding(State.IDLE, sentence, "SPINNERET_SOLVER=off")
    # Its first job compiles it, and may finish only minutes after it has started.
    signs_of_life = jobs.seconds_since([_SOLVERS_JOB, solving.STARTED]).values()
    if settings.REDIS_URL and min(signs_of_life, default=math.inf) > SOLVER_SECONDS:
        sentence = _(
            "It is not answering. It takes a few minutes to start. Check that this is running:"
        )
        return Finding(State.BAD, sentence, "spinneret worker --solver")
    if jobs.seconds_since([solving.CRASHED]).get(solving.CRASHED, math.inf) < SOLVER_SECONDS:
        sentence = _(
            "It stopped unexpectedly a few minutes ago, perhaps for lack of memory. "
            "Give the site 1 GB, or do without the solver by this setting:"
        )
        return Finding(State.BAD, sentence, "SPINNERET_SOLVER=off")
    if not PooledDeal.objects.exists():
        return Finding(
            State.IDLE, _("It is finding its first winnable deals. That takes a few minutes.")
        )
    return Finding(State.GOOD, _("It has winnable deals ready."))


def proxy(request: HttpRequest) -> Finding:
    """Judged by how the owner's own request arrived."""
    peer = proxies.peer_of(request)
    names_caller = "X-Forwarded-For" in request.headers
    is_relayed = names_caller or any(each in request.headers for each in ("Forwarded", "X-Real-IP"))
    if not proxies.is_proxy(peer):
        if is_relayed or settings.SECURE_SSL_REDIRECT:
            sentence = _(
                "This page came through a proxy that the site does not know, so all players share "
                "one limit on requests. If the proxy is yours, start the site with this setting:"
            )
            return Finding(State.BAD, sentence, f"SPINNERET_PROXIES={peer}")
        sentence = _(
            "This page came without one, and so without HTTPS. That is fine on a network that you "
            "trust. Put a proxy in front before you open the site to the internet."
        )
        return Finding(State.IDLE, sentence)
    if not names_caller:
        sentence = _("It does not say who is calling. Have it send this header:")
        return Finding(State.BAD, sentence, "X-Forwarded-For")
    if not settings.PUBLIC_URL:
        sentence = _("The site does not know its own address. Give it in this setting:")
        return Finding(State.BAD, sentence, "SPINNERET_URL")
    return Finding(State.GOOD, _("The site knows its proxy, and can tell players apart."))


def backup() -> Finding:
    how = _("Run this on the server, and keep the file somewhere else:")
    command = "spinneret backup site.backup"
    if not (made_at := backups.last_made()):
        return Finding(State.BAD, f"{_('None has been made here.')} {how}", command)
    age = timezone.now() - made_at
    if age.days < 1:
        return Finding(State.GOOD, _("The last one is less than a day old."))
    sentence = ngettext(
        "The last one is %(count)s day old.", "The last one is %(count)s days old.", age.days
    ) % {"count": age.days}
    if age < OLD_BACKUP:
        return Finding(State.GOOD, sentence)
    return Finding(State.BAD, f"{sentence} {how}", command)


def stopped_jobs() -> Finding | None:
    """Only with Redis are they processes of their own, which an owner has to start."""
    if not settings.REDIS_URL or probes.jobs_are_running():
        return None
    sentence = _("They have stopped, so no email is sent. Check that Redis and these are running:")
    return Finding(State.BAD, sentence, "spinneret worker, spinneret beat")
