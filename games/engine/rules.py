"""Playing a game: the same few functions serve every variant."""

from collections.abc import Iterable, Iterator

from .actions import Action, Deal, Move, Play, Resign, Undo
from .cards import Cards
from .errors import GameOver, IllegalDeal, IllegalMove, NothingToUndo
from .hints.hint import Hint
from .state import STOCK, Change, Draft, Outcome, Position
from .variant import Variant
from .visible import as_seen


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
        Position(variant, table.piles, score, table.turnovers),
        Change(tuple(table.steps), table.earned, position.score),
    )


def undo(position: Position, change: Change) -> Position:
    """Take back `change`, which must be the latest one still standing."""
    table = Draft(position)
    for step in reversed(change.steps):
        table.take_back(step)
    score = position.variant.scoring.after_undo(position.score, change)
    return Position(position.variant, table.piles, score, table.turnovers)


def legal_plays(position: Position) -> list[Play]:
    if position.is_won:
        return []
    plays: list[Play] = list(position.variant.moves(position))
    if position.variant.refusal(position, Deal()) is None:
        plays.append(Deal())
    return plays


def advise(position: Position) -> list[Hint]:
    """Useful plays and why, best first, chosen without a look at any card still unseen."""
    return [] if position.is_won else position.variant.hints(as_seen(position))


def suggest(position: Position) -> list[Play]:
    """The plays that `advise` gives, without their reasons."""
    return [hint.play for hint in advise(position)]


def is_played_out(position: Position) -> bool:
    """Whether the game was taken to a win, the end of its stock or, having none, of its moves."""
    variant = position.variant
    if variant.lay_out(variant.cards)[STOCK]:
        return position.is_won or position.turnovers > 0 or not position.piles[STOCK]
    return not advise(position)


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
