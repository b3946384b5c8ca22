"""Best-first search over the moves in sight, for the best place to stop and see a new card.

Most positions in reach are the same few columns in other combinations. So a position is tried the
sooner for each column that the search has seldom worked on, and the search ends when none is new.
"""

import math

from games.compiling import compiled, wide

from .intrinsics import popcount
from .records import (
    ALL_RUNS,
    CARDS,
    COLUMNS,
    EXACT,
    LONGEST_LINE,
    LOOSE,
    ONE_SUIT,
    RUN,
    Search,
    Searches,
)
from .tree import MARGIN, find_child, has_room, match, plant

WON, LOST = 30.0, -30.0
#: In logits, so that the shorter of two equal lines is played.
MOVE_COST = 0.004
#: A piece put in a space looks like a loss until the space is won back, so these many moves that
#: might do so are tried at once.
_FOLLOW_UPS = 3
#: The same column gets them only so many times, and then once in so many.
_ALWAYS_FOLLOWED, _THEN_FOLLOWED = 4, 8
#: Moves that split a piece are many and alike. A node is queued again for them, marked `_AGAIN`,
#: this many logits behind (partial expansion).
_SPLITTING = 0.8
#: In logits: what a new column adds to a node's priority, and how far that may lag behind.
_NOVELTY, _LAG = 0.3, 0.05
#: A search ends after this many positions with nothing new, and this share of its effort.
_STALE, _STALE_SHARE = 100, 0.04
#: With the stock empty the lines are longest, and missing one loses the game. So the search
#: is this many times as large, within a limit.
_AT_THE_END, _MOST_AT_THE_END = 4, 30_000
#: With a card to turn and a logit above this, a quarter of the search will do.
_EASY, _FEWEST_WHEN_EASY = 3.0, 600
#: With every card in sight, one suit is so sure a win that the network cannot tell progress. So
#: a node waits this many logits for each stretch.
_STRETCH_COST = 1.0
#: In logits: how far behind the best a table to deal on may be, and yet be rearranged.
_WORTH_ARRANGING = 0.3
#: The work that the smallest search takes.
_SETTING_OUT = 10
_INDEX_BITS, _PRIORITY_STEPS = 20, 65536
_AGAIN = 1 << (_INDEX_BITS - 1)
_USUAL, _THOROUGH, _FOLLOWING, _FILLING, _ARRANGING = range(5)


@compiled
def push(search: Search, index: int, priority: float) -> None:
    heap = search.heap
    entry = (int(priority * _PRIORITY_STEPS) << _INDEX_BITS) + index
    place = search.heap_size
    search.heap_size += 1
    while place and heap[(place - 1) >> 1] < entry:
        heap[place] = heap[(place - 1) >> 1]
        place = (place - 1) >> 1
    heap[place] = entry


@compiled
def pop(search: Search) -> int:
    heap = search.heap
    search.heap_size -= 1
    size = search.heap_size
    top, entry, place = heap[0], heap[size], 0
    while 2 * place + 1 < size:
        child = 2 * place + 1
        child += heap[child + 1] > heap[child]
        if heap[child] <= entry:
            break
        heap[place] = heap[child]
        place = child
    heap[place] = entry
    return wide(top & ((1 << _INDEX_BITS) - 1))


@compiled
def _priority(search: Search, index: int) -> float:
    node, novelty = search.nodes[index], 0.0
    for i in range(COLUMNS):
        novelty += search.columns[node.columns[i]].novelty[node.kind]
    promise: float = node.order
    if search.is_winding_up:
        promise = min(promise, _EASY)
        for i in range(COLUMNS):
            promise -= _STRETCH_COST * search.columns[node.columns[i]].stretches
    return float(promise + _NOVELTY * novelty - (MOVE_COST + search.thrift) * node.depth)


@compiled
def _wear(search: Search, index: int) -> bool:
    """Count an expansion against a node's columns. Returns whether any of them was new."""
    node, is_new = search.nodes[index], False
    for i in range(COLUMNS):
        novelty = search.columns[node.columns[i]].novelty
        is_new |= novelty[node.kind] == 1
        novelty[node.kind] /= math.sqrt(1 + novelty[node.kind] ** 2)
    return is_new


@compiled
def stopping_value(search: Search, index: int) -> float:
    """A node's logit as a place to stop, or `LOST` if nothing new can be seen from there."""
    view, node = search.table, search.nodes[index]
    value: float = node.stop - (MOVE_COST + search.thrift) * node.depth
    if node.runs == ALL_RUNS:
        return WON
    if node.turning:
        return value
    if not view.deals:
        return value if node.runs + view.finished > view.runs else LOST
    in_play = CARDS - COLUMNS * wide(view.deals) - RUN * wide(node.runs)
    value -= search.patience
    return value if node.spaces == 0 or in_play < COLUMNS else LOST


@compiled
def _offer(search: Search, index: int) -> None:
    value = stopping_value(search, index)
    if value > search.value:
        search.best, search.value = index, value


@compiled
def _expand(search: Search, index: int, mode: int) -> int:
    """Add the positions one move on. Returns the most promising that turns no card, or -1."""
    node = search.nodes[index]
    if node.depth == LONGEST_LINE:
        return -1
    # A set of columns is the bits of a number. One space is as good as another.
    space, ending = 0, search.ending
    for rank in range(RUN + 1):
        ending[rank] = 0
    for i in range(COLUMNS - 1, -1, -1):
        column = search.columns[node.columns[i]]
        ending[wide(column.end) & 15] |= 1 << i
        if column.size == 0 and column.hidden == 0:
            space = 1 << i
    for rank in range(RUN):
        ending[rank + 1] |= ending[rank]

    choice, choice_value = -1, LOST
    for source in range(COLUMNS):
        over = search.columns[node.columns[source]]
        piece, rank = wide(over.piece), wide(over.end) & 15
        targets = (
            space if mode == _FILLING else space | ending[min(rank + piece, RUN)] ^ ending[rank]
        )
        if mode == _FOLLOWING and source != node.source:
            targets &= ~space if source == node.parked else ~space & 1 << wide(node.source)
        while targets:
            bit = targets & -targets
            target, targets = popcount(bit - 1), targets ^ bit
            under = search.columns[node.columns[target]]
            if bit == space:
                fewest = 1 if mode in (_THOROUGH, _FILLING) else max(piece, 1)
                most = piece - (piece == over.size and over.hidden == 0)
            else:
                fewest = most = (wide(under.end) & 15) - rank
                lengthens = under.end == over.end + most and under.piece + most > piece
                if most < piece and search.matching == LOOSE:
                    if under.end + under.piece <= RUN or not lengthens:
                        continue
                elif most < piece and not lengthens and mode not in (_THOROUGH, _ARRANGING):
                    continue
            for count in range(fewest, most + 1):
                known = search.node_count
                found = find_child(search, index, source, target, count)
                child = search.nodes[found]
                _offer(search, found)
                value = child.order if child.spaces else child.stop
                if value > choice_value and not child.turning:
                    choice, choice_value = found, value
                if found < known:
                    continue
                if mode == _ARRANGING:
                    push(search, found, stopping_value(search, found))
                    continue
                push(search, found, _priority(search, found))
                if mode == _FOLLOWING:
                    if source != node.parked or child.spaces <= node.spaces:
                        child.follow_ups, child.parked = node.follow_ups - 1, node.parked
                elif bit == space and mode != _FILLING:
                    child.follow_ups, child.parked = _FOLLOW_UPS, target
    return choice


@compiled
def _follow_up(search: Search, index: int) -> None:
    node = search.nodes[index]
    if node.follow_ups:
        left = search.columns[node.columns[node.source]]
        left.followed += 1
        if left.followed <= _ALWAYS_FOLLOWED or left.followed % _THEN_FOLLOWED == 0:
            _expand(search, index, _FOLLOWING)


@compiled
def _take_next(search: Search) -> bool:
    """Expand the first node in the queue, if it still belongs there. Returns whether it was new."""
    index = pop(search)
    if index & _AGAIN:
        _expand(search, index - _AGAIN, _THOROUGH)
        return False
    priority = _priority(search, index)
    if search.heap_size and priority + _LAG < (search.heap[0] >> _INDEX_BITS) / _PRIORITY_STEPS:
        push(search, index, priority)
        return False
    is_new = _wear(search, index)
    push(search, index + _AGAIN, _priority(search, index) - _SPLITTING)
    _expand(search, index, _USUAL)
    return is_new


@compiled
def _finish(search: Search, positions: int) -> None:
    """The search hoards spaces and seeks what is new, so climb greedily from its best."""
    if search.table.deals:
        search.heap_size = 0
        for index in range(search.node_count):
            if search.nodes[index].spaces and not search.nodes[index].turning:
                push(search, index, search.nodes[index].order)
        for _ in range(min(search.heap_size, 2 + positions // 1000)):
            index = pop(search)
            while index >= 0 and search.nodes[index].spaces and has_room(search):
                index = _expand(search, index, _FILLING)
    climbed = -1
    while search.best != climbed and search.value < WON and has_room(search):
        climbed = search.best
        _expand(search, climbed, _USUAL)


@compiled
def _arrange(search: Search, positions: int) -> None:
    """A deal covers the pieces as they lie, so after a loose search try the trades between them."""
    match(search, EXACT)
    search.heap_size = 0
    for index in range(search.node_count):
        push(search, index, stopping_value(search, index))
    most, least = search.node_count + positions // 2, search.value - _WORTH_ARRANGING
    while search.node_count < most and search.heap_size and has_room(search):
        index = pop(search)
        if stopping_value(search, index) < least:
            break
        _expand(search, index, _ARRANGING)


@compiled
def explore(search: Search, positions: int, planned: int) -> None:
    """Search from `search.table`, and set `best` and `value`.

    It starts with the first `planned` moves of `search.line`, which a small search might not find.
    """
    plant(search, positions + positions // 4 + 2 * MARGIN)
    search.best, search.value, search.heap_size = -1, LOST, 0
    index = 0
    for step in range(planned + 1):
        if step:
            move = search.line[step - 1]
            index = find_child(search, index, wide(move[0]), wide(move[1]), wide(move[2]))
        _offer(search, index)
        push(search, index, _priority(search, index))
    if search.table.level == ONE_SUIT:
        match(search, LOOSE)
    followed, news, stale = 1, planned, _STALE + _STALE_SHARE * positions
    while search.value < WON and search.node_count < positions and has_room(search):
        best = search.best
        if best >= 0 and search.node_count > news + stale:
            break
        is_easy = search.value > _EASY and search.nodes[best].turning
        if is_easy and search.node_count > max(positions // 4, _FEWEST_WHEN_EASY):
            break
        if followed < search.node_count:
            _follow_up(search, followed)
            followed += 1
        elif not search.heap_size:
            break
        elif _take_next(search):
            news = search.node_count
        if search.best != best:
            news = search.node_count
    _finish(search, positions)
    is_deal = search.table.deals and LOST < search.value < WON
    if search.matching == LOOSE and is_deal and not search.nodes[search.best].turning:
        _arrange(search, positions)
    search.work += _SETTING_OUT + search.node_count + search.column_count


@compiled
def choose_line(search: Search) -> None:
    """Set the moves to play: those toward the best node, up to the first that shows a card.

    It never hurts to see a card sooner. So of the moves that turn one, take that which depends on
    the fewest others, and play only those.
    """
    nodes = search.nodes
    search.line_length, search.plan_length, search.then_deal = 0, 0, False
    if search.best < 0:
        return
    last, length = search.best, LONGEST_LINE + 1
    turn = search.best
    while turn:
        search.plan_length += 1
        if nodes[turn].turning > nodes[nodes[turn].parent].turning:
            needed, touched, step = 0, 1 << wide(nodes[turn].source), turn
            while step:
                pair = (1 << wide(nodes[step].source)) | (1 << wide(nodes[step].target))
                if pair & touched:
                    needed, touched = needed + 1, touched | pair
                step = wide(nodes[step].parent)
            if needed <= length:
                last, length = turn, needed
        turn = wide(nodes[turn].parent)

    touched = 0
    if length > LONGEST_LINE:
        touched, length = -1, search.plan_length
        search.then_deal = search.table.deals > 0 and not nodes[last].turning
    search.line_length = length
    step, later = search.best, search.plan_length
    while step:
        node = nodes[step]
        pair = (1 << wide(node.source)) | (1 << wide(node.target))
        if step == last or pair & touched:
            place = length = length - 1
            touched |= pair
        else:
            place = later = later - 1
        move = search.line[place]
        move[0], move[1], move[2] = node.source, node.target, node.count
        step = wide(node.parent)


@compiled
def plan(searches: Searches, positions: int) -> None:
    """Choose a line from `search.table`. Before giving up, look much harder."""
    search = searches[0]
    at_the_end = max(positions, min(_AT_THE_END * positions, _MOST_AT_THE_END))
    explore(search, positions if search.table.deals else at_the_end, 0)
    if search.best < 0 and search.node_count >= positions:
        explore(search, 3 * _AT_THE_END * positions, 0)
    choose_line(search)
