"""Finding the names in a list that was typed, or pasted from a message or a spreadsheet.

Some lists can be read in two ways, so the reading is shown before any account is made.
"""

import csv
import re

from core.text import one_line

LONGEST = 8_000

#: A number or a bullet, before a name.
_MARKER = re.compile(r"^(?:#?\d+\s*[.):\]]+\s*|#?\d+\s+|[^\w\s\"]+\s*)+")
#: A note in brackets, or an email address, after one.
_ASIDE = re.compile(r"\([^()\t]*\)|<[^<>\t]*>|(?<![^\s,;|])[^\s,;|@]+@[^\s,;|]+")
_QUOTES = "\"'“”„«»‘’ "  # noqa: RUF001

_GIVEN = {"firstname", "forename", "givenname", "first", "vorname", "nombre", "prénom", "имя"}
_FAMILY = {
    *("lastname", "surname", "familyname", "last"),
    *("nachname", "apellido", "apellidos", "nomdefamille", "фамилия"),
}
#: Beside a column of given names, one of these holds the family's.
_WHOLE = {"name", "names", "fullname", "member", "members", "player", "players", "nom", "фио"}
_TOTALS = {"total", "summe", "gesamt", "итого"}


def names_in(text: str) -> list[str]:
    lines = [_ASIDE.sub("", line) for line in text.splitlines()]
    lines = [line for line in lines if any(map(str.isalpha, one_line(line)))]
    # Excel's own first line, which names the separator.
    lines = [line for line in lines if not one_line(line).startswith("sep=")]
    rows = list(map(_cells, lines))
    for index, row in enumerate(rows):
        if columns := _name_columns(row):
            # What is above the headings is a title.
            below = [each for each in rows[index + 1 :] if each != row]
            found = [" ".join(each[at] for at in columns if at < len(each)) for each in below]
            break
    else:
        is_alone = len(lines) == 1
        found = [
            name for each in zip(lines, rows, strict=True) for name in _in_row(*each, is_alone)
        ]
    return [name for name in map(_tidy, found) if name and name.casefold() not in _TOTALS]


def _cells(line: str) -> list[str]:
    separator = next((each for each in "\t;|" if each in line), ",")
    # A stray quotation mark must not swallow the next line, so each is read by itself.
    row = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    return list(map(one_line, row))


def _name_columns(row: list[str]) -> list[int]:
    """Empty unless this is a row of headings."""
    words = ["".join(filter(str.isalpha, cell)).casefold() for cell in row]
    given, family, whole = (
        [at for at, word in enumerate(words) if word in kind][:1]
        for kind in (_GIVEN, _FAMILY, _WHOLE)
    )
    return (given or whole) + (family or (whole if given else []))


def _in_row(line: str, row: list[str], is_alone: bool) -> list[str]:
    # A cell with a figure in it is a room, a date or a telephone, unless there is no other.
    words = [cell for cell in map(_tidy, row) if any(map(str.isalpha, cell))]
    cells = [cell for cell in words if not any(map(str.isdigit, cell))] or words[:1]
    is_typed = "\t" not in line and re.search(r"[,;] ", line)
    if len(cells) < 2 or (is_alone and "\t" not in line):
        return cells
    if is_typed and (len(cells) > 2 or " " in cells[0]):
        return cells
    if is_typed:
        return [f"{cells[0]}, {cells[1]}"]
    return cells[:1] if " " in cells[0] else [" ".join(cells[:2])]


def _tidy(cell: str) -> str:
    name = _MARKER.sub("", one_line(cell))
    family, comma, given = name.strip(_QUOTES + ",;:").partition(", ")
    name = f"{given} {family}" if comma else family
    # A full stop ends the sentence, unless it follows an initial.
    return re.sub(r"(?<=\w\w)\.$", "", name)
