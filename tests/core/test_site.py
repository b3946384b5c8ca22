from datetime import timedelta

import pytest
from django.core.management import call_command
from django.db import OperationalError, connection
from django.utils import timezone

from tests.support.api import DEAL


def test_the_migrations_match_the_models(db):
    call_command("makemigrations", check=True, dry_run=True)


def test_the_schema_is_valid_and_complete(tmp_path):
    call_command("spectacular", validate=True, fail_on_warn=True, file=tmp_path / "schema.yaml")


@pytest.mark.parametrize(
    ("path", "may_be_kept"),
    [("/", False), ("/how-to-play/", False), ("/nowhere/", False), ("/offline/", True)],
)
def test_no_cache_may_keep_a_page_unless_its_view_says_so(client, db, path, may_be_kept):
    assert ("no-store" not in client.get(path)["Cache-Control"]) == may_be_kept


def test_an_unknown_page_is_in_the_sites_own_style(client, db):
    reply = client.get("/nowhere/")
    assert reply.status_code == 404
    assert "Back to the table" in reply.text


def test_a_fault_is_a_designed_page_or_a_json_error(client, db, monkeypatch):
    monkeypatch.setattr("games.catalogue.with_tables", None)
    client.raise_request_exception = False
    page, reply = client.get("/"), client.get("/api/v1/variants/spider-1/")
    assert (page.status_code, reply.status_code) == (500, 500)
    assert "Your moves are saved" in page.text
    assert reply.json()["code"] == "server_error"


def test_a_database_that_will_not_write_is_a_503_that_changes_nothing(player):
    def refuse_writes(execute, sql, *arguments):
        if 'UPDATE "games_game"' in sql:
            raise OperationalError("database is locked")
        return execute(sql, *arguments)

    game = player.deal()
    with connection.execute_wrapper(refuse_writes):
        assert player.act(game, DEAL).status == 503
    assert player.play(game, DEAL)["seq"] == 1


def test_a_session_that_cannot_be_saved_is_a_503_too(player, time_machine):
    def refuse(execute, sql, *rest):
        if sql.startswith('UPDATE "django_session"'):
            raise OperationalError("database is locked")
        return execute(sql, *rest)

    player.deal()
    time_machine.move_to(timezone.now() + timedelta(days=1))
    player.client.raise_request_exception = False
    with connection.execute_wrapper(refuse):
        assert player.post("games/", {"variant": "spider-1"}).body["code"] == "unavailable"
