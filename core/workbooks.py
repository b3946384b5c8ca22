"""Tables as Excel workbooks, whose cells keep their types in any language's Excel."""

import io
from collections.abc import Iterable, Sequence
from datetime import UTC, date, datetime

from django.http import FileResponse
from xlsxwriter import Workbook

_CONTENT_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
#: In characters: the least width of a column, and the room that a heading's filter button takes.
_NARROWEST, _MARGIN = 12, 4

Cell = str | float | date | None


def download(name: str, columns: Sequence[str], rows: Iterable[Sequence[Cell]]) -> FileResponse:
    content = io.BytesIO()
    # Each row is written out as it comes, so a long table takes no more memory than a short one.
    with Workbook(content, {"constant_memory": True, "remove_timezone": True}) as book:
        sheet = book.add_worksheet()
        text, day, moment = (
            book.add_format({"num_format": each})
            for each in ("@", "yyyy-mm-dd", 'yyyy-mm-dd hh:mm:ss "UTC"')
        )
        sheet.write_row(0, 0, columns, book.add_format({"bold": True}))
        widths = [max(len(column) + _MARGIN, _NARROWEST) for column in columns]
        last = 0
        for last, row in enumerate(rows, 1):
            for place, cell in enumerate(row):
                match cell:
                    case str():
                        # `write` would look for a formula or a link in it.
                        sheet.write_string(last, place, cell, text)
                        widths[place] = max(widths[place], len(cell) + _MARGIN)
                    case datetime():
                        sheet.write_datetime(last, place, cell.astimezone(UTC), moment)
                        widths[place] = len(moment.num_format)
                    case date():
                        sheet.write_datetime(last, place, cell, day)
                    case _:
                        sheet.write(last, place, cell)
        for place, width in enumerate(widths):
            sheet.set_column(place, place, width)
        sheet.freeze_panes(1, 0)
        sheet.autofilter(0, 0, last, len(columns) - 1)
    content.seek(0)
    return FileResponse(content, as_attachment=True, filename=name, content_type=_CONTENT_TYPE)
