"""A game of columns as the compiled code sees it: its policies as tables, a position as bytes.

A card is a byte: its rank, its suit times 16, and `DOWN` if it is face down. Zero is no card.

A position is a row of bytes. Pile `p` is `row[row[p]:row[p + 1]]`. The columns come first, then
the piles beside them, the talon and the cards that have left play. The talon is the waste and the
stock together in dealing order, of which the first `row[TURNED]` cards are the waste.
"""

from functools import lru_cache
from itertools import accumulate, chain
from typing import Annotated, Any

import numpy as np

from games.compiling import Row, one, record
from games.engine import Card, Move, Play, Position, StockDeal
from games.engine.cards import ACE, PACK, SUITS
from games.engine.policies.building import Link
from games.engine.policies.goal import Foundations, Runs, StagedRuns, StandingRuns
from games.engine.policies.sides import Kind
from games.engine.policies.stock import RowDeal, Spaces, WasteDeal
from games.engine.state import DONE, STOCK, WASTE
from games.engine.tableau import Tableau

RANK, FACE, DOWN, CODES = 15, 63, 64, 128
MOST_PILES, TURNED, TURNOVERS, HEADER = 21, 22, 23, 24
#: Room for every card of three packs to go to every other pile.
MOST_MOVES = 4096
MOST_MESS = 1024

LEAVING, STANDING, ASCENDING = range(3)
REFUSING, FILLING, SKIPPING, TURNING, CYCLING = range(5)
_GOALS = {Runs: LEAVING, StagedRuns: LEAVING, StandingRuns: STANDING, Foundations: ASCENDING}
_ROW_DEALS = {Spaces.REFUSE: REFUSING, Spaces.FILL: FILLING, Spaces.SKIP: SKIPPING}

# A move is one number. From the lowest bits: source, target, count, deals to make first, lead card.
TARGET, COUNT, DEALS, LEAD = 5, 10, 17, 24
PILE_MASK, COUNT_MASK = 31, 127
DEAL = 0

RULES = record(
    __file__,
    columns="i8",
    talon="i8",
    cards="i8",
    goal="i8",
    run_length="i8",
    dealing="i8",
    draw="i8",
    turnovers="i8",  # -1 sets no limit.
    turnover_cost="i8",
    refills=("i8", 2),  # In order: 1 for the waste, 2 for the stock.
    # By [stock is empty, under, over]. Under a column's first card is zero.
    builds=("u1", (2, CODES, CODES)),
    lifts=("u1", (2, CODES, CODES)),
    links=("u1", (CODES, CODES)),
    # By the card that ends a run: its length, and the card that must have left before it.
    ends_run=("u1", CODES),
    waits_for=("u1", CODES),
    # By pile.
    capacity=("i8", MOST_PILES),
    one_at_a_time=("u1", MOST_PILES),
    ascends=("u1", MOST_PILES),
    takes_waste=("u1", MOST_PILES),
    # By [stock is empty, pile]. Piles of one group can swap contents without changing the game.
    group=("u1", (2, MOST_PILES)),
    # What a position is worth: see `weights`.
    pair_worth=("i2", (CODES, CODES)),
    pair_mess=("u1", (CODES, CODES)),
    mess_worth=("i2", MOST_MESS),
    card_worth=("i8", MOST_PILES),
    waste_worth="i8",
    blocked_worth="i8",
    # Working space.
    held=("u1", 256),
    incoming=("u1", MOST_PILES),
    mess=("i8", MOST_PILES),
    first_host=("i1", RANK + 1),
    next_host=("i1", MOST_PILES),
    moves=("i4", MOST_MOVES),
)
Rules = Annotated[Any, one(RULES)]


def code(card: Card) -> int:
    return card.rank | SUITS.index(card.suit) << 4 | (0 if card.face_up else DOWN)


def pile_names(variant: Tableau) -> list[str]:
    """The piles that moves name, in the row's order. The waste stands for the talon."""
    return [*(name for name in variant.kinds if name != WASTE), WASTE]


def pack(variant: Tableau, position: Position) -> Row:
    *names, _ = pile_names(variant)
    waste = position.piles.get(WASTE, ())
    piles = [[code(card) for card in position.piles[name]] for name in names]
    piles.append([code(card) & FACE for card in waste + position.piles[STOCK][::-1]])
    piles.append([code(card) for card in position.piles[DONE]])
    row = np.array([*[0] * HEADER, *chain(*piles)], np.uint8)
    row[: len(piles) + 1] = list(accumulate(map(len, piles), initial=HEADER))
    row[TURNED] = len(waste)
    if isinstance(variant.stock, WasteDeal) and variant.stock.turnovers:
        row[TURNOVERS] = position.turnovers
    return row


def unpack_line(variant: Tableau, line: list[int]) -> list[Play]:
    names = pile_names(variant)
    plays: list[Play] = []
    for move in line:
        source, target = names[move & PILE_MASK], names[move >> TARGET & PILE_MASK]
        plays += [StockDeal()] * (move >> DEALS & COUNT_MASK)
        plays.append(
            StockDeal() if move == DEAL else Move(source, target, move >> COUNT & COUNT_MASK)
        )
    return plays


def rules_for(variant: Tableau) -> Rules:
    """The variant's tables, in a copy that one search may write on."""
    return _tables(variant).copy()[0]


@lru_cache(maxsize=64)
def _tables(variant: Tableau) -> Any:
    tables = np.zeros(1, RULES)
    rules = tables[0]
    rules["columns"] = len(variant.columns)
    rules["talon"] = len(pile_names(variant)) - 1
    rules["cards"] = len(variant.cards)
    for fill in (_building, _goal, _dealing, _sides, _groups):
        fill(rules, variant)
    return tables


def _table(link: Link) -> Any:
    table = np.zeros((CODES, CODES), bool)
    for under, over in link.pairs:
        table[code(under), code(over)] = True
    return table


def _building(rules: Rules, variant: Tableau) -> None:
    for late, building in enumerate((variant.building, variant.late_building or variant.building)):
        rules["builds"][late] = _table(building.build)
        rules["builds"][late, 0, [code(card) for card in PACK if building.space.takes(card)]] = True
        if building.lift is None:
            rules["lifts"][late, 1:DOWN, 1:DOWN] = True
        else:
            rules["lifts"][late] = _table(building.lift)


def _goal(rules: Rules, variant: Tableau) -> None:
    goal = variant.goal
    rules["goal"] = _GOALS[type(goal)]
    rules["run_length"] = goal.length
    rules["links"] = _table(variant.building.build if isinstance(goal, Foundations) else goal.link)
    lengths = {ACE: goal.length} if isinstance(goal, Runs) else {}
    if isinstance(goal, StagedRuns):
        lengths = {stage.low: stage.length for stage in goal.stages}
    for card in PACK:
        rules["ends_run"][code(card)] = lengths.get(card.rank, 0)
        if isinstance(goal, StagedRuns) and (below := goal.waits_for(card)):
            rules["waits_for"][code(card)] = code(below)


def _dealing(rules: Rules, variant: Tableau) -> None:
    stock = variant.stock
    for index, source in enumerate(variant.refills):
        rules["refills"][index] = (WASTE, STOCK).index(source) + 1
    if isinstance(stock, RowDeal):
        rules["dealing"] = _ROW_DEALS[stock.spaces]
    elif isinstance(stock, WasteDeal):
        # Where a deal changes nothing else, it can wait until a card of the waste is wanted.
        cycles = stock.turnovers is None and not variant.refills and not variant.late_building
        rules["dealing"] = CYCLING if cycles else TURNING
        rules["draw"] = stock.draw
        rules["turnovers"] = -1 if stock.turnovers is None else stock.turnovers
        rules["turnover_cost"] = stock.turnover_cost
    else:
        raise TypeError(f"The solver does not know how a {type(stock).__name__} deals.")


def _sides(rules: Rules, variant: Tableau) -> None:
    for pile, name in enumerate(pile_names(variant)[:-1]):
        if side := variant.sides.get(name):
            rules["capacity"][pile] = side.capacity or len(variant.cards)
            rules["one_at_a_time"][pile] = side.one_at_a_time
            rules["ascends"][pile] = side.ascends
            rules["takes_waste"][pile] = Kind.WASTE in side.takes_from


def _groups(rules: Rules, variant: Tableau) -> None:
    kinds = [variant.kinds[name] for name in pile_names(variant)[:-1]]
    rules["group"][:, : len(kinds)] = [kinds.index(kind) for kind in kinds]
    # The order of the columns decides who gets which card of a row, and which of two parts that
    # wait for the same one leaves.
    apart = range(len(variant.columns))
    if isinstance(variant.goal, StagedRuns):
        rules["group"][:, : len(apart)] = apart
    elif isinstance(variant.stock, RowDeal):
        rules["group"][0, : len(apart)] = apart
