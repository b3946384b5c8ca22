"""Mail waits in the database, and a job sends it, so that no page waits for the mail server."""

import logging
from collections.abc import Callable
from datetime import timedelta
from email.utils import format_datetime, parseaddr, quote
from threading import Lock
from typing import Any

from allauth.account.models import EmailAddress
from django.conf import settings
from django.core.mail import EmailMessage
from django.db.models import Case, When
from django.template.loader import render_to_string
from django.utils import timezone, translation
from django.utils.crypto import salted_hmac

from core import jobs

from . import languages, site
from .models import OutgoingMail, User
from .smtp import is_permanent, own_name

logger = logging.getLogger(__name__)

FIRST_PAUSE, LONGEST_PAUSE = timedelta(seconds=5), timedelta(minutes=15)
GIVE_UP_AFTER = timedelta(days=1)
#: Other workers leave a claimed email alone for this long, and then take its sender to be dead.
LEASE = timedelta(minutes=1)
MOST_IN_A_RUN = 50
#: Noted in `core.jobs`, for the owner's page: the server took an email, or was at fault.
SENT, FAILED = "mail.sent", "mail.failed"

#: Nobody is waiting for a mailing that they can unsubscribe from.
_BULK_LAST = Case(When(headers__has_key="List-Unsubscribe", then=1), default=0)
#: One run at a time, or a silent mail server would take every thread of a worker. A lock that the
#: workers shared would outlive one that was killed.
_sending = Lock()


def queue(message: EmailMessage, *, player: User | None) -> None:
    for address in message.to:
        OutgoingMail.objects.create(
            player=player,
            to=address,
            subject=str(message.subject),
            body=str(message.body),
            headers=message.extra_headers,
        )


def confirmed_address(player: User) -> str:
    """Empty unless its owner has confirmed it."""
    confirmed = EmailAddress.objects.filter(user=player, primary=True, verified=True)
    return str(confirmed.values_list("email", flat=True).first() or "")


def queue_mailing(
    player: User, subject: Callable[[], str], template: str, *, stops: list[str], **context: Any
) -> bool:
    """An email that was asked for, in the player's language. False if they have no address.

    `stops` are the paths that unsubscribe. A mail program sends one POST to the first (RFC 8058).
    """
    if not (address := confirmed_address(player)):
        return False
    stops = [settings.PUBLIC_URL + path for path in stops]
    headers = {
        "List-Unsubscribe": f"<{stops[0]}>",
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
    }
    with translation.override(languages.for_mail(player)):
        context |= {
            "user": player,
            "origin": settings.PUBLIC_URL,
            "stops": stops,
            "subject": subject(),
        }
        body = render_to_string(template, context).strip() + "\n"
    queue(EmailMessage(context["subject"], body, to=[address], headers=headers), player=player)
    return True


def is_delayed(*, player: User) -> bool:
    return OutgoingMail.objects.filter(player=player, failures__gt=0).exists()


def send_due() -> None:
    if not _sending.acquire(blocking=False):
        return
    try:
        for _ in range(MOST_IN_A_RUN):
            # Chosen one at a time, so that a reset which is asked for meanwhile goes next.
            due = OutgoingMail.objects.filter(due_at__lte=timezone.now())
            if not (mail := due.order_by(_BULK_LAST, "due_at").first()):
                return
            unclaimed = OutgoingMail.objects.filter(pk=mail.pk, due_at=mail.due_at)
            if unclaimed.update(due_at=timezone.now() + LEASE):
                _send(mail)
    finally:
        _sending.release()


def _send(mail: OutgoingMail) -> None:
    row = OutgoingMail.objects.filter(pk=mail.pk)
    try:
        EmailMessage(mail.subject, mail.body, _sender(), [mail.to], headers=_headers(mail)).send()
        jobs.note_finish(SENT)
    except (OSError, ValueError) as error:
        now = timezone.now()
        if not is_permanent(error):
            jobs.note_finish(FAILED)
        if not is_permanent(error) and now - mail.created_at < GIVE_UP_AFTER:
            logger.warning("An email could not be sent, and will be tried again: %r", error)
            pause = min(FIRST_PAUSE * 2 ** min(mail.failures, 10), LONGEST_PAUSE)
            row.update(failures=mail.failures + 1, due_at=now + pause)
            return
        logger.error("An email could not be sent, and has been given up: %r", error)
    # It may hold a link that resets a password.
    row.delete()


def _sender() -> str:
    """It has the site's name, unless `SPINNERET_MAIL_FROM` gives another."""
    name, address = parseaddr(settings.DEFAULT_FROM_EMAIL)
    if name in {"", site.USUAL_NAME}:
        # A message encodes what is not ASCII itself, and folds it to a header's length.
        return f'"{quote(site.current().name)}" <{address}>'
    return str(settings.DEFAULT_FROM_EMAIL)


def _headers(mail: OutgoingMail) -> dict[str, str]:
    """The same at every try, so that a mail program shows an email that arrives twice only once."""
    name = salted_hmac(__name__, f"{mail.pk} {mail.created_at.timestamp()}").hexdigest()[:24]
    identity = {"Message-ID": f"<{name}@{own_name()}>", "Date": format_datetime(mail.created_at)}
    return {**mail.headers, **identity}
