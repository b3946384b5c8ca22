"""A game's past, as its player saw it: the log in brief, or every position."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

from . import engine
from .engine import notation
from .engine.state import Draft, Flip, Piles, Shift
from .models import Game

Json = dict[str, Any]


class _Moment(NamedTuple):
    action: engine.Action
    milliseconds: int
    position: engine.Position
    #: The cards that the action turned up, in order.
    faces: list[str]


def log(game: Game) -> Json:
    """All that is needed to work out each position, without any but the first.

    While the deck is secret, each action names the cards that it turned up instead.
    """
    opening = engine.opening(game.rules, game.deal.cards)
    shown = proof(game)
    if shown["deck"] is None:
        logged = [
            _as_json(action, milliseconds) | ({"faces": faces} if faces else {})
            for action, milliseconds, _, faces in _moments(game, opening)
        ]
    else:
        logged = actions(game)
    piles = engine.visible_piles(opening, covered=not game.has_started)
    return {"opening": {"score": opening.score, "piles": piles}, "actions": logged, **shown}


def actions(game: Game) -> list[Json]:
    read = cache(notation.read_action)
    rows = game.log.order_by("seq").values_list("action", "milliseconds")
    return [_as_json(read(text), milliseconds) for text, milliseconds in rows]


def frames(game: Game) -> Iterator[Json]:
    """The opening, then each position, with only the piles that differ from the one before."""
    covered = not game.has_started
    before: Piles = {}

    def frame(position: engine.Position, milliseconds: int) -> Json:
        nonlocal before
        changed = {name: pile for name, pile in position.piles.items() if pile != before.get(name)}
        before = position.piles
        return {
            "seconds": milliseconds / 1000,
            "score": position.score,
            "runs": position.runs,
            "turnovers": position.turnovers,
            "piles": engine.visible_piles(replace(position, piles=changed), covered=covered),
        }

    opening = engine.opening(game.rules, game.deal.cards)
    yield frame(opening, 0)
    for action, milliseconds, position, _ in _moments(game, opening):
        yield {"action": engine.action_to_json(action)} | frame(position, milliseconds)


def positions(game: Game) -> Iterator[tuple[float, engine.Position]]:
    """Each position after the opening, with the game's clock in seconds."""
    for moment in _moments(game, engine.opening(game.rules, game.deal.cards)):
        yield moment.milliseconds / 1000, moment.position


def proof(game: Game) -> Json:
    """The deck's hash; and the deck and its salt, once they can be shown."""
    deal, is_public = game.deal, game.is_public
    return {
        "deck_hash": deal.deck_hash,
        "deck": deal.deck.split() if is_public else None,
        "salt": deal.salt if is_public else None,
    }


def logged_actions(game: Game, *, after: int = 0, until: int) -> list[engine.Action]:
    log = game.log.filter(seq__gt=after, seq__lte=until).order_by("seq")
    return [notation.read_action(text) for text in log.values_list("action", flat=True)]


def _as_json(action: engine.Action, milliseconds: int) -> Json:
    return engine.action_to_json(action) | {"seconds": milliseconds / 1000}


def _moments(game: Game, position: engine.Position) -> Iterator[_Moment]:
    """Repeats the steps that the log kept for each play, so no rule is checked a second time."""
    read_action, read_change = cache(notation.read_action), cache(notation.read_change)
    scoring = game.rules.scoring
    # For each play that stands: the position before it, and what it did.
    standing: list[tuple[engine.Position, engine.Change]] = []
    rows = game.log.order_by("seq").values_list("action", "change", "milliseconds")
    for text, steps, milliseconds in rows:
        action, faces = read_action(text), []
        if isinstance(action, engine.Undo):
            earlier, change = standing.pop()
            position = replace(earlier, score=scoring.after_undo(position.score, change))
        elif not isinstance(action, engine.Resign):
            change, table = read_change(steps), Draft(position)
            standing.append((position, change))
            faces = _repeat(table, change)
            is_move = isinstance(action, engine.Move)
            score = scoring.after_play(position.score, earned=change.earned, is_move=is_move)
            position = engine.Position(game.rules, table.piles, score, table.turnovers)
        yield _Moment(action, milliseconds, position, faces)


def _repeat(table: Draft, change: engine.Change) -> list[str]:
    """Take a change's steps, and name the cards that they turn up."""
    faces = []
    for step in change.steps:
        if isinstance(step, Shift):
            table.shift(*step)
        elif isinstance(step, Flip):
            table.flip(step.pile)
            faces.append(table.piles[step.pile][-1].code)
        else:
            table.turn_waste_over()
    return faces
