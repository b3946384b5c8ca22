"""Backing up, restoring, and moving to PostgreSQL."""

import tempfile
from contextlib import ExitStack, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import IO

from django.apps import apps
from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import DataError, IntegrityError, connection, transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac

from accounts import site

from . import BackupError, archive, databases, files, schema, tables
from .redaction import redact

#: An empty file, whose time is that of the last backup. A backup writes nothing to the database.
_LAST_MADE = "last-backup"


def back_up(file: IO[bytes], *, redacted: bool = True) -> int:
    """Write the site as it is at this moment, and return the number of rows."""
    with databases.own_connection(), databases.snapshot():
        if not (migrations := schema.applied()):
            raise BackupError(
                "There is no site here to back up. Check SPINNERET_DATA_DIR and DATABASE_URL."
            )
        _refuse_if_newer("database", migrations)
        header = archive.Header(
            made_at=timezone.now().isoformat(timespec="seconds"),
            migrations=migrations,
            secret_key=None if settings.KEY_IS_GIVEN else settings.SECRET_KEY,
            key_check=_check_of(settings.SECRET_KEY),
        )
        models = schema.models()
        dumps = (tables.read(models[name]) for name in sorted(models))
        return archive.write(file, header, map(redact, dumps) if redacted else dumps)


def back_up_to(path: Path) -> int:
    if path.exists() and not _may_be_replaced(path):
        raise BackupError(f"{path} is there already and is not a backup, so it is left alone.")
    with files.replacing(path.resolve()) as draft:
        return back_up(draft)


def note_made() -> None:
    # The backup is good even if the data folder's disk is full.
    with suppress(OSError):
        (settings.DATA_DIR / _LAST_MADE).touch()


def last_made() -> datetime | None:
    marker = settings.DATA_DIR / _LAST_MADE
    return datetime.fromtimestamp(marker.stat().st_mtime, UTC) if marker.exists() else None


def restore(file: IO[bytes], *, replace: bool) -> archive.Header:
    """Make the site what the backup holds, or else change nothing."""
    backup = archive.Reader(file)
    _refuse_if_newer("backup", backup.header.migrations)
    with databases.own_connection(), ExitStack() as stack:
        _refuse_to_overwrite(replace=replace)
        # Drafted first and put in place last, so that the key changes only if the database does.
        if key := backup.header.secret_key:
            draft = stack.enter_context(files.replacing(settings.DATA_DIR / settings.KEY_FILE))
            draft.write(key.encode())
            draft.flush()
        with databases.replacement():
            schema.build(backup.header.migrations)
            last_ids = _load(backup)
            schema.bring_up_to_date()
            # Again, because SQLite alters a table by making a new one, which forgets.
            for model in apps.get_models(include_auto_created=True):
                tables.use_up_ids(model, last_ids.get(model._meta.db_table))
    site.forget()
    return backup.header


def keeps_sessions(header: archive.Header) -> bool:
    """Whether the site, once restored, has the key that signed this backup's sessions."""
    key = (not settings.KEY_IS_GIVEN and header.secret_key) or settings.SECRET_KEY
    return _check_of(key) == header.key_check


def move_to_postgres(source: Path, *, replace: bool) -> int:
    if connection.vendor != "postgresql":
        raise BackupError("Set DATABASE_URL to the PostgreSQL database that the site is to use.")
    if not source.is_file():
        raise BackupError(f"There is no {source} to move. Check SPINNERET_DATA_DIR.")
    with databases.own_connection():
        _refuse_to_overwrite(replace=replace)
    with tempfile.TemporaryFile(dir=settings.DATA_DIR) as file:
        with databases.connected_to(databases.sqlite_at(source)):
            # A move played after the copy began would be left behind.
            databases.refuse_if_in_use()
            rows = back_up(file, redacted=False)
        restore(file, replace=replace)
    return rows


def _load(backup: archive.Reader) -> dict[str, int | None]:
    """Returns each table's last id."""
    models, last_ids, place = schema.models(), {}, "the backup"
    try:
        with transaction.atomic():
            for table in backup.tables():
                place = table.name
                model = models.pop(table.name)
                tables.write(model, table)
                tables.use_up_ids(model, table.last_id)
                last_ids[table.name] = table.last_id
            place = "the backup"
            if models:
                raise ValueError(f"it has no {min(models)}")
            connection.check_constraints()
    except (DataError, IntegrityError, KeyError, ValueError, ValidationError) as error:
        raise BackupError(f"{connection.display_name} cannot take {place}: {error}") from error
    return last_ids


def _refuse_if_newer(what: str, migrations: list[str]) -> None:
    if unknown := schema.unknown(migrations):
        raise BackupError(
            f"The {what} is from a newer release: this one has no migration {unknown[0]}. "
            "Upgrade first."
        )


def _refuse_to_overwrite(*, replace: bool) -> None:
    databases.refuse_if_in_use()
    if not replace and databases.has_players():
        raise BackupError(
            f"The {connection.display_name} database already holds a site. "
            "To delete all that is in it, add --replace."
        )


def _may_be_replaced(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return not file.read(1) or archive.looks_like_one(file)


def _check_of(key: str) -> str:
    return salted_hmac("spinneret-backup", "", secret=key, algorithm="sha256").hexdigest()
