"""Games of the expert's with one blunder planted in them, for the benchmark and the tests."""

from games import engine
from games.expert.playing import advise, play


def plant_blunder(
    variant: engine.Variant, deck: engine.Cards, effort: int
) -> tuple[list[engine.Play], int] | None:
    """The log, and the `seq` of a deal made with a finished run one move away.

    The expert plays before it and after it. None if its game never gives the opening for one.
    """
    actions = list(play(variant, deck, effort=effort).actions)
    tables = list(engine.replay(variant, deck, actions))
    then_dealing = [*actions, engine.StockDeal()]
    for seq, position in enumerate(tables):
        # Now and then the expert deals before a run on purpose, and then that is no blunder.
        next_deal = then_dealing.index(engine.StockDeal(), seq)
        if tables[next_deal].runs > position.runs and _has_run_and_deal(position):
            break
    else:
        return None
    del actions[seq:]
    line: tuple[engine.Play, ...] = (engine.StockDeal(),)
    while line:
        for action in line:
            position = engine.apply(position, action).position
        actions += line
        line = advise(variant, engine.visible_piles(position), effort=effort).actions
    return actions, seq + 1


def _has_run_and_deal(position: engine.Position) -> bool:
    plays = engine.legal_plays(position)
    return engine.StockDeal() in plays and any(
        engine.apply(position, move).position.runs > position.runs
        for move in plays
        if isinstance(move, engine.Move)
    )
