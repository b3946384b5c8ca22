"""A deal written in each of the ways that people and programs write one."""

import json
import textwrap

from games.engine import opening
from games.engine.peaks import Peaks
from games.engine.pyramid import Pyramid

from .walks import seeded_deck


class Written:
    """A seeded deal's piles as codes, taken from the position that the engine deals."""

    def __init__(self, variant, seed):
        self.deck = seeded_deck(variant, seed)
        self.codes = [card.code for card in self.deck]
        piles = opening(variant, self.deck).piles
        if isinstance(variant, Pyramid | Peaks):
            cards = rows = [[piles[name][0] for name in row] for row in variant.rows]
        else:
            cards = [piles[name] for name in variant.columns]
            depths = range(max(map(len, cards)))
            rows = [[pile[depth] for pile in cards if depth < len(pile)] for depth in depths]
        self.columns = [[card.code for card in pile] for pile in cards]
        self.rows = [[card.code for card in row] for row in rows]
        self.marked_columns = [[marked(card) for card in pile] for pile in cards]
        self.marked_rows = [[marked(card) for card in row] for row in rows]
        self.stock = [card.code for card in reversed(piles["stock"] + piles.get("waste", ()))]


def marked(card):
    return card.code if card.face_up else f"<{card.code}>"


def lines(piles, label="", gap=" "):
    return "".join(f"{label.format(n)}{gap.join(p)}\n" for n, p in enumerate(piles, 1) if p)


def on_one_line(piles, mark):
    return mark.join(" ".join(pile) for pile in piles if pile)


def chunks(cards, size):
    return [cards[start : start + size] for start in range(0, len(cards), size)]


def solvitaire(deal):
    piles = [[code.replace("T", "10") for code in pile] for pile in deal.columns]
    return {"tableau piles": piles, "stock": deal.stock[::-1], "waste": []}


def spreadsheet(piles):
    width = max(map(len, piles))
    cells = [["Deal 4, as played"], [""], *piles]
    padded = [row + [""] * (width - len(row)) for row in cells]
    text = lines(padded, gap=",").replace("T", "10").lower().replace("\n", "\r\n")
    return f"\N{BYTE ORDER MARK}{text}"


#: These say outright which way they run.
LABELLED = {
    "Freecell Solver": lambda d: (
        f"Foundations: H-0 C-0 D-0 S-0\nFreecells:\n{lines(d.columns, ': ')}{lines([d.stock])}"
    ),
    "PySol": lambda d: f"Talon: {' '.join(d.stock)}\n{lines(d.marked_columns)}",
    "Solvitaire": lambda d: json.dumps(solvitaire(d), indent=2),
    "Solvitaire on one line": lambda d: json.dumps(solvitaire(d)),
    "named columns": lambda d: (
        f"{lines(d.columns, 'Column {}: ')}\nStock\n{lines(chunks(d.stock, 10))}"
    ),
    "columns under headings": lambda d: lines(d.columns, "Pile {}\n") + lines([d.stock], "Stock: "),
    "named rows": lambda d: lines(d.rows, "Row {}: ") + lines(chunks(d.stock, 10), "Deal {}: "),
    "PySol without its label": lambda d: lines([d.stock, *d.marked_columns]),
    "rows with face-down cards": lambda d: lines([*d.marked_rows, d.stock]),
}
IN_COLUMNS = {
    "columns": lambda d: lines([*d.columns, d.stock]),
    "columns, and the stock in tens": lambda d: lines([*d.columns, *chunks(d.stock, 10)]),
    "the stock, then columns": lambda d: lines([d.stock, *d.columns]),
    "numbered columns": lambda d: lines([*d.columns, d.stock], "{}. "),
    "columns between bars": lambda d: " | ".join(map(" ".join, [*d.columns, d.stock])),
    "columns between commas": lambda d: on_one_line([*d.columns, d.stock], ", "),
    "columns between dashes": lambda d: on_one_line([*d.columns, d.stock], " - "),
    "columns between tabs": lambda d: on_one_line([*d.columns, d.stock], "\t"),
    "columns between wider gaps": lambda d: on_one_line([*d.columns, d.stock], "   "),
    "columns between commas, wrapped": lambda d: textwrap.fill(
        on_one_line([*d.columns, d.stock], ", "), 72
    ),
    "columns on a line, then the stock": lambda d: (
        f"{on_one_line(d.columns, ', ')}\n{lines([d.stock])}"
    ),
    "columns on a line with a named stock": lambda d: (
        f"{on_one_line(d.columns, '; ')} {lines([d.stock], 'Pioche : ')}"
    ),
    "columns after their heights": lambda d: "".join(
        f"{len(pile)}: {lines([pile])}" for pile in [*d.columns, d.stock] if pile
    ),
    "columns in JSON": lambda d: json.dumps([*d.columns, d.stock], indent=1),
    "columns in a spreadsheet": lambda d: spreadsheet([*d.columns, d.stock]),
}
IN_ROWS = {
    "rows": lambda d: lines([*d.rows, d.stock]),
    "rows, and the stock in rows": lambda d: lines([*d.rows, *chunks(d.stock, len(d.columns))]),
    "rows between commas": lambda d: on_one_line([*d.rows, d.stock], ", "),
    "a count before the stock": lambda d: f"{lines(d.rows)}{len(d.stock)}\n{lines([d.stock])}",
    "a count in the stock's label": lambda d: (
        lines(d.rows) + lines([d.stock], f"Stock ({len(d.stock)} cards): ")
    ),
    "rows in a spreadsheet": lambda d: spreadsheet([*d.rows, d.stock]),
    "the table, then the stock": lambda d: lines([[c for row in d.rows for c in row], d.stock]),
    "rows that run on into the stock": lambda d: lines([*d.rows[:-1], d.rows[-1] + d.stock]),
    "one line": lambda d: " ".join(d.codes),
    "a list": lambda d: json.dumps(d.codes, indent=1),
}
FORMS = LABELLED | IN_COLUMNS | IN_ROWS
