"""The legal moves of a packed position."""

from games.compiling import Row, compiled, wide

from .packing import COUNT, CYCLING, DEALS, DOWN, LEAD, RANK, TARGET, TURNED, Rules
from .playing import stock_size, top

ANY_CARD = 0


@compiled
def _index_hosts(rules: Rules, row: Row) -> None:
    """Chain the columns by the rank that their last card takes, and the spaces under zero."""
    for rank in range(RANK):
        rules.first_host[rank] = -1
    for column in range(rules.columns - 1, -1, -1):
        rank = top(row, column) & RANK
        wanted = 13 if rank == 1 else max(rank - 1, 0)
        rules.next_host[column] = rules.first_host[wanted]
        rules.first_host[wanted] = column


@compiled
def _drops(rules: Rules, row: Row, late: int, source: int, count: int, lift: int, n: int) -> int:
    """List, from `rules.moves[n]` on, every place for some lifted cards. Returns the new `n`."""
    card = lift >> LEAD
    lift |= source | count << COUNT
    for wanted in (card & RANK, wide(0)):
        target = wide(rules.first_host[wanted])
        while target >= 0:
            if target != source and rules.builds[late, top(row, target), card]:
                rules.moves[n] = lift | target << TARGET
                n += 1
            target = wide(rules.next_host[target])
    for target in range(rules.columns, rules.talon):
        welcome = source < rules.columns or (source == rules.talon and rules.takes_waste[target])
        room = rules.capacity[target] - wide(row[target + 1]) + wide(row[target])
        if not welcome or count > (min(room, 1) if rules.one_at_a_time[target] else room):
            continue
        under = top(row, target)
        if not rules.ascends[target] or (card == under + 1 if under else card & RANK == 1):
            rules.moves[n] = lift | target << TARGET
            n += 1
    return n


@compiled
def list_moves(rules: Rules, row: Row, only: int) -> int:
    """Put in `rules.moves` every move led by the card `only`, or by `ANY_CARD`, and count them.

    A plain deal is not listed. Where the waste goes round without limit, each card that dealing
    would bring up is listed, with the deals that it takes.
    """
    late, n = wide(stock_size(rules, row) == 0), 0
    _index_hosts(rules, row)
    for source in range(rules.talon):
        start, end = wide(row[source]), wide(row[source + 1])
        for at in range(end - 1, start - 1, -1):
            card = wide(row[at])
            if card < DOWN and (only in (ANY_CARD, card)):
                n = _drops(rules, row, late, source, end - at, card << LEAD, n)
            if at == start or source >= rules.columns or not rules.lifts[late, row[at - 1], card]:
                break

    start = wide(row[rules.talon])
    size, turned = wide(row[rules.talon + 1]) - start, wide(row[TURNED])
    deals, visited = 0, 0
    while deals == 0 or not visited >> turned & 1:
        visited |= 1 << turned
        card = wide(row[start + turned - 1])
        if turned > 0 and (only in (ANY_CARD, card)):
            n = _drops(rules, row, late, rules.talon, 1, card << LEAD | deals << DEALS, n)
        if rules.dealing != CYCLING:
            break
        turned = 0 if turned == size else min(turned + rules.draw, size)
        deals += 1
    return n
