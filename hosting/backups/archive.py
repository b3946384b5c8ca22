"""The backup file: gzipped lines of JSON. `docs/hosting/backups.md` describes the format."""

import base64
import gzip
import json
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from datetime import date, time, timedelta
from decimal import Decimal
from typing import IO, Any
from uuid import UUID

from django.utils.duration import duration_iso_string

from . import BackupError

VERSION = 1
_MAGIC = b'{"format":"spinneret-backup",'
_END = {"end": True}


@dataclass(frozen=True)
class Header:
    made_at: str
    #: Each applied migration, as `app.name`. Together they say what shape the tables have.
    migrations: list[str]
    #: The key that the site made for itself. One that the operator gave stays with the operator.
    secret_key: str | None
    #: Tells whether a key is the one that signed the sessions.
    key_check: str


@dataclass(frozen=True)
class TableDump:
    name: str
    columns: list[str]
    #: The highest id ever given out, which may belong to a row that has since been deleted.
    last_id: int | None
    rows: Iterable[Any]


def write(file: IO[bytes], header: Header, tables: Iterable[TableDump]) -> int:
    """Returns the number of rows."""
    encode = json.JSONEncoder(separators=(",", ":"), default=_as_text).encode
    count = 0
    # Higher levels take much longer, beside a site that is being played on, and save little.
    with gzip.GzipFile("", "wb", compresslevel=3, fileobj=file) as packed:

        def put(value: Any) -> None:
            packed.write(f"{encode(value)}\n".encode())

        put({"format": "spinneret-backup", "version": VERSION, **asdict(header)})
        for table in tables:
            put({"table": table.name, "columns": table.columns, "last_id": table.last_id})
            for row in table.rows:
                put(row)
                count += 1
        put(_END)
    return count


def looks_like_one(file: IO[bytes]) -> bool:
    file.seek(0)
    try:
        return gzip.GzipFile(mode="rb", fileobj=file).read(len(_MAGIC)) == _MAGIC
    except (gzip.BadGzipFile, EOFError, zlib.error):
        return False


class Reader:
    """Opening one reads the whole file through, so that damage is found before any row is used."""

    def __init__(self, file: IO[bytes]) -> None:
        if not looks_like_one(file):
            raise BackupError("This is not a Spinneret backup, or its start is damaged.")
        file.seek(0)
        self._lines = gzip.GzipFile(mode="rb", fileobj=file)
        try:
            first = self._lines.readline()
            tail = b""
            # Reaching the end is what makes gzip compare its checksum.
            while block := self._lines.read(1 << 20):
                tail = (tail + block)[-100:]
            self.header = _header(json.loads(first))
            if json.loads(tail.rstrip().rpartition(b"\n")[2]) != _END:
                raise EOFError
        except (gzip.BadGzipFile, EOFError, zlib.error, ValueError, KeyError) as error:
            raise BackupError("The backup is damaged or cut short.") from error
        self._lines.seek(len(first))

    def tables(self) -> Iterator[TableDump]:
        """Each table's rows are to be used up before the next table is asked for."""
        heading = json.loads(self._lines.readline())

        def rows() -> Iterator[list[Any]]:
            nonlocal heading
            while isinstance(record := json.loads(self._lines.readline()), list):
                yield record
            heading = record

        while heading != _END:
            yield TableDump(heading["table"], heading["columns"], heading["last_id"], rows())


def _header(record: dict[str, Any]) -> Header:
    if record["version"] != VERSION:
        raise BackupError(
            f"The backup is from a newer release: its format is version {record['version']}, "
            f"and this release reads version {VERSION}. Upgrade first."
        )
    return Header(
        record["made_at"], record["migrations"], record["secret_key"], record["key_check"]
    )


def _as_text(value: Any) -> str:
    """What a field's `to_python` reads back. Django's own encoder would drop microseconds."""
    match value:
        case date() | time():
            return value.isoformat()
        case UUID() | Decimal():
            return str(value)
        case timedelta():
            return duration_iso_string(value)
        case bytes() | memoryview():
            return base64.b64encode(value).decode()
    raise TypeError(f"A backup cannot hold a {type(value).__name__}.")
