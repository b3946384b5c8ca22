"""Reads settings from the environment. A wrong value stops start-up with its name."""

import os
import re
import secrets
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from difflib import get_close_matches
from email.utils import parseaddr
from hashlib import sha256
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, unquote, urlsplit

import dj_database_url
from django.core.exceptions import ImproperlyConfigured
from django.http.request import split_domain_port
from platformdirs import user_data_dir

KEY_FILE = "secret-key"
#: Starts the key of a site that names its own cookies.
KEY_PREFIX = "site."
SQLITE_FILE = "spinneret.sqlite3"
#: In bytes. A longer write-ahead log is emptied into the database, and cut back to this.
LONGEST_WAL = 8 * 2**20

#: Every setting there is, once the settings have loaded: each is read whatever the others say.
names_read: set[str] = set()


def text(name: str, default: str = "") -> str:
    names_read.add(name)
    return os.environ.get(name, "").strip() or default


def choice(name: str, *choices: str, default: str) -> str:
    value = text(name, default).lower()
    if value not in choices:
        listed = " or ".join(map(repr, choices))
        raise ImproperlyConfigured(f"{name} must be {listed}, not {value!r}.")
    return value


def switch(name: str, *, default: bool) -> bool:
    return choice(name, "on", "off", default="on" if default else "off") == "on"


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
        found = [ip_network(item) for item in text(name).replace(",", " ").split()]
    except ValueError as error:
        raise ImproperlyConfigured(f"{name} must be addresses or networks: {error}.") from error
    if any(network.prefixlen == 0 for network in found):
        raise ImproperlyConfigured(f"{name} must be the proxy's own address, not every address.")
    return found


def public_url() -> SplitResult | None:
    """As a browser writes an origin: in lower case and ASCII, and without the usual port."""
    if not (given := url("SPINNERET_URL", "https", "http")):
        return None
    host = ""
    with suppress(UnicodeError):
        host = given.netloc.encode("idna").decode().lower()
    if not split_domain_port(host)[0] or given.path.strip("/") or given.query or given.fragment:
        raise ImproperlyConfigured(
            "SPINNERET_URL must be a host with no path, such as https://cards.example.org."
        )
    host = host.removesuffix(":443" if given.scheme == "https" else ":80")
    return SplitResult(given.scheme, host, "", "", "")


def debug() -> bool:
    is_on = switch("SPINNERET_DEBUG", default=False)
    if is_on and public_url():
        raise ImproperlyConfigured(
            "SPINNERET_DEBUG must be off when SPINNERET_URL is set: it shows visitors the source."
        )
    return is_on


def contact() -> str:
    """A link by which to reach whoever runs the site, if they have given one."""
    if not (value := text("SPINNERET_CONTACT")) or re.fullmatch(r"https?://[^\s/]+\S*", value):
        return value
    if not _is_email(value):
        raise ImproperlyConfigured(
            f"SPINNERET_CONTACT must be an email address or a web page, not {value!r}."
        )
    return f"mailto:{value}"


def _is_email(value: str) -> bool:
    return bool(re.fullmatch(r"[^\s@:<>]+@[^\s@:<>]+", value))


def redis_url() -> str:
    if not (server := url("REDIS_URL", "redis", "rediss")):
        return ""
    if not server.hostname or not re.fullmatch(r"/?[0-9]*", server.path):
        raise ImproperlyConfigured("REDIS_URL must be of the form redis://host:port/number.")
    if not text("DATABASE_URL"):
        raise ImproperlyConfigured(
            "REDIS_URL needs DATABASE_URL: several processes share PostgreSQL, not SQLite."
        )
    return text("REDIS_URL")


def throttle() -> bool:
    return switch("SPINNERET_THROTTLE", default=True)


def data_dir() -> Path:
    given = text("SPINNERET_DATA_DIR", user_data_dir("spinneret"))
    try:
        path = Path(given).expanduser().resolve()
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=path).close()
    except (OSError, RuntimeError) as error:
        raise ImproperlyConfigured(
            f"SPINNERET_DATA_DIR must be a folder that can be written to, and {given} is not: "
            f"{getattr(error, 'strerror', error)}"
        ) from error
    return path


def given_key() -> str:
    key = text("SPINNERET_SECRET_KEY")
    # The same measure as Django's `check --deploy`.
    is_weak = len(key) < 50 or len(set(key)) < 5 or key.startswith("django-insecure-")
    if key and is_weak and public_url():
        raise ImproperlyConfigured(
            "SPINNERET_SECRET_KEY must be at least 50 random characters on a public site. "
            f"`echo {KEY_PREFIX}$(openssl rand -hex 32)` makes one."
        )
    return key


def secret_key(folder: Path, name: str = KEY_FILE) -> str:
    """The key given in the environment, or else one that is made once and kept."""
    if key := given_key():
        return key
    path = folder / name
    try:
        if not path.exists():
            _make_key(path)
        if not (key := path.read_text().strip()):
            raise ValueError(f"{path} is empty. Delete it to have a new one made.")
    except (OSError, ValueError) as error:
        raise ImproperlyConfigured(f"SPINNERET_DATA_DIR has no usable key: {error}") from error
    return key


def cookie_suffix(key: str) -> str:
    """It follows from the key, so it is the same in every process and after a restore.

    A key without the prefix gives none, since its site's guests may hold the plain names.
    """
    return f"-{sha256(key.encode()).hexdigest()[:8]}" if key.startswith(KEY_PREFIX) else ""


def _make_key(path: Path) -> None:
    # Linking a finished file means that processes starting together agree on one whole key.
    with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft, suppress(FileExistsError):
        draft.write(KEY_PREFIX + secrets.token_urlsafe(50))
        draft.flush()
        os.fsync(draft.fileno())
        os.link(draft.name, path)


def database(folder: Path) -> dict[str, Any]:
    if url("DATABASE_URL", "postgres", "postgresql"):
        config: dict[str, Any] = dict(dj_database_url.parse(text("DATABASE_URL")))
        options = {
            # Or else a host that has vanished would hold a thread for many minutes.
            "connect_timeout": 3,
            "keepalives_idle": 5,
            "keepalives_interval": 2,
            "tcp_user_timeout": 10_000,
            # Prepared statements: planning a move's queries takes longer than running them.
            "server_side_binding": True,
            "prepare_threshold": 5,
            **config.get("OPTIONS", {}),
            # A pool that has given up tries again when asked. Until then it waits ever longer.
            "pool": {"min_size": 2, "max_size": 16, "reconnect_timeout": 0.5},
        }
        return config | {"ENGINE": "core.backends.postgresql", "OPTIONS": options}
    return {
        "ENGINE": "core.backends.sqlite3",
        "NAME": folder / "spinneret.sqlite3",
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # Taking the write lock at BEGIN makes writers queue, where they would otherwise fail.
            "transaction_mode": "IMMEDIATE",
            "init_command": (
                # A commit is on the disk before it is acknowledged. On macOS, only `fullfsync`
                # gets past the drive's own cache.
                "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON;"
                # A job checkpoints, with writers kept out (`wal.py`). A commit's own checkpoint
                # does not keep them out, so it is a last resort, at 256 MB.
                f"PRAGMA wal_autocheckpoint=64000; PRAGMA journal_size_limit={LONGEST_WAL};"
                # The backend waits for the write lock itself, in steps of a millisecond.
                "PRAGMA busy_timeout=1"
            ),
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
    sender = text("SPINNERET_MAIL_FROM")
    if sender and not (sender.isprintable() and _is_email(parseaddr(sender)[1])):
        raise ImproperlyConfigured(f"SPINNERET_MAIL_FROM must be an email address, not {sender!r}.")
    if not (server := url("SPINNERET_MAIL_URL", *ports)):
        if sender:
            raise ImproperlyConfigured("SPINNERET_MAIL_FROM needs SPINNERET_MAIL_URL.")
        return None
    # A `/`, `?` or `#` in a password ends the host's part of the address too soon.
    if not server.hostname or server.path.strip("/") or server.query or server.fragment:
        raise ImproperlyConfigured(
            "SPINNERET_MAIL_URL must be a host with no path, and its password percent-encoded."
        )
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
        sender=sender or f"Spinneret <noreply@{public.hostname}>",
    )


def provider_apps(provider: str) -> list[dict[str, str]]:
    """The keys for signing in with a provider, as allauth lists them: one pair, or none."""
    names = [f"SPINNERET_{provider.upper()}_CLIENT_{part}" for part in ("ID", "SECRET")]
    client_id, secret = map(text, names)
    if bool(client_id) != bool(secret):
        raise ImproperlyConfigured(f"{' and '.join(names)} must be set together.")
    return [{"client_id": client_id, "secret": secret}] if client_id else []


def openid_apps() -> list[dict[str, Any]]:
    """An OpenID Connect provider, as allauth lists them: one, or none."""
    server = url("SPINNERET_OIDC_URL", "https", "http")
    keys, name = provider_apps("oidc"), text("SPINNERET_OIDC_NAME")
    if not (server or keys or name):
        return []
    if not (server and server.hostname and keys):
        raise ImproperlyConfigured(
            "SPINNERET_OIDC_URL, SPINNERET_OIDC_CLIENT_ID and SPINNERET_OIDC_CLIENT_SECRET "
            "must be set together."
        )
    options = {"server_url": server.geturl().rstrip("/"), "oauth_pkce_enabled": True}
    return [{**keys[0], "provider_id": "sso", "name": name or server.hostname, "settings": options}]


def refuse_unknown() -> None:
    """Call this once every setting has been read. A misspelt one would otherwise do nothing."""
    for name in sorted(os.environ.keys() - names_read):
        # Kubernetes makes up such variables for a service that is named after the site.
        is_injected = "KUBERNETES_SERVICE_HOST" in os.environ and re.search("_SERVICE_|_PORT", name)
        if name.startswith("SPINNERET_") and not is_injected:
            known = {each.removeprefix("SPINNERET_"): each for each in names_read}
            close = get_close_matches(name.removeprefix("SPINNERET_"), known, n=1)
            hint = f" Did you mean {known[close[0]]}?" if close else ""
            raise ImproperlyConfigured(f"{name} is not a setting.{hint}")
