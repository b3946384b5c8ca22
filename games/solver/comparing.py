"""Telling packed positions apart, and judging which is better."""

from games.compiling import Row, compiled, wide

from .packing import REFUSING, TURNED, TURNING, Rules
from .playing import foresee, place_in_talon, stock_size, top

_ODD = 0x2545F4914F6CDD1D


@compiled
def scramble(number: int) -> int:
    number = (number ^ (number >> 32 & 0xFFFFFFFF)) * _ODD
    return number ^ (number >> 29 & 0x7FFFFFFFF)


@compiled
def fingerprint(rules: Rules, row: Row) -> int:
    """A hash that is never zero, and is equal for positions that are `alike`."""
    late = wide(stock_size(rules, row) == 0)
    total = wide(row[rules.talon + 1]) - wide(row[rules.talon]) | place_in_talon(rules, row) << 8
    # A stock that deals in rows is known by its length.
    for pile in range(rules.talon + wide(rules.dealing >= TURNING)):
        mixed = wide(rules.group[late, pile]) + 1 if pile < rules.talon else -1
        for at in range(row[pile], row[pile + 1]):
            mixed = mixed * _ODD + wide(row[at])
        total += scramble(mixed * _ODD)
    return scramble(total) | 1


@compiled
def _same_cards(row: Row, pile: int, other: Row, other_pile: int) -> bool:
    start, other_start = wide(row[pile]), wide(other[other_pile])
    size = wide(row[pile + 1]) - start
    if size != wide(other[other_pile + 1]) - other_start:
        return False
    difference = 0
    for index in range(size):
        difference |= wide(row[start + index] ^ other[other_start + index])
    return difference == 0


@compiled
def alike(rules: Rules, row: Row, other: Row) -> bool:
    """Whether two positions are the same, card for card, but for the order of like piles."""
    if place_in_talon(rules, row) != place_in_talon(rules, other):
        return False
    late, matched = wide(stock_size(rules, row) == 0), 0
    for pile in range(rules.talon):
        for twin in range(rules.talon):
            free = not matched >> twin & 1 and rules.group[late, pile] == rules.group[late, twin]
            if free and _same_cards(row, pile, other, twin):
                matched |= 1 << twin
                break
        else:
            return False
    return _same_cards(row, rules.talon, other, rules.talon)


@compiled
def worth(rules: Rules, row: Row) -> int:
    """How promising a position is. Leaves in `rules.mess` how far each column is from a space."""
    total = rules.waste_worth * wide(row[TURNED])
    for column in range(rules.columns):
        under = mess = 0
        for at in range(row[column], row[column + 1]):
            total += rules.pair_worth[under, row[at]]
            mess += rules.pair_mess[under, row[at]]
            under = wide(row[at])
        total += rules.mess_worth[mess]
        rules.mess[column] = mess
    for pile in range(rules.columns, rules.talon + 2):
        total += rules.card_worth[pile] * (wide(row[pile + 1]) - wide(row[pile]))
    return wide(total)


@compiled
def landing(rules: Rules, under: int, column: int) -> int:
    """What the foreseen deal would add to a column that ends in `under`."""
    blocked = under == 0 and rules.dealing == REFUSING
    return wide(rules.pair_worth[under, rules.incoming[column]] + blocked * rules.blocked_worth)


@compiled
def outlook(rules: Rules, row: Row) -> int:
    """About how much the next deal would add to a position's worth."""
    foresee(rules, row)
    total = 0
    for column in range(rules.columns):
        total += landing(rules, top(row, column), column)
    return total
