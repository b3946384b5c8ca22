"""Applying a player's actions to a game."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.formats import number_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from accounts.models import User
from core import rows
from core.api.errors import Problem

from .. import engine
from ..engine import notation
from ..engine.blind import BlindJudge
from ..models import Game, LoggedAction
from ..signals import game_progressed, send_after_commit
from ..snapshots import snapshot
from ..terms import Ending
from ..translating import translate
from . import clock, outcomes
from .access import locked_game, own_game

#: A long game of Spider takes about 500 actions.
MOST_ACTIONS = 20_000

_COUNTS = ("seq", "undo_seq", "score", "moves", "undos", "spent")
_SAVED_FIELDS = ("stored_position", *_COUNTS, *clock.FIELDS)
#: These can change without `seq`, and a result is recorded from them.
_RESULT_TERMS = ("player_id", "kind", "struck", "coached", "hints")

_REFUSALS = {
    "not_in_a_race": gettext_lazy("Undo, Hint and restart are off in a race."),
    "aids_off": gettext_lazy("Undo and Hint are off in this game."),
    "out_of_moves": gettext_lazy("You are out of moves. Undo, or try again."),
    "out_of_deals": gettext_lazy("This quest allows no more deals. Play on, undo, or try again."),
    "too_early": gettext_lazy("Wait for the countdown to end."),
}


class Submitted(NamedTuple):
    action: engine.Action
    client_id: str = ""


class TooLong(engine.IllegalAction):
    code = "too_long"

    def __init__(self) -> None:
        detail = ngettext(
            "A game is limited to %(limit)s action. Restart or deal again.",
            "A game is limited to %(limit)s actions. Restart or deal again.",
            MOST_ACTIONS,
        )
        super().__init__(detail % {"limit": number_format(MOST_ACTIONS, force_grouping=True)})


class Refused(engine.IllegalAction):
    """The rules allow the action, but this game's terms do not."""

    def __init__(self, code: str) -> None:
        super().__init__(str(_REFUSALS[code]))
        self.code = code


def act(
    *,
    player: User | None,
    game_id: UUID,
    seq: int,
    batch: Sequence[Submitted],
    clock_event: clock.Event | None = "beat",
) -> Game:
    """Apply all of `batch` or none of it. A repeat of a batch already applied changes nothing."""
    # Optimistic concurrency: save only if the game is unchanged, else retry under a lock.
    game = own_game(player=player, game_id=game_id)
    if seq == game.seq and not game.is_overdue and _PlayedBatch(game, batch, clock_event).save():
        return game

    with transaction.atomic():
        game = locked_game(player=player, game_id=game_id)
        if seq == game.seq:
            _record(game, batch, clock_event)
        elif (applied := _already_applied(game, seq, batch)) < len(batch):
            detail = _("The game has moved on, perhaps in another tab. Play on from this position.")
            raise Problem(409, "stale", detail, applied=applied, snapshot=snapshot(game))
    return game


def give_up(game: Game) -> None:
    """End a game that the caller has locked, if it is not over already."""
    if game.is_playing:
        # Not a beat: the time since the board was last heard from was not spent playing.
        _record(game, [Submitted(engine.Resign())], "open")


def stop(game: Game, *, at: datetime, because: Ending) -> None:
    """End a game that the caller has locked where it stands, if it is not over already."""
    if game.is_playing:
        game.status, game.ended_because = Game.Status.ENDED, because
        clock.advance(game, "beat", at)
        outcomes.finish(game, at)


def hint(*, player: User | None, game_id: UUID) -> list[engine.Hint]:
    """Useful plays. Asking counts as help only if there are some."""
    game = own_game(player=player, game_id=game_id)
    if not game.terms.aids:
        raise refusal(_no_aids(game))
    if not game.has_started:
        raise refusal(Refused("too_early"))
    hints = engine.advise(game.position) if game.is_playing else []
    if goal := game.goal:
        hints = [hint for hint in hints if goal.allows(hint.play, game.spent)]
    playing = Game.objects.filter(pk=game.pk, status=Game.Status.PLAYING)
    if not (playing.update(hints=F("hints") + 1) if hints else game.is_playing):
        raise refusal(engine.GameOver())
    return hints


def _record(game: Game, batch: Sequence[Submitted], clock_event: clock.Event | None) -> None:
    """Play and save a batch in a game that the caller has locked."""
    outcomes.close_if_overdue(game)
    if not _PlayedBatch(game, batch, clock_event).save():
        raise RuntimeError("The game has changed under its lock.")


class _PlayedBatch:
    """One batch, played in memory, with its entries for the log."""

    def __init__(
        self, game: Game, batch: Sequence[Submitted], clock_event: clock.Event | None
    ) -> None:
        if game.ended_because:
            # The board has not heard that it ended, so this also gives it the result to show.
            raise Problem(422, engine.GameOver.code, game.ending, index=0, snapshot=snapshot(game))
        self.game, self.now, self.position = game, timezone.now(), game.position
        self.entries: dict[int, LoggedAction] = {}
        self._before = {"seq": game.seq, "status": game.status}
        runs_before = self.position.runs
        if clock_event:
            clock.advance(game, clock_event, self.now)
        # A refusal must not reveal a hidden card. A player who has used Undo can see those anyway.
        is_guarded = game.terms.guarded and not game.undos
        self._judge = BlindJudge(self.position) if is_guarded and len(batch) > 1 else None
        for index, submitted in enumerate(batch):
            try:
                self._apply(submitted)
            except engine.IllegalAction as error:
                raise refusal(error, index=index) from error
        game.position = self.position
        self._sends_signal = not game.is_playing or self.position.runs != runs_before

    def save(self) -> bool:
        """False, and nothing is saved, if the game has changed since it was read."""
        if not self._sends_signal:
            return self._update_if(self._before)
        terms = {name: getattr(self.game, name) for name in _RESULT_TERMS}
        with transaction.atomic():
            # The update also locks the row until the result has been recorded.
            if not self._update_if(self._before | terms):
                return False
            if self.game.is_playing:
                send_after_commit(game_progressed, game=self.game)
            else:
                outcomes.finish(self.game, self.now)
        return True

    def _update_if(self, unchanged: Mapping[str, object]) -> bool:
        return rows.update_if(
            self.game, _SAVED_FIELDS, unchanged, adding=list(self.entries.values())
        )

    def _apply(self, submitted: Submitted) -> None:
        game, action = self.game, submitted.action
        if self._judge:
            self._judge.check_certain()
        if not game.is_playing or (game.ends_at and game.ends_at <= self.now):
            raise engine.GameOver
        game.seq += 1
        entry = self.entries[game.seq] = LoggedAction(
            game_id=game.pk,
            seq=game.seq,
            action=notation.write_action(action),
            client_id=submitted.client_id,
            milliseconds=game.milliseconds,
        )
        if isinstance(action, engine.Resign):
            game.status = Game.Status.ENDED
        elif game.seq > MOST_ACTIONS:
            raise TooLong
        elif not game.has_started:
            raise Refused("too_early")
        elif isinstance(action, engine.Undo):
            self._undo(action)
        else:
            self._play(action, entry)

    def _play(self, play: engine.Play, entry: LoggedAction) -> None:
        game, goal = self.game, self.game.goal
        if goal:
            if not goal.allows(play, game.spent):
                raise Refused("out_of_moves" if goal.is_missed(game.spent) else "out_of_deals")
            game.spent += goal.cost(play)
        if self._judge:
            self._judge.play(play)
        game.moves += isinstance(play, engine.Move) and self._is_counted(play)
        self.position, change = engine.apply(self.position, play)
        entry.change, entry.undo_seq = notation.write_change(change), game.undo_seq
        game.undo_seq = game.seq
        if goal.is_reached(self.position) if goal else self.position.is_won:
            game.status = Game.Status.WON
        elif self.position.is_won:
            game.status = Game.Status.ENDED  # The cards ran out short of a quest's score.

    def _undo(self, undo: engine.Undo) -> None:
        game = self.game
        if not game.terms.aids:
            raise _no_aids(game)
        if not game.undo_seq:
            raise engine.NothingToUndo
        undone = self.entries.get(game.undo_seq) or game.log.get(seq=game.undo_seq)
        change = notation.read_change(undone.change)
        if self._judge:
            self._judge.undo(change)
        if self._is_counted(undo):
            game.moves += 1
            game.undos += 1
        if goal := game.goal:
            game.spent -= goal.cost(notation.read_action(undone.action))
        self.position = engine.undo(self.position, change)
        game.undo_seq = undone.undo_seq

    def _is_counted(self, action: engine.Action) -> bool:
        return not (self.game.undos and engine.is_joined(self.position, action))


def _already_applied(game: Game, seq: int, batch: Sequence[Submitted]) -> int:
    """How many of the batch's first actions are in the log, where `seq` would have put them."""
    logged = game.log.filter(seq__gt=seq, seq__lte=seq + len(batch)).order_by("seq")
    applied = 0
    for entry, (action, client_id) in zip(logged, batch, strict=False):
        sent = (client_id, notation.write_action(action))
        if not client_id or sent != (entry.client_id, entry.action):
            break
        applied += 1
    return applied


def _no_aids(game: Game) -> engine.IllegalAction:
    return Refused("not_in_a_race" if game.terms.timed else "aids_off")


def refusal(error: engine.IllegalAction, **extra: int) -> Problem:
    return Problem(422, error.code, translate(error.message), **extra)
