"""Reads settings from the environment. A wrong value stops start-up with its name."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, urlsplit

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


def url(name: str, *schemes: str) -> SplitResult | None:
    if not (value := text(name)):
        return None
    with suppress(ValueError):
        parts = urlsplit(value)
        if parts.scheme in schemes and "://" in value and parts.port != 0:
            return parts
    # The value may hold a password, so it is not repeated.
    raise ImproperlyConfigured(f"{name} must be an address that starts with {schemes[0]}://.")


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
