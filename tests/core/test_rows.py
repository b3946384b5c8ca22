from datetime import UTC, datetime

import pytest
import time_machine
from django.contrib.sessions.models import Session
from django.db import connection, models
from django.forms import model_to_dict
from django.utils import timezone

from accounts.models import User
from core import rows
from games.models import Deal, Game, LoggedAction
from games.services import access, play
from games.terms import Ending
from tests.support.api import DEAL, RESIGN, UNDO, codes
from tests.support.decks import seeded


@pytest.mark.parametrize("model", [User, Deal, Game])
def test_a_row_is_fetched_as_the_orm_would_give_it(player, model):
    player.post("me/", {"preferences": {"sound": True}}, method="PATCH")
    player.play(player.post("daily/spider-1/").body, DEAL, RESIGN)
    expected = model.objects.get()
    fetched = rows.fetch(model, expected.pk)
    for field in model._meta.concrete_fields:
        assert repr(getattr(fetched, field.attname)) == repr(getattr(expected, field.attname))


def test_a_related_row_comes_in_the_same_query(player, django_assert_num_queries):
    player.post("daily/spider-1/")
    expected = Game.objects.select_related("deal").get()
    with django_assert_num_queries(1):
        deal = rows.fetch(Game, expected.pk, related="deal").deal
    assert model_to_dict(deal) == model_to_dict(expected.deal)


def save_with_the_orm(row, names, still, *, adding):
    assert type(row).objects.filter(pk=row.pk, **still).exists()
    row.save(update_fields=names)
    LoggedAction.objects.bulk_create(adding)
    return True


def stored(game):
    """A game's row and its log as the database holds them, less what names the game."""
    key = Game._meta.pk.get_db_prep_value(game["id"], connection)
    found = []
    with connection.cursor() as cursor:
        for table, column in ("games_game", "id"), ("games_loggedaction", "game_id"):
            cursor.execute(f"SELECT * FROM {table} WHERE {column} = %s ORDER BY seq", [key])
            names = [each[0] for each in cursor.description]
            found += [
                dict(zip(names, row, strict=True), id=None, game_id=None, deal_id=None)
                for row in cursor.fetchall()
            ]
    return found


def test_a_move_writes_what_the_orm_would(player, monkeypatch):
    def play_a_game():
        with time_machine.travel(datetime(2030, 1, 2, 3, 4, 5, 678, UTC), tick=False) as clock:
            game = player.deal(deck=codes(seeded("spider-1", 0)))
            for batch in [DEAL | {"id": "é's 100%s"}], [DEAL, UNDO, DEAL], [UNDO], [RESIGN]:
                clock.shift(1.5)
                game = player.play(game, *batch)
        return stored(game)

    quick = play_a_game()
    monkeypatch.setattr(rows, "update_if", save_with_the_orm)
    assert len(quick) == 7
    assert quick == play_a_game()


@pytest.fixture
def add_column(db, monkeypatch):
    """Give a real model a field named `extra`. The test's rollback drops the column."""
    changed = []

    def forget(model):
        model._meta._expire_cache()
        rows._select.cache_clear()

    def add(model, field):
        monkeypatch.setattr(model._meta, "local_fields", list(model._meta.local_fields))
        model.add_to_class("extra", field)
        changed.append(model)
        forget(model)
        # As after a migration, the database knows a `db_default` and no other.
        clause = f"DEFAULT {field.db_default}" if field.has_db_default() else ""
        with connection.cursor() as cursor:
            cursor.execute(f"ALTER TABLE {model._meta.db_table} ADD extra integer {clause}")

    yield add
    monkeypatch.undo()
    for model in changed:
        del model.extra
        forget(model)


@pytest.mark.parametrize("model", [Game, LoggedAction])
@pytest.mark.parametrize("kind", ["default", "db_default"])
def test_a_new_column_with_a_default_does_not_break_a_move(add_column, player, model, kind):
    add_column(model, models.IntegerField(**{kind: 7}))
    assert player.play(player.play(player.deal(), DEAL), UNDO, DEAL)["seq"] == 3
    assert set(model.objects.values_list("extra", flat=True)) == {7}


def test_some_rows_of_a_batch_may_take_a_database_default_and_others_not(add_column, player):
    add_column(LoggedAction, models.IntegerField(db_default=7))
    game = Game.objects.get(pk=player.deal()["id"])
    entries = [LoggedAction(game=game, seq=seq, milliseconds=0) for seq in (1, 2, 3)]
    entries[1].extra = 8
    assert not rows.update_if(game, ("seq",), {"seq": 1}, adding=entries)
    assert rows.update_if(game, ("seq",), {"seq": 0}, adding=entries)
    assert list(game.log.order_by("seq").values_list("extra", flat=True)) == [7, 8, 7]


@pytest.mark.parametrize("meanwhile", ["a move", "the end of a race"])
def test_a_move_is_not_saved_over_what_happened_since_its_game_was_read(
    player, monkeypatch, meanwhile
):
    game = player.deal()

    def read_and_be_overtaken(**asked):
        monkeypatch.undo()
        read = access.own_game(**asked)
        if meanwhile == "a move":
            player.play(game, DEAL)
        else:
            play.stop(Game.objects.get(), at=timezone.now(), because=Ending.TIME_UP)
        return read

    monkeypatch.setattr(play, "own_game", read_and_be_overtaken)
    code = player.act(game, DEAL, DEAL).body["code"]
    assert (code, Game.objects.get().seq, LoggedAction.objects.count()) == (
        ("stale", 1, 1) if meanwhile == "a move" else ("game_over", 0, 0)
    )


def test_an_expired_or_made_up_session_is_nobodys(player):
    game = player.deal()
    with time_machine.travel(Session.objects.get().expire_date):
        assert player.look(game)["code"] == "not_found"
    player.client.cookies["sessionid"] = "no such\x00session"
    assert player.look(game)["code"] == "not_found"
