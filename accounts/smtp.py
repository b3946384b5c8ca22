"""Django's SMTP backend, greeting the mail server as the site's public host."""

from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.core.mail.backends import smtp


def own_name() -> str:
    """The public host as SMTP writes it, which for an IP address is in brackets."""
    host = urlsplit(settings.PUBLIC_URL).hostname or "localhost"
    try:
        return f"[IPv6:{host}]" if ip_address(host).version == 6 else f"[{host}]"
    except ValueError:
        return host


class EmailBackend(smtp.EmailBackend):
    """Django greets with the machine's name. Many servers refuse `localhost` or a container's."""

    @property
    def connection_class(self) -> Any:
        connect: Any = super().connection_class

        def connect_as_the_site(*args: Any, **options: Any) -> Any:
            return connect(*args, **options | {"local_hostname": own_name()})

        return connect_as_the_site
