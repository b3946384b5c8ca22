"""Backing up, restoring and moving, between real databases and under real servers."""

import gzip
import io
import json
import shutil
import subprocess
import tempfile
import uuid
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal
from pathlib import Path
from urllib.parse import urlsplit

import psycopg
import pytest
from allauth.account.forms import EmailAwarePasswordResetTokenGenerator
from allauth.account.models import EmailAddress, EmailConfirmationHMAC
from allauth.mfa.models import Authenticator
from django.apps import apps
from django.contrib.auth.models import Permission
from django.core import signing
from django.core.management import CommandError, call_command
from django.db import connection, models
from django.test import Client
from django.test.utils import isolate_apps

from accounts import invitations, tokens
from accounts.models import OutgoingMail, User
from accounts.sessions import SessionStore, hashed
from config import environment
from deploy.services import NotInstalled, Postgres
from enrolment import cards, codes, devices
from games.models import Game
from hosting.backups import archive, databases, schema, tables
from tests.accounts.people import add_app, code_from, link_in, make_account
from tests.support.api import DEAL, UNDO, Player, RemotePlayer
from tests.support.duels import RIGGED, WIN, friends, game_of, look, sleep_until
from tests.support.needs import missing
from tests.support.server import Server
from tests.support.sites import site_at

pytestmark = [pytest.mark.long, pytest.mark.plain]

#: Written by the first release that had backups, and never to be written again.
FIRST_BACKUP = Path(__file__).with_name("first-backup.jsonl").read_bytes()


@pytest.fixture(autouse=True)
def _own_databases(django_db_blocker):
    with django_db_blocker.unblock():
        yield


@pytest.fixture(scope="module")
def postgres():
    try:
        with tempfile.TemporaryDirectory() as folder, Postgres(Path(folder)) as running:
            yield running
    except NotInstalled:
        missing("PostgreSQL, for the tests of backups,")


@pytest.fixture
def postgres_url(postgres):
    name = f"backups_{uuid.uuid4().hex}"
    with psycopg.connect(postgres.url, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
    return urlsplit(postgres.url)._replace(path=name).geturl()


@pytest.fixture(params=["sqlite", "postgres"])
def url(request):
    return request.getfixturevalue("postgres_url") if request.param == "postgres" else ""


def run(*arguments):
    """Gives what the command warned of."""
    connection.close()
    warnings = io.StringIO()
    call_command(*map(str, arguments), verbosity=0, stderr=warnings)
    return warnings.getvalue()


def everything():
    """Every row of every table, read by the ORM and not by the code under test."""
    return {
        model._meta.label: {
            row[model._meta.pk.attname]: row for row in model._base_manager.values()
        }
        for model in apps.get_models(include_auto_created=True)
    }


def with_keys_hashed(site):
    sessions = [row | {"session_key": hashed(key)} for key, row in site["sessions.Session"].items()]
    players = {
        pk: row | {"guest_session": row["guest_session"] and hashed(row["guest_session"])}
        for pk, row in site["accounts.User"].items()
    }
    by_key = {row["session_key"]: row for row in sessions}
    return site | {"sessions.Session": by_key, "accounts.User": players}


def packed(folder, lines):
    path = folder / "packed"
    path.write_bytes(gzip.compress(lines))
    return path


def sign_up(player, name):
    password = "eight legs and a web"
    form = {"username": name, "email": f"{name}@example.org"}
    form |= {"password1": password, "password2": password}
    headers = {"X-CSRFToken": player.client.cookies["csrftoken"]}
    assert player.client.post("/accounts/signup/", data=form, headers=headers).status_code == 302


def test_play_goes_on_from_sqlite_to_postgres_and_back(postgres_url, tmp_path, monkeypatch):
    file, read = tmp_path / "site.backup", tables.read

    def carry(source, target):
        """Back up during play, and start the server again on what that restores."""

        def read_after_a_move(model):
            nonlocal busy
            if model._meta.app_label == "games":
                busy = ada.play(busy, DEAL, UNDO)
            return read(model)

        busy = ada.look(scratch)
        with site_at(server.folder, source), monkeypatch.context() as patch:
            before = everything()
            patch.setattr(tables, "read", read_after_a_move)
            run("backup", file)
            with pytest.raises(CommandError, match="Stop the site"):
                run("restore", file, "--replace")
        assert busy["seq"] > before["games.Game"][uuid.UUID(scratch["id"])]["seq"]
        assert file.stat().st_mode & 0o777 == 0o600

        server.kill()
        (server.folder / environment.KEY_FILE).unlink()
        with site_at(server.folder, target):
            assert run("restore", file, "--replace") == ""
            restored = everything()
        # The server notes each second that it is up, so the backup may hold a later one.
        for pk, row in before["duels.Uptime"].items():
            row["until"] = max(row["until"], restored["duels.Uptime"][pk]["until"])
        assert restored == with_keys_hashed(before)
        server.environment["DATABASE_URL"] = target
        server.start()

    monkeypatch.setattr(databases, "PATIENCE", 0.3)
    with Server(**RIGGED, DATABASE_URL="") as server:
        ada, guest = RemotePlayer(server.url), RemotePlayer(server.url)
        sign_up(ada, "Ada")
        ada.play(ada.deal(), *WIN)
        scratch = ada.deal("spider-2")
        once = guest.play(guest.deal("spider-4"), DEAL)
        thrice = guest.play(once, DEAL, DEAL)
        duel = friends(ada, guest)
        sleep_until(duel["starts_at"])
        ada.play(game_of(ada, duel), *WIN[:20])

        carry("", postgres_url)
        twice = guest.play(thrice, UNDO)
        ada.play(game_of(ada, duel), *WIN[20:40])
        newcomer = RemotePlayer(server.url)
        theirs = newcomer.play(newcomer.deal(), DEAL)

        carry(postgres_url, "")
        assert guest.play(twice, UNDO)["piles"] == once["piles"]
        assert newcomer.play(theirs, DEAL)["seq"] == 2
        assert ada.get("me/").body["name"] == "Ada"
        ada.play(game_of(ada, duel), *WIN[40:])
        assert (look(ada, duel)["result"], look(guest, duel)["result"]) == ("won", "lost")

        with site_at(server.folder, postgres_url):
            with pytest.raises(CommandError, match="--replace"):
                run("move_to_postgres")
            with pytest.raises(CommandError, match="SQLite database open"):
                run("move_to_postgres", "--replace")
            server.kill()
            run("move_to_postgres", "--replace")
            moved = everything()
        with site_at(server.folder):
            assert moved == everything()


def test_a_backup_lets_its_reader_into_nobodys_account(tmp_path, settings):
    settings.MAIL_OUTBOX, file = True, tmp_path / "file"
    with site_at(tmp_path):
        run("restore", packed(tmp_path, FIRST_BACKUP))
        grace, guest, browser = make_account("Grace"), Player(), Client()
        game = guest.deal()
        browser.post("/accounts/password/reset/", {"email": grace.email})
        link = link_in(OutgoingMail.objects.get().body)
        browser.get(link)
        left_open = Client()
        left_open.force_login(make_account("Hedy"))
        # The request is kept in the session, cookies and all, while the password is asked for.
        assert "reauthenticate" in left_open.post("/accounts/tokens/").url
        run("backup", file)

        text = gzip.decompress(file.read_bytes()).decode()
        token = link.rstrip("/").rpartition("-")[2]
        assert token not in text
        assert guest.client.cookies["sessionid"].value not in text
        sessions = [json.loads(line) for line in text.splitlines() if line.startswith('["#')]
        held = str([SessionStore().decode(data) for _, data, _ in sessions])
        assert token not in held
        assert left_open.cookies["sessionid"].value not in held
        # Made with the secret key, which the backup does hold.
        forged = EmailAwarePasswordResetTokenGenerator().make_token(grace)
        page = Client().get(f"{link.partition('-')[0]}-{forged}/", follow=True)
        assert "no longer works" in page.text
        address = EmailAddress.objects.create(user=grace, email="somebody@example.com")
        assert EmailConfirmationHMAC.from_key(EmailConfirmationHMAC(address).key)
        assert not EmailConfirmationHMAC.from_key(signing.dumps(address.pk, salt="account"))
        assert settings.ACCOUNT_SALT not in text

        run("restore", file, "--replace")
        reader = Player()
        reader.client.cookies["sessionid"] = hashed(guest.client.cookies["sessionid"].value)
        assert reader.look(game)["code"] == "not_found"
        assert guest.look(game)["id"] == game["id"]


def test_every_way_in_is_restored(postgres_url, tmp_path, settings):
    settings.SIGNUP, file = "invitation", tmp_path / "site.backup"
    with site_at(tmp_path / "first"):
        run("migrate")
        key = add_app(ada := make_account("Ada"))
        token, code = tokens.create(player=ada), invitations.create(by=None)
        settings.SIGNUP, card = "open", codes.new_secrets()
        cards.enrol(keeper=ada, people={"Mary": card})
        tablet = devices.add(card=ada.cards_kept.get(), cookie="")
        run("backup", file)
    settings.SIGNUP, text = "invitation", gzip.decompress(file.read_bytes()).decode()
    secrets = (token, code, card.key, codes.as_meant(card.code), tablet)
    assert not [each for each in secrets if each in text]
    with site_at(tmp_path / "second", postgres_url):
        run("restore", file)
        assert tokens.owner_of(token).username == "Ada"
        assert invitations.find(code)
        assert Authenticator.objects.get().wrap().validate_code(code_from(key))
        assert devices.cards_on(tablet).get().code_digest == card.code_digest


def test_the_first_releases_backup_still_restores_down_a_pipe():
    server = Server(DATABASE_URL="")
    command = [*server.command, "restore", "-"]
    subprocess.run(command, env=server.environment, input=gzip.compress(FIRST_BACKUP), check=True)
    with site_at(server.folder):
        ada = User.objects.get(username="Ada")
        browser = Client()
        browser.cookies["sessionid"] = "y83up5vcekmaep2j607enjxd4w7fjbas"
        game = browser.get(f"/api/v1/games/{ada.games.get(kind='solo', status='playing').pk}/")
        assert game.json()["seq"] == 2
        assert ada.has_perm("accounts.change_user")
        assert Game.objects.filter(kind="duel", status="playing").count() == 2


@pytest.fixture(scope="module")
def old_backup(tmp_path_factory, django_db_blocker):
    """From before names had keys, and before there were duels. Its last player was deleted."""
    folder = tmp_path_factory.mktemp("old")
    with django_db_blocker.unblock(), site_at(folder):
        call_command("migrate", "accounts", "0002", verbosity=0)
        players = schema.models()["accounts_user"]._base_manager
        players.create(username="Åda", preferences={"sound": True})
        players.create(username="Gone").delete()
        run("backup", folder / "old.backup")
    return folder / "old.backup"


def test_an_older_backup_is_migrated_and_a_failed_one_changes_nothing(url, old_backup, tmp_path):
    with site_at(tmp_path, url):
        run("restore", old_backup)
        assert User.objects.named("ada").get().preferences == {"sound": True}
        assert User.objects.create_user("Bob").pk == 3
        assert Permission.objects.filter(codename="view_duel").exists()

        before, key = everything(), (tmp_path / environment.KEY_FILE).read_text()
        with pytest.raises(CommandError, match="--replace"):
            run("restore", old_backup)
        # Whole as a file, but its permissions belong to content types that it does not have.
        lines = gzip.decompress(old_backup.read_bytes()).replace(key.encode(), b"another key")
        unsound = packed(tmp_path, lines.replace(b'[1,"accounts"', b'[99,"accounts"'))
        with pytest.raises(CommandError, match="cannot take"):
            run("restore", unsound, "--replace")
        assert everything() == before
        assert (tmp_path / environment.KEY_FILE).read_text() == key
        assert list(tmp_path.glob(".*")) == []


def test_a_file_that_is_damaged_or_newer_is_refused_before_anything_is_touched(tmp_path):
    whole, file = gzip.compress(FIRST_BACKUP), tmp_path / "file"
    cases = [(whole[:length], "damaged") for length in range(0, len(whole), 397)]
    for place in range(20, len(whole), 397):
        cases.append((whole[:place] + bytes([whole[place] ^ 1]) + whole[place + 1 :], "damaged"))
    for lines, fault in [
        (FIRST_BACKUP.removesuffix(b'{"end":true}\n'), "cut short"),
        (FIRST_BACKUP.replace(b'"version":1', b'"version":99'), "newer release.* 99"),
        (FIRST_BACKUP.replace(b"games.0006_coach", b"games.9999_bridge"), "newer.* games.9999"),
        (b"[]", "not a Spinneret backup"),
    ]:
        cases.append((gzip.compress(lines), fault))
    with site_at(tmp_path / "site"):
        for content, fault in [*cases, (whole[:-1], "cut short")]:
            file.write_bytes(content)
            with pytest.raises(CommandError, match=fault):
                run("restore", file)
    assert [path.name for path in (tmp_path / "site").iterdir()] == [environment.KEY_FILE]


def test_a_backup_replaces_only_a_backup_and_only_when_it_is_whole(
    old_backup, tmp_path, monkeypatch
):
    def fill_the_disk(model):
        raise OSError("No space left on device")

    earlier = Path(shutil.copy(old_backup, tmp_path))
    with site_at(old_backup.parent):
        with pytest.raises(CommandError, match="left alone"):
            run("backup", old_backup.with_name(environment.SQLITE_FILE))
        monkeypatch.setattr(tables, "read", fill_the_disk)
        with pytest.raises(CommandError, match="No space"):
            run("backup", earlier)
    assert list(tmp_path.iterdir()) == [earlier]
    assert earlier.read_bytes() == old_backup.read_bytes()


def test_the_operators_own_key_stays_out_and_is_asked_for(old_backup, tmp_path, monkeypatch):
    file = tmp_path / "file"
    with monkeypatch.context() as patch:
        patch.setenv("SPINNERET_SECRET_KEY", "the operator's own")
        with site_at(old_backup.parent):
            run("backup", file)
    assert b"operator" not in gzip.decompress(file.read_bytes())
    # A database too damaged to open is just when a restore is needed.
    (tmp_path / environment.SQLITE_FILE).write_text("not a database " * 20)
    with site_at(tmp_path):
        assert "set SPINNERET_SECRET_KEY" in run("restore", file, "--replace")
        assert User.objects.count() == 1


@isolate_apps("core")
def test_every_kind_of_value_crosses_both_ways_unchanged(postgres_url, tmp_path):
    kinds = {
        models.BinaryField: bytes(range(256)),
        models.BigIntegerField: 2**63 - 1,
        models.BooleanField: False,
        models.DateField: date(1, 1, 1),
        models.DateTimeField: datetime(2030, 1, 1, 0, 0, 0, 123456, UTC),
        models.DurationField: timedelta(days=-1, microseconds=1),
        models.FloatField: 0.1 + 0.2,
        models.JSONField: {"ü": [1.5, None, 2**70, '"\\']},
        models.TextField: "\\N\t\r\n\u2028🕷 %s",
        models.TimeField: time(1, 2, 3, 4),
        models.UUIDField: uuid.UUID(int=7),
    }
    values = {kind.__name__: value for kind, value in kinds.items()} | {"sum": Decimal("0.10")}
    fields = {kind.__name__: kind(null=True) for kind in kinds}
    fields["sum"] = models.DecimalField(max_digits=5, decimal_places=2, null=True)
    sample = type("Sample", (models.Model,), {"__module__": "core.models", **fields})

    file = None
    for folder, url in [("first", ""), ("second", postgres_url), ("third", "")]:
        with site_at(tmp_path / folder, url):
            with connection.schema_editor() as editor:
                editor.create_model(sample)
            if file:
                tables.write(sample, next(archive.Reader(file).tables()))
            else:
                sample.objects.create(**values)
                sample.objects.create()
                sample.objects.create(JSONField=models.Value(None, models.JSONField()))
            assert sample.objects.values(*values).get(pk=1) == values
            assert sample.objects.get(JSONField__isnull=True).pk == 2
            assert sample.objects.get(JSONField=None).pk == 3
            file = io.BytesIO()
            archive.write(file, archive.Header("", [], None, ""), [tables.read(sample)])
