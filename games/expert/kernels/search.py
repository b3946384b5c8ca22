"""Best-first search over the moves in sight, for the best place to stop and see a new card."""

from games.compiling import compiled, wide

from .records import ALL_RUNS, CARDS, COLUMNS, LONGEST_LINE, RUN, Search, Searches
from .tree import MARGIN, find_child, has_room, plant

WON, LOST = 30.0, -30.0
#: In logits, so that the shorter of two equal lines is played.
MOVE_COST = 0.004
#: A piece put in a space looks like a loss until the space is won back, so these many moves that
#: might do so are tried at once.
_FOLLOW_UPS = 3
#: Moves that split a piece are so many and so alike that they would swamp the search. A node is
#: queued again for them, marked `_AGAIN`, behind every other (partial expansion).
_SPLITTING = 100.0
_MOST_WITH_SPLITS = 4000
#: With a card to turn and a logit above this, a quarter of the search will do.
_EASY, _FEWEST_WHEN_EASY = 3.0, 600
_INDEX_BITS = 20
_AGAIN = 1 << (_INDEX_BITS - 1)
_USUAL, _THOROUGH, _FOLLOWING, _FILLING = range(4)


@compiled
def push(search: Search, index: int, priority: float) -> None:
    heap = search.heap
    entry = (int(priority * 65536) << _INDEX_BITS) + index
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
    node = search.nodes[index]
    return float(node.order - (MOVE_COST + search.thrift) * node.depth)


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
    space, exposed = -1, 0
    for i in range(COLUMNS):
        column = search.columns[node.columns[i]]
        exposed |= 1 << (wide(column.end) & 15)
        if space < 0 and column.size == 0 and column.hidden == 0:
            space = i

    choice, choice_value = -1, LOST
    for source in range(COLUMNS):
        over = search.columns[node.columns[source]]
        piece, rank = wide(over.piece), wide(over.end) & 15
        if space < 0 and not (exposed >> (rank + 1)) & ((1 << piece) - 1):
            continue
        first, last = 0, COLUMNS
        if mode == _FOLLOWING and source != node.source and source != node.parked:
            first, last = wide(node.source), wide(node.source) + 1
        for target in range(first, last):
            under = search.columns[node.columns[target]]
            if target == space:
                if mode == _FOLLOWING and source != node.source:
                    continue
                fewest = 1 if mode in (_THOROUGH, _FILLING) else max(piece, 1)
                most = piece - (piece == over.size and over.hidden == 0)
            else:
                fewest = most = (wide(under.end) & 15) - rank
                if most < 1 or most > piece or target == source or mode == _FILLING:
                    continue
                lengthens = under.end == over.end + most and under.piece + most > piece
                if most < piece and not lengthens and mode != _THOROUGH:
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
                push(search, found, _priority(search, found))
                if mode == _FOLLOWING:
                    if source != node.parked or child.spaces <= node.spaces:
                        child.follow_ups, child.parked = node.follow_ups - 1, node.parked
                elif target == space and mode != _FILLING:
                    child.follow_ups, child.parked = _FOLLOW_UPS, target
    return choice


@compiled
def explore(search: Search, positions: int, with_splits: int) -> None:
    """Search from `search.table`, and set `best` and `value`.

    If the usual moves run out, those that split a piece are tried, up to `with_splits` positions.
    """
    plant(search, positions + positions // 4 + 2 * MARGIN)
    search.best, search.value, search.heap_size = -1, LOST, 0
    _offer(search, 0)
    push(search, 0, _priority(search, 0))
    followed = 1
    while search.value < WON and search.node_count < positions and has_room(search):
        is_easy = search.value > _EASY and search.nodes[search.best].turning
        if is_easy and search.node_count > max(positions // 4, _FEWEST_WHEN_EASY):
            break
        if followed < search.node_count:
            index, mode = followed, _FOLLOWING
            followed += 1
            if not search.nodes[index].follow_ups:
                continue
        elif search.heap_size:
            index, mode = pop(search), _USUAL
            if index & _AGAIN:
                if search.node_count >= with_splits:
                    break
                index, mode = index - _AGAIN, _THOROUGH
            else:
                push(search, index + _AGAIN, _priority(search, index) - _SPLITTING)
        else:
            break
        _expand(search, index, mode)

    # The search hoards spaces, but a deal needs them filled: do so greedily from the best few.
    if search.table.deals:
        search.heap_size = 0
        for index in range(search.node_count):
            if search.nodes[index].spaces and not search.nodes[index].turning:
                push(search, index, _priority(search, index))
        for _ in range(min(search.heap_size, 2 + positions // 1000)):
            index = pop(search)
            while index >= 0 and search.nodes[index].spaces and has_room(search):
                index = _expand(search, index, _FILLING)


@compiled
def choose_line(search: Search) -> None:
    """Set the moves to play: those toward the best node, up to the first that shows a card.

    It never hurts to see a card sooner. So of the moves that turn one, take that which depends on
    the fewest others, and play only those.
    """
    nodes = search.nodes
    search.line_length, search.then_deal = 0, False
    if search.best < 0:
        return
    last, length = search.best, LONGEST_LINE + 1
    turn = search.best
    while turn:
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

    touched = 1 << wide(nodes[last].source)
    if length > LONGEST_LINE:
        touched, length, step = -1, 0, last
        while step:
            length, step = length + 1, wide(nodes[step].parent)
        search.then_deal = search.table.deals > 0 and not nodes[last].turning
    search.line_length = length
    while last:
        node = nodes[last]
        pair = (1 << wide(node.source)) | (1 << wide(node.target))
        if pair & touched:
            length, touched = length - 1, touched | pair
            search.line[length, 0], search.line[length, 1] = node.source, node.target
            search.line[length, 2] = node.count
        last = wide(node.parent)


@compiled
def plan(searches: Searches, positions: int) -> None:
    """Choose a line from `search.table`. Before giving up, look much harder."""
    search = searches[0]
    explore(search, positions, _MOST_WITH_SPLITS)
    if search.best < 0:
        explore(search, 8 * positions, 8 * positions)
    choose_line(search)
