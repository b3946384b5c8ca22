"""Reads settings from the environment. A wrong value stops start-up with its name."""

import os
import secrets
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, unquote, urlsplit

import dj_database_url
from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_dir


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def switch(name: str, *, default: bool) -> bool:
    value = text(name, "on" if default else "off").lower()
    if value not in {"on", "off"}:
        raise ImproperlyConfigured(f"{name} must be 'on' or 'off', not {value!r}.")
    return value == "on"


def whole_number(name: str, *, default: int, most: int) -> int:
    value = text(name, str(default))
    if not (value.isascii() and value.isdecimal() and len(value) < 10 and 1 <= int(value) <= most):
        raise ImproperlyConfigured(
            f"{name} must be a whole number from 1 to {most}, not {value!r}."
        )
    return int(value)


def url(name: str, *schemes: str) -> SplitResult | None:
    if not (value := text(name)):
        return None
    with suppress(ValueError):
        parts = urlsplit(value)
        if parts.scheme in schemes and "://" in value and parts.port != 0:
            return parts
    # The value may hold a password, so it is not repeated.
    raise ImproperlyConfigured(f"{name} must be an address that starts with {schemes[0]}://.")


def networks(name: str) -> list[IPv4Network | IPv6Network]:
    try:
        return [ip_network(item) for item in text(name).replace(",", " ").split()]
    except ValueError as error:
        raise ImproperlyConfigured(f"{name} must be addresses or networks: {error}.") from error


def public_url() -> SplitResult | None:
    return url("SPINNERET_URL", "https", "http")


def redis_url() -> str:
    return text("REDIS_URL") if url("REDIS_URL", "redis", "rediss") else ""


def throttle() -> bool:
    return switch("SPINNERET_THROTTLE", default=True)


def data_dir() -> Path:
    path = Path(text("SPINNERET_DATA_DIR", user_data_dir("spinneret"))).expanduser().resolve()
    try:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(f"SPINNERET_DATA_DIR cannot be made: {error}") from error
    return path


def secret_key(folder: Path) -> str:
    """The key given in the environment, or else one that is made once and kept."""
    if key := text("SPINNERET_SECRET_KEY"):
        return key
    path = folder / "secret-key"
    if not path.exists():
        # Linking a finished file means that processes starting together agree on one whole key.
        with tempfile.NamedTemporaryFile("w", dir=folder) as draft, suppress(FileExistsError):
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            os.link(draft.name, path)
    return path.read_text().strip()


def database(folder: Path) -> dict[str, Any]:
    if url("DATABASE_URL", "postgres", "postgresql"):
        config: dict[str, Any] = dict(dj_database_url.parse(text("DATABASE_URL")))
        config.setdefault("OPTIONS", {})["pool"] = {"min_size": 2, "max_size": 16}
        return config | {"CONN_HEALTH_CHECKS": True}
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": folder / "spinneret.sqlite3",
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # Taking the write lock at BEGIN makes writers queue, where they would otherwise fail.
            "transaction_mode": "IMMEDIATE",
            "timeout": 10,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL",
        },
    }


@dataclass(frozen=True)
class MailServer:
    host: str
    port: int
    user: str
    password: str
    starttls: bool
    tls: bool
    sender: str


def mail_server() -> MailServer | None:
    ports = {"smtp+tls": 587, "smtps": 465, "smtp": 25}
    if not (server := url("SPINNERET_MAIL_URL", *ports)):
        return None
    if not server.hostname:
        raise ImproperlyConfigured("SPINNERET_MAIL_URL must name a host.")
    # Or else a link in an email would lead to whichever host the request for it had named.
    if not (public := public_url()):
        raise ImproperlyConfigured("SPINNERET_MAIL_URL needs SPINNERET_URL, for links in emails.")
    return MailServer(
        host=server.hostname,
        port=server.port or ports[server.scheme],
        user=unquote(server.username or ""),
        password=unquote(server.password or ""),
        starttls=server.scheme == "smtp+tls",
        tls=server.scheme == "smtps",
        sender=text("SPINNERET_MAIL_FROM", f"Spinneret <noreply@{public.hostname}>"),
    )


def provider_apps(provider: str) -> list[dict[str, str]]:
    """The keys for signing in with a provider, as allauth lists them: one pair, or none."""
    names = [f"SPINNERET_{provider.upper()}_CLIENT_{part}" for part in ("ID", "SECRET")]
    client_id, secret = map(text, names)
    if bool(client_id) != bool(secret):
        raise ImproperlyConfigured(f"{' and '.join(names)} must be set together.")
    return [{"client_id": client_id, "secret": secret}] if client_id else []
