"""Telling a game's play from its luck. Importing this imports Numba.

A play is judged on the table as the player saw it, with blanks for the unseen cards, by the best
that was on offer before it and after it. What the blanks then prove to be is luck.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from games.engine import Action, Cards, Move, Play, Position, Resign, Undo, Variant, apply, replay
from games.engine.rules import standing_plays
from games.engine.visible import as_seen

from .accuracy import accuracy
from .endings import Ending, shows_a_card, up_to_a_card
from .levels import FULL_EFFORT, QUICK_EFFORT
from .playing import next_line
from .reading import check_level
from .reasons import explain
from .results import Analysis, Mistake, Step
from .searching import Choice, Searcher

#: In logits. Two searches of equally good tables differ by about this much.
_JITTER = 0.05
#: In logits. The network itself is often wrong by this much, so a smaller loss is slight.
_NOISE = 0.25
#: A loss is only believed if a search this many times as large also finds it.
_SECOND_LOOK = 3
#: A longer log is analysed with less effort, in proportion.
_USUAL_ACTIONS = 1000


class _Standing(NamedTuple):
    """How the player stands at a table."""

    chance: float
    #: The best logit on offer.
    value: float
    #: What is left of the expert's line, if the player is on it.
    line: tuple[Play, ...] = ()


class _Verdict(NamedTuple):
    standing: _Standing
    #: The line to show, if the play gave something away.
    better: tuple[Play, ...] = ()
    slight: bool = False


class _Loss(NamedTuple):
    seq: int
    cost: float
    before: Position
    played: tuple[Play, ...]
    verdict: _Verdict


def analyse(
    variant: Variant,
    deck: Cards,
    actions: Sequence[Action],
    *,
    effort: int = FULL_EFFORT,
    most_mistakes: int = 3,
    on_progress: Callable[[int, int], None] | None = None,
) -> Analysis:
    """Judge every action of a log. `on_progress` is told how many are done, and of how many."""
    check_level(variant)
    if len(actions) > _USUAL_ACTIONS:
        effort = max(min(effort, QUICK_EFFORT), effort * _USUAL_ACTIONS // len(actions))
    judge = _Judge(effort)
    tables = map(as_seen, replay(variant, deck, actions))
    before = next(tables)
    standing = judge.afresh(before)
    steps = [Step(seq=0, chance=standing.chance)]
    plays, losses = standing_plays(actions), []
    undoable: list[tuple[int, _Standing]] = []

    for seq, (action, after) in enumerate(zip(actions, tables, strict=True), 1):
        given_away = luck = 0.0
        if isinstance(action, Undo):
            undone, standing = undoable.pop()
            steps[undone] = replace(steps[undone], undone=True)
        elif not isinstance(action, Resign):
            undoable.append((seq, standing))
            blind = apply(before, action).position
            verdict = judge.verdict(standing, before, action, blind)
            if verdict.better and seq in plays:
                played = up_to_a_card(before, (play for at, play in plays.items() if at >= seq))
                if Ending(before, played).outcome == Ending(before, verdict.better).outcome:
                    # Another way to the expert's own table.
                    verdict = _Verdict(standing._replace(line=played[1:]))
                elif cost := standing.chance - verdict.standing.chance:
                    losses.append(_Loss(seq, cost, before, played, verdict))
            left = verdict.standing
            given_away = standing.chance - left.chance
            standing = judge.afresh(after) if shows_a_card(blind) or after.is_won else left
            luck = standing.chance - left.chance
        steps.append(Step(seq=seq, chance=standing.chance, given_away=given_away, luck=luck))
        before = after
        if on_progress:
            on_progress(seq, len(actions))

    losses.sort(key=lambda loss: -loss.cost)
    return Analysis(
        steps=tuple(steps),
        given_away=sum(step.given_away for step in steps if not step.undone),
        luck=sum(step.luck for step in steps if not step.undone),
        accuracy=accuracy(steps),
        mistakes=tuple(map(_explained, losses[:most_mistakes])),
    )


def _explained(loss: _Loss) -> Mistake:
    return Mistake(
        seq=loss.seq,
        cost=loss.cost,
        slight=loss.verdict.slight,
        better=loss.verdict.better,
        played=loss.played,
        **explain(loss.before, loss.played, loss.verdict.better)._asdict(),
    )


class _Judge:
    def __init__(self, effort: int) -> None:
        self._searcher, self._effort = Searcher(), effort
        # Undo brings a player back to the same tables.
        self._choices: dict[tuple[Cards, ...], Choice] = {}

    def afresh(self, seen: Position) -> _Standing:
        value, line = self._choice(seen)
        return _Standing(self._searcher.chance(seen, value), value, line)

    def verdict(self, was: _Standing, before: Position, play: Play, blind: Position) -> _Verdict:
        """How the player stands after `play` has led to `blind`, before any new card is seen."""
        if was.line[:1] == (play,):
            return _Verdict(was._replace(line=was.line[1:]))
        unharmed = _Verdict(was._replace(line=()))
        if not was.chance or blind.is_won or _can_be_taken_back(before, play, blind):
            return unharmed
        value = self._value_after(before, play, blind, self._effort)
        if was.value - value < _JITTER:
            return unharmed

        line = was.line or self._choice(before).plays
        if line[:1] == (play,):
            return _Verdict(was._replace(line=line[1:]))
        if was.value - value >= _NOISE:
            value = max(value, self._value_after(before, play, blind, _SECOND_LOOK * self._effort))
            if was.value - value < _JITTER:
                return unharmed
        chance = min(was.chance, self._searcher.chance(before, value))
        return _Verdict(_Standing(chance, value), line, slight=was.value - value < _NOISE)

    def _choice(self, seen: Position) -> Choice:
        key = tuple(seen.piles.values())
        if key not in self._choices:
            self._choices[key] = next_line(self._searcher, seen, self._effort)
        return self._choices[key]

    def _value_after(self, before: Position, play: Play, blind: Position, effort: int) -> float:
        if isinstance(play, Move):
            return self._searcher.value(blind, effort, since=before)
        return self._searcher.value_of_dealing(before)


def _can_be_taken_back(before: Position, play: Play, blind: Position) -> bool:
    if not isinstance(play, Move) or shows_a_card(blind) or blind.runs > before.runs:
        return False
    return blind.variant.refusal(blind, Move(play.target, play.source, play.count)) is None
