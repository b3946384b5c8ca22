"""Making a play on a packed position, with all that follows from it."""

from games.compiling import Row, Rows, compiled, wide

from .packing import (
    ASCENDING,
    COUNT,
    COUNT_MASK,
    CYCLING,
    DEAL,
    DEALS,
    FACE,
    LEAVING,
    PILE_MASK,
    RANK,
    REFUSING,
    SKIPPING,
    TARGET,
    TURNED,
    TURNING,
    TURNOVERS,
    Rules,
)


@compiled
def stock_size(rules: Rules, row: Row) -> int:
    return wide(row[rules.talon + 1]) - wide(row[rules.talon]) - wide(row[TURNED])


@compiled
def top(row: Row, pile: int) -> int:
    return wide(row[wide(row[pile + 1]) - 1]) if row[pile + 1] > row[pile] else 0


@compiled
def linked(rules: Rules, row: Row, column: int) -> int:
    """How many cards at the end of a column lie as they would in a finished run."""
    start, end = wide(row[column]), wide(row[column + 1])
    at = end - 1
    while at > start and rules.links[row[at - 1], row[at]]:
        at -= 1
    return end - max(at, start)


@compiled
def is_won(rules: Rules, row: Row) -> bool:
    home = 0
    if rules.goal == LEAVING:
        home = len(row) - wide(row[rules.talon + 1])
    elif rules.goal == ASCENDING:
        for pile in range(rules.columns, rules.talon):
            if rules.ascends[pile]:
                home += wide(row[pile + 1]) - wide(row[pile])
    else:
        for column in range(rules.columns):
            height = wide(row[column + 1]) - wide(row[column])
            whole = height == rules.run_length and linked(rules, row, column) == height
            if whole and top(row, column) & RANK == 1:
                home += height
    return bool(home == rules.cards)


@compiled
def may_deal(rules: Rules, row: Row) -> bool:
    if stock_size(rules, row) == 0:
        return bool(row[TURNED] > 0 and row[TURNOVERS] != rules.turnovers)
    if rules.dealing == REFUSING and wide(row[rules.talon]) - wide(row[0]) >= rules.columns:
        for column in range(rules.columns):
            if row[column] == row[column + 1]:
                return False
    return True


@compiled
def foresee(rules: Rules, row: Row) -> None:
    """Put in `rules.incoming` the card, if any, that the next row would deal to each column."""
    at, end = wide(row[rules.talon]), wide(row[rules.talon + 1])
    bare = row[0] == row[rules.columns]
    for column in range(rules.columns):
        empty = row[column] == row[column + 1]
        skipped = rules.dealing == SKIPPING and empty and not (bare and column == 0)
        rules.incoming[column] = 0
        if at < end and not skipped and rules.dealing < TURNING:
            rules.incoming[column] = row[at]
            at += 1


@compiled
def _shift(rules: Rules, row: Row, source: int, at: int, count: int, target: int) -> None:
    """Move the `count` cards of `source` that begin at `row[at]` to the end of `target`."""
    end = wide(row[target + 1])
    for index in range(count):
        rules.held[index] = row[at + index]
    if source < target:
        end -= count
        for index in range(at, end):
            row[index] = row[index + count]
        for pile in range(source + 1, target + 1):
            row[pile] -= count
    else:
        for index in range(at - 1, end - 1, -1):
            row[index + count] = row[index]
        for pile in range(target + 1, source + 1):
            row[pile] += count
    for index in range(count):
        row[end + index] = rules.held[index]


@compiled
def _settle(rules: Rules, row: Row, column: int) -> bool:
    """Turn up an uncovered card, and say whether a run left the column."""
    end = wide(row[column + 1])
    if end == row[column]:
        return False
    row[end - 1] &= FACE
    last = row[end - 1]
    length = wide(rules.ends_run[last])
    if length == 0 or linked(rules, row, column) < length:
        return False
    if rules.waits_for[last]:
        lead = 0
        for at in range(wide(row[rules.talon + 1]), len(row)):
            lead += wide(row[at] == rules.waits_for[last]) - wide(row[at] == last)
        if lead <= 0:
            return False
    _shift(rules, row, column, end - length, length, rules.talon + 1)
    return True


@compiled
def _refill(rules: Rules, row: Row) -> None:
    for index in range(2):
        for column in range(rules.columns):
            if row[column] < row[column + 1]:
                continue
            if rules.refills[index] == 1 and row[TURNED] > 0:
                row[TURNED] -= 1
            elif rules.refills[index] != 2 or stock_size(rules, row) == 0:
                continue
            _shift(rules, row, rules.talon, wide(row[rules.talon]) + wide(row[TURNED]), 1, column)


@compiled
def _turn(rules: Rules, row: Row) -> int:
    """Deal to the waste, or turn it over. Returns the cost, with ten points counted as a move."""
    left = stock_size(rules, row)
    if left > 0:
        row[TURNED] += min(left, rules.draw)
        return 0
    row[TURNED] = 0
    if rules.turnovers > 0:
        row[TURNOVERS] += 1
    return wide(1 + rules.turnover_cost // 10)


@compiled
def play(rules: Rules, row: Row, move: int) -> int:
    """Make a legal move. Returns its cost: one, and more if it turns the waste over."""
    source, target, cost = move & PILE_MASK, move >> TARGET & PILE_MASK, 1
    for _ in range((move >> DEALS & COUNT_MASK) + wide(move == DEAL and rules.dealing >= TURNING)):
        cost += _turn(rules, row)
    if move == DEAL:
        foresee(rules, row)
        for column in range(rules.columns):
            if rules.incoming[column]:
                _shift(rules, row, rules.talon, wide(row[rules.talon]), 1, column)
    else:
        count = move >> COUNT & COUNT_MASK
        at = wide(row[source + 1]) - count
        if source == rules.talon:
            row[TURNED] -= 1
            at = wide(row[source]) + wide(row[TURNED])
        _shift(rules, row, source, at, count, target)

    # One run leaving can uncover another, or allow one elsewhere to leave.
    unsettled = True
    while unsettled:
        unsettled = False
        for column in range(rules.columns):
            unsettled |= _settle(rules, row, column)
    if rules.refills[0]:
        _refill(rules, row)
    return cost


@compiled
def play_into(rules: Rules, rows: Rows, parent: int, move: int, child: int) -> int:
    """`play`, on a copy."""
    before, after = rows[parent], rows[child]
    for index in range(len(before)):
        after[index] = before[index]
    return play(rules, after, move)


@compiled
def place_in_talon(rules: Rules, row: Row) -> int:
    """How far the dealing has got, or zero where going round again would lead to the same place."""
    turned = wide(row[TURNED])
    if rules.dealing == CYCLING and (turned % rules.draw == 0 or stock_size(rules, row) == 0):
        return 0
    return turned | wide(row[TURNOVERS]) << 8
