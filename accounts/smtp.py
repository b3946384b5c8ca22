"""Speaking to the mail server, and what its refusals mean."""

import logging
import re
from collections.abc import Sequence
from ipaddress import ip_address
from smtplib import SMTPDataError, SMTPException, SMTPRecipientsRefused
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.core.mail import EmailMessage
from django.core.mail.backends import base, smtp
from django.utils.encoding import force_bytes

logger = logging.getLogger(__name__)

# Enhanced status codes (RFC 3463). A bare 550 or 554 may as well mean "relaying denied".
_BAD_ADDRESS = re.compile(rb"5\.(1\.(1|2|3|6|10)|2\.1)\b")
_BAD_MESSAGE = re.compile(rb"5\.(2\.3|3\.4|6\.\d+)\b")


def own_name() -> str:
    """The public host as SMTP writes it, which for an IP address is in brackets."""
    host = urlsplit(settings.PUBLIC_URL).hostname or "localhost"
    try:
        return f"[IPv6:{host}]" if ip_address(host).version == 6 else f"[{host}]"
    except ValueError:
        return host


def is_permanent(error: Exception) -> bool:
    """Whether the address or the message is at fault. The operator may yet mend anything else."""
    if isinstance(error, SMTPRecipientsRefused):
        return all(_BAD_ADDRESS.match(reply) for _, reply in error.recipients.values())
    if isinstance(error, SMTPDataError):
        reply = force_bytes(error.smtp_error)
        return bool(_BAD_MESSAGE.match(reply) or _BAD_ADDRESS.match(reply))
    # SMTP's errors are OSErrors, and an address that it cannot carry is a ValueError.
    return not isinstance(error, OSError)


class EmailBackend(smtp.EmailBackend):
    """Django greets with the machine's name. Many servers refuse `localhost` or a container's."""

    @property
    def connection_class(self) -> Any:
        connect: Any = super().connection_class

        def connect_as_the_site(*args: Any, **options: Any) -> Any:
            return connect(*args, **options | {"local_hostname": own_name()})

        return connect_as_the_site

    def open(self) -> bool | None:
        try:
            return super().open()
        except UnicodeError:
            self.close()
            # The error itself would quote the password, and be taken for a fault of the address.
            raise SMTPException("SPINNERET_MAIL_URL has a character that SMTP refuses.") from None


class NoServerBackend(base.BaseEmailBackend):
    """For a site with no mail server. Its log may be widely read, so it gets no link."""

    def send_messages(self, email_messages: Sequence[EmailMessage]) -> int:
        logger.warning("An email was not sent, because SPINNERET_MAIL_URL is not set.")
        return 0
