"""Reading a deal that a person or another program wrote, by rows or by columns."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from .cards import Cards
from .deal import check_cards
from .deal_lines import cards_of, split_by_length, with_breaks_as_lines, without_waste
from .deal_shape import Shape, is_wrapped, lengths
from .deal_text import Label, Line, split_lines
from .errors import WrongDeck
from .messages import Message
from .policies.layout import DOWN
from .variant import Variant


class Order(StrEnum):
    #: Dealing order, wherever the lines break.
    ROWS = "rows"
    COLUMNS = "columns"


@dataclass(frozen=True)
class Reading:
    deck: Cards
    order: Order = Order.ROWS
    #: The lines fit the other order too.
    is_ambiguous: bool = False
    #: The lines follow no pattern, so their breaks were ignored.
    is_ragged: bool = False
    #: The card that starts the waste was written apart from the stock.
    has_waste: bool = False


def read_deck(variant: Variant, text: str, order: Order | None = None) -> Cards:
    """The deck written in `text`, in dealing order. Raises `WrongDeck` to say what is wrong."""
    return read_deal(variant, text, order).deck


def read_deal(variant: Variant, text: str, order: Order | None = None) -> Reading:
    """The deck, and how it was read. Without `order`, labels and the lines' lengths decide."""
    shape = Shape.of(variant)
    lines = split_lines(text, len(variant.cards), starts_waste=shape.starts_waste)
    check_cards(variant, cards_of(lines))
    waste, lines = without_waste(shape, lines)
    if not waste:
        return _read_lines(variant, shape, lines, order)
    reading = _read_lines(variant, replace(shape, stock=shape.stock - 1), lines, order)
    deck = reading.deck[: shape.table] + waste + reading.deck[shape.table :]
    return replace(reading, deck=deck, has_waste=True)


def _read_lines(variant: Variant, shape: Shape, lines: list[Line], order: Order | None) -> Reading:
    labels = {line.label for line in lines}
    lines = with_breaks_as_lines(shape, lines)
    if order is None and (Label.ROW in labels) != (Label.COLUMN in labels):
        order = Order.ROWS if Label.ROW in labels else Order.COLUMNS

    if has_named_stock := bool(labels & {Label.STOCK, Label.TALON}):
        table, stock = _split_at_label(variant, shape, lines)
    else:
        table, stock = split_by_length(shape, lines)
    numbers = [line.number for line in table if line.number is not None]
    if numbers not in (sorted(numbers), lengths(table)):
        raise WrongDeck(Message("lines_out_of_order"))

    in_rows = Reading(cards_of(table) + cards_of(stock))
    runs_on = not has_named_stock and is_wrapped(lines)
    if order is Order.ROWS:
        return in_rows
    if lengths(table) == shape.heights:
        return _rows_or_columns(shape, table, stock, order=order, runs_on=runs_on)
    if order is None:
        is_in_blocks = is_wrapped(table) and (has_named_stock or is_wrapped(stock))
        if runs_on or is_in_blocks or shape.begins_as_rows(table):
            return in_rows
        if not has_named_stock and not shape.misfit(lines):
            return replace(in_rows, is_ragged=True)
    raise _wrong_heights(variant, shape, table if has_named_stock else shape.misfit(lines) or table)


def _rows_or_columns(
    shape: Shape, table: list[Line], stock: list[Line], *, order: Order | None, runs_on: bool
) -> Reading:
    """Read lines that have the columns' heights, which rows or wrapped text may have too."""
    in_rows = Reading(cards_of(table) + cards_of(stock))
    in_columns = Reading(
        shape.dealing_order(_buried_card_first(shape, table)) + cards_of(stock), Order.COLUMNS
    )
    if in_columns.deck == in_rows.deck:
        return in_rows
    faces = tuple(line.faces for line in table)
    has_marks = DOWN in "".join(faces)
    if order is Order.COLUMNS or (has_marks and faces == shape.piles):
        return in_columns
    if has_marks and faces == shape.rows:
        return in_rows
    if shape.heights == shape.widths:
        is_pysol = any(line.label is Label.TALON for line in stock)
        return replace(in_columns if is_pysol else in_rows, is_ambiguous=True)
    # Without a stock, columns of one height always look like wrapped text, and are the likelier.
    return replace(in_rows if runs_on and stock else in_columns, is_ambiguous=runs_on)


def _split_at_label(
    variant: Variant, shape: Shape, lines: list[Line]
) -> tuple[list[Line], list[Line]]:
    """The table and the stock, which runs on from its label until it is full."""
    table: list[Line] = []
    stock: list[Line] = []
    size, is_open = 0, False
    for line in lines:
        is_open = line.label in {Label.STOCK, Label.TALON} or (
            is_open and line.label is Label.NONE and size < shape.stock
        )
        (stock if is_open else table).append(line)
        size += len(line.cards) if is_open else 0
    if size != shape.stock:
        raise WrongDeck(Message("wrong_stock", game=variant.name, count=shape.stock))
    return table, stock


def _buried_card_first(shape: Shape, table: list[Line]) -> list[Cards]:
    """The columns, turned round if their face-down cards show that they start from the top."""
    is_upside_down = tuple(line.faces[::-1] for line in table) == shape.piles and any(
        pile != pile[::-1] for pile in shape.piles
    )
    return [line.cards[::-1] if is_upside_down else line.cards for line in table]


def _wrong_heights(variant: Variant, shape: Shape, lines: Sequence[Line]) -> WrongDeck:
    wanted, given = (", ".join(map(str, each)) for each in (shape.heights, lengths(lines)))
    code = "wrong_rows" if shape.is_in_rows else "wrong_heights"
    return WrongDeck(Message(code, game=variant.name, wanted=wanted, given=given))
