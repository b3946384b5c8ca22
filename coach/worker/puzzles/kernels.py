"""The search's inner loops, for Numba. `search.Graph` describes the arrays."""

from games.compiling import Ints, Longs, Rows, compiled, wide
from games.engine.cards import KING
from puzzles.tables import SUIT

COLUMNS = 10
SPACE, RUN, TURN = range(3)
#: In place of a table's number, at the end of a move that reaches the goal.
GOAL = -1
#: The distance of a table from which the goal cannot be reached.
NEVER = 1 << 20
TOO_MANY = 0

_ODD = 0x2545F4914F6CDD1D


@compiled
def _hash(columns: Rows, column: int) -> int:
    value = 1
    for index in range(1, wide(columns[column, 0]) + 1):
        value = (value + wide(columns[column, index]) + 1) * _ODD
        value ^= value >> 29
    return value


@compiled
def _liftable(columns: Rows, column: int) -> int:
    height = wide(columns[column, 0])
    if height == 0 or columns[column, height] == 0:
        return 0
    last, count = wide(columns[column, height]), 1
    while count < height and wide(columns[column, height - count]) == last + count:
        count += 1
    return count


@compiled
def _move(columns: Rows, source: int, target: int, count: int, new: int) -> bool:
    """Write what the two columns become at `new` and `new + 1`, and say if a run was finished."""
    left, under = wide(columns[source, 0]) - count, wide(columns[target, 0])
    for index in range(1, left + 1):
        columns[new, index] = columns[source, index]
    for index in range(1, under + 1):
        columns[new + 1, index] = columns[target, index]
    for index in range(1, count + 1):
        columns[new + 1, under + index] = columns[source, left + index]
    columns[new, 0], columns[new + 1, 0] = left, under + count
    if _liftable(columns, new + 1) < KING:
        return False
    columns[new + 1, 0] = under + count - KING
    return True


@compiled
def _shortfall(columns: Rows, tables: Ints, table: int, goal: int) -> int:
    """Roughly how many cards stand between a table and the goal. Only the goal itself has none."""
    fewest, longest, is_turned = 99, 0, False
    for place in range(COLUMNS):
        column = wide(tables[table * COLUMNS + place])
        height = wide(columns[column, 0])
        if goal == RUN:
            longest = max(longest, _liftable(columns, column))
        elif height == 0 or columns[column, 1] != 0:
            fewest = min(fewest, height)
        elif height == 1:
            is_turned = True
    if goal == RUN:
        return KING - longest
    return fewest + (1 if goal == TURN and not is_turned else 0)


@compiled
def _find(slots: Ints, keys: Longs, key: int, count: int) -> int:
    """The number of the table with this key, which is `count` if it is new. Open addressing."""
    slot = (key >> 32) & (len(slots) - 1)
    while slots[slot] >= 0 and keys[slots[slot]] != key:
        slot = (slot + 1) & (len(slots) - 1)
    if slots[slot] < 0:
        slots[slot], keys[count] = count, key
    return wide(slots[slot])


@compiled
def explore(
    columns: Rows,
    tables: Ints,
    keys: Longs,
    slots: Ints,
    starts: Ints,
    moves: Ints,
    ends: Ints,
    goal: int,
    most: int,
) -> int:
    """Breadth first from the first ten `columns`. Gives the number of tables, or `TOO_MANY`."""
    for slot in range(len(slots)):
        slots[slot] = -1
    key = 0
    for place in range(COLUMNS):
        tables[place] = place
        key += _hash(columns, place)
    _find(slots, keys, key, 0)

    table, count, edge = 0, 1, 0
    while table < count:
        starts[table], row = edge, table * COLUMNS
        for source in range(COLUMNS):
            old_source = wide(tables[row + source])
            most_lifted, height = _liftable(columns, old_source), wide(columns[old_source, 0])
            rank = wide(columns[old_source, height]) % SUIT
            if most_lifted == 0:
                continue
            for target in range(COLUMNS):
                old_target = wide(tables[row + target])
                low, high = 1, min(most_lifted, height - 1)
                under = wide(columns[old_target, 0])
                if under:
                    fitting = wide(columns[old_target, under]) % SUIT - rank
                    low, high = max(fitting, 1), min(fitting, most_lifted)
                for lifted in range(low, high + 1):
                    if count > most or edge == len(moves):
                        return TOO_MANY
                    # The next table's own places are scratch, until it turns out to be new.
                    new, new_row = COLUMNS + 2 * count, count * COLUMNS
                    finished = _move(columns, old_source, old_target, lifted, new)
                    for place in range(COLUMNS):
                        tables[new_row + place] = tables[row + place]
                    tables[new_row + source], tables[new_row + target] = new, new + 1
                    end = GOAL
                    if not (finished and goal == RUN) and _shortfall(columns, tables, count, goal):
                        key = keys[table] + _hash(columns, new) + _hash(columns, new + 1)
                        key -= _hash(columns, old_source) + _hash(columns, old_target)
                        end = _find(slots, keys, key, count)
                        count += end == count
                    moves[edge], ends[edge] = (lifted * COLUMNS + source) * COLUMNS + target, end
                    edge += 1
        table += 1
    starts[count] = edge
    return count


@compiled
def measure(starts: Ints, ends: Ints, distances: Ints, count: int) -> None:
    """Each table's fewest moves to the goal, by Bellman-Ford."""
    for table in range(count):
        distances[table] = NEVER
    is_settled = False
    while not is_settled:
        is_settled = True
        for table in range(count - 1, -1, -1):
            for edge in range(starts[table], starts[table + 1]):
                distance = 1 if ends[edge] == GOAL else distances[ends[edge]] + 1
                if distance < distances[table]:
                    distances[table], is_settled = distance, False


@compiled
def least_shortfall(columns: Rows, tables: Ints, count: int, goal: int) -> int:
    least = NEVER
    for table in range(count):
        least = min(least, _shortfall(columns, tables, table, goal))
    return least
