"""Playing a game: the same few functions serve every variant."""

from collections.abc import Iterable, Iterator

from .actions import Action, Move, Play, Resign, StockDeal, Undo
from .cards import Cards
from .errors import GameOver, IllegalDeal, IllegalMove, NothingToUndo
from .state import Change, Draft, Outcome, Position
from .variant import Variant


def opening(variant: Variant, deck: Cards) -> Position:
    return Position(variant, variant.lay_out(deck), variant.scoring.start)


def apply(position: Position, play: Play) -> Outcome:
    """The position after `play`, with what happened. Raises `IllegalAction` to say why not."""
    variant = position.variant
    is_move = isinstance(play, Move)
    if position.is_won:
        raise GameOver
    if reason := variant.refusal(position, play):
        raise IllegalMove(reason) if is_move else IllegalDeal(reason)

    table = Draft(position)
    variant.perform(table, play)
    score = variant.scoring.after_play(position.score, earned=table.earned, is_move=is_move)
    return Outcome(
        Position(variant, table.piles, score, table.turnovers, table.streak),
        Change(tuple(table.steps), table.earned, position.score, position.streak),
    )


def undo(position: Position, change: Change) -> Position:
    """Take back `change`, which must be the latest one still standing."""
    table = Draft(position)
    for step in reversed(change.steps):
        table.take_back(step)
    score = position.variant.scoring.after_undo(position.score, change)
    return Position(position.variant, table.piles, score, table.turnovers, change.streak_before)


def is_joined(position: Position, action: Action) -> bool:
    """Whether an action only carries an Undo or a Redo on, over a card that goes home by itself.

    It must say so, and the position must bear that out.
    """
    if not (isinstance(action, Move | Undo) and action.joined):
        return False
    automatic = position.variant.automatic_moves(position.piles)
    return action in automatic if isinstance(action, Move) else bool(automatic)


def legal_plays(position: Position) -> list[Play]:
    if position.is_won:
        return []
    plays: list[Play] = list(position.variant.moves(position))
    if position.variant.refusal(position, StockDeal()) is None:
        plays.append(StockDeal())
    return plays


def replay(variant: Variant, deck: Cards, actions: Iterable[Action]) -> Iterator[Position]:
    """The opening position, then the position after each action of a log."""
    position = opening(variant, deck)
    standing: list[Change] = []
    yield position
    for action in actions:
        if isinstance(action, Undo):
            if not standing:
                raise NothingToUndo
            position = undo(position, standing.pop())
        elif not isinstance(action, Resign):
            position, change = apply(position, action)
            standing.append(change)
        yield position


def standing_plays(actions: Iterable[Action]) -> dict[int, Play]:
    """The plays of a log that were not undone, by their `seq`."""
    plays: dict[int, Play] = {}
    for seq, action in enumerate(actions, 1):
        if isinstance(action, Undo):
            plays.popitem()
        elif not isinstance(action, Resign):
            plays[seq] = action
    return plays
