"""Mail waits in the database, and a job sends it, so that no page waits for the mail server."""

import logging
from datetime import timedelta
from email.utils import make_msgid
from smtplib import SMTPRecipientsRefused

from django.core.cache import cache
from django.core.mail import EmailMessage
from django.utils import timezone

from .models import OutgoingMail, User
from .smtp import own_name

logger = logging.getLogger(__name__)

FIRST_PAUSE, LONGEST_PAUSE = timedelta(seconds=5), timedelta(minutes=15)
GIVE_UP_AFTER = timedelta(days=1)
#: A claimed email is left alone for this long, in case its sender was killed while sending it.
LEASE = timedelta(minutes=5)
MOST_IN_A_RUN = 50

_SENDING = "outbox:sending"


def queue(message: EmailMessage, *, player: User | None) -> None:
    for address in message.to:
        OutgoingMail.objects.create(
            player=player,
            to=address,
            subject=str(message.subject),
            body=str(message.body),
            headers=message.extra_headers,
        )


def is_delayed(*, player: User) -> bool:
    return OutgoingMail.objects.filter(player=player, failures__gt=0).exists()


def send_due() -> None:
    due = list(OutgoingMail.objects.filter(due_at__lte=timezone.now())[:MOST_IN_A_RUN])
    # One run at a time, or a silent mail server would take every thread of a worker.
    if not (due and cache.add(_SENDING, True, LEASE.total_seconds())):
        return
    try:
        for mail in due:
            unclaimed = OutgoingMail.objects.filter(pk=mail.pk, due_at=mail.due_at)
            if unclaimed.update(due_at=timezone.now() + LEASE):
                _send(mail)
    finally:
        cache.delete(_SENDING)


def _send(mail: OutgoingMail) -> None:
    row = OutgoingMail.objects.filter(pk=mail.pk)
    headers = mail.headers | {"Message-ID": make_msgid(domain=own_name())}
    try:
        EmailMessage(mail.subject, mail.body, to=[mail.to], headers=headers).send()
    except (OSError, ValueError) as error:
        now = timezone.now()
        if not _is_permanent(error) and now - mail.created_at < GIVE_UP_AFTER:
            logger.warning("An email could not be sent, and will be tried again: %r", error)
            pause = min(FIRST_PAUSE * 2 ** min(mail.failures, 10), LONGEST_PAUSE)
            row.update(failures=mail.failures + 1, due_at=now + pause)
            return
        logger.error("An email could not be sent, and has been given up: %r", error)
    # It may hold a link that resets a password.
    row.delete()


def _is_permanent(error: Exception) -> bool:
    """Only a fault of the address is. The operator may yet mend a password or a certificate."""
    if isinstance(error, SMTPRecipientsRefused):
        return all(code >= 500 for code, _ in error.recipients.values())
    # SMTP's errors are OSErrors, and an address that it cannot carry is a ValueError.
    return not isinstance(error, OSError)
