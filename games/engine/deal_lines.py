"""Finding the piles among a written deal's lines, where no label names them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from .cards import Cards
from .deal_shape import Shape, is_wrapped, lengths, lines_holding
from .deal_text import Label, Line

#: What plainly parts the columns on a line, even where their heights are wrong.
_COLUMN_BREAKS = "|/;],"


def cards_of(lines: Sequence[Line]) -> Cards:
    return tuple(card for line in lines for card in line.cards)


def split_by_length(shape: Shape, lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """The table and an unlabelled stock. Where no line ends between them, all is table."""
    if shape.stock and lengths(lines[:-1]) == shape.heights[:-1]:
        # The stock follows the last pile on the same line.
        codes, height = [card.code for card in lines[-1].cards], shape.heights[-1]
        return [*lines[:-1], Line(" ".join(codes[:height]))], [Line(" ".join(codes[height:]))]
    end = lines_holding(lines, shape.table)
    if end and lengths(lines[:end]) in (shape.heights, shape.widths):
        return lines[:end], lines[end:]
    start = lines_holding(lines, shape.stock)
    if start and not is_wrapped(lines):
        rest = lengths(lines[start:])
        # Where the stock is half of the deck, its own deals look like the table's rows.
        if rest == shape.heights or (rest == shape.widths and start == 1 != end):
            return lines[start:], lines[:start]
    return (lines[:end], lines[end:]) if end else (lines, [])


def without_waste(shape: Shape, lines: list[Line]) -> tuple[Cards, list[Line]]:
    """The card that starts the waste, if it is written apart, and the other lines."""
    named = [at for at, line in enumerate(lines) if line.label is Label.WASTE]
    lone = [at for at, line in enumerate(lines) if len(line.cards) == 1]
    if named or (shape.starts_waste and len(lone) == 1 and _is_bare_waste(shape, lines, *lone)):
        at = (named or lone)[0]
        return lines[at].cards, lines[:at] + lines[at + 1 :]
    return (), lines


def _is_bare_waste(shape: Shape, lines: list[Line], at: int) -> bool:
    """Whether a lone card stands beside a whole table and stock, and was not left by wrapping."""
    others, stock = lines[:at] + lines[at + 1 :], shape.stock - 1
    if lines[at].label is not Label.NONE or is_wrapped(lines):
        return False
    table_end = lines_holding(others, shape.table)
    if table_end and at == len(others):
        after = [line for line in lines[table_end:] if line.cards]
        return len(after) == 2 or not is_wrapped(after)
    boundary = table_end or lines_holding(others, stock)
    return bool(boundary) and at in (0, boundary, len(others))


def with_breaks_as_lines(shape: Shape, lines: list[Line]) -> list[Line]:
    """A line for each column, if several share a line with some mark between them."""
    if len(lines) >= len(shape.piles) and lengths(lines).count(shape.table) != 1:
        return lines
    for mark, parts in _partings(lines):
        if cards_of(parts) != cards_of(lines) or max(lengths(parts)) == 1:
            continue
        table, _ = split_by_length(shape, [part for part in parts if part.cards])
        if lengths(table) == shape.heights:
            return parts
        is_plain = len(lines) == 1 and mark in _COLUMN_BREAKS
        if is_plain and not is_wrapped(parts) and shape.misfit(parts):
            return parts
    return lines


def _partings(lines: list[Line]) -> Iterator[tuple[str, list[Line]]]:
    """The lines cut at each mark in turn. A gap that differs from the usual one may be a mark."""
    gaps = Counter(gap.strip("<>") for line in lines for gap in line.gaps).most_common()
    for mark in (*_COLUMN_BREAKS, *(gap for gap, _ in gaps[1:3] if gap)):
        yield mark, [part for line in lines for part in _cut(line, mark)]
        if len(lines) > 1 and all(line.label is Label.NONE for line in lines):
            # The text may have been wrapped in the middle of a column.
            yield mark, _cut(Line(" ".join(line.text for line in lines)), mark)


def _cut(line: Line, mark: str) -> list[Line]:
    parts = [part for part in map(Line, line.text.split(mark)) if part.cards] or [line]
    return [replace(line, text=parts[0].text), *parts[1:]]
