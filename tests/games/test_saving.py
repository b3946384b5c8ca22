"""A batch is played once, and saved only over the game that it was played on."""

from unittest.mock import Mock

import pytest
from django.utils import timezone

from games import engine
from games.models import Game
from games.services import access, outcomes, play
from tests.support.api import DEAL, RESIGN


def meanwhile(monkeypatch, change):
    """Make `change` just after the next batch has read its game."""

    def read_and_be_overtaken(**asked):
        monkeypatch.undo()
        game = access.own_game(**asked)
        change()
        return game

    monkeypatch.setattr(play, "own_game", read_and_be_overtaken)


def test_a_game_is_won_with_no_play_made_twice(player, monkeypatch):
    apply, lock = Mock(wraps=engine.apply), Mock(wraps=play.locked_game)
    monkeypatch.setattr(engine, "apply", apply)
    monkeypatch.setattr(play, "locked_game", lock)
    won = player.win_practice("spiderette")
    assert (won["status"], apply.call_count, lock.call_count) == ("won", won["seq"], 0)
    assert Game.objects.get().finished_at


def test_a_game_that_became_practice_meanwhile_does_not_end_ranked(player, monkeypatch):
    game = player.play(player.deal(), DEAL)
    meanwhile(
        monkeypatch,
        lambda: outcomes.turn_to_practice(Game.objects.get(), timezone.now(), "coached"),
    )
    player.play(game, RESIGN)
    saved = Game.objects.get(pk=game["id"])
    assert (saved.status, not saved.why_unranked, saved.log.count()) == ("ended", False, 2)


def test_a_hint_taken_meanwhile_is_in_the_result(player, monkeypatch):
    game = player.play(player.deal(), DEAL)
    meanwhile(monkeypatch, lambda: player.post(f"games/{game['id']}/hint/"))
    assert player.play(game, RESIGN)["hints"] == 1


def test_a_last_batch_is_not_saved_without_its_result(player, monkeypatch):
    player.play(player.deal(), DEAL)
    game = Game.objects.get()
    monkeypatch.setattr(outcomes, "finish", Mock(side_effect=RuntimeError))
    with pytest.raises(RuntimeError):
        play.act(
            player=game.player, game_id=game.pk, seq=1, batch=[play.Submitted(engine.Resign())]
        )
    game.refresh_from_db()
    assert (game.status, game.seq, game.log.count()) == ("playing", 1, 1)
