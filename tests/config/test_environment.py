"""Wrong settings, and the settings of a public site."""

import os
import re
import runpy
import subprocess
import zoneinfo
from datetime import datetime, timedelta
from importlib.resources import files

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError
from django.middleware.security import SecurityMiddleware

from config import environment
from deploy.services import free_port
from hosting.management.commands import prepare
from tests.support.server import MANAGE, ROOT

pytestmark = pytest.mark.plain

PUBLIC = {"SPINNERET_URL": "https://cards.example.org"}
MAIL = PUBLIC | {"SPINNERET_MAIL_URL": "smtp://mail.example.org"}
POSTGRES = {"DATABASE_URL": "postgres://127.0.0.1/cards"}


@pytest.fixture(autouse=True)
def _nothing_set(monkeypatch, tmp_path):
    for name in environment.names_read:
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("SPINNERET_DATA_DIR", str(tmp_path))
    monkeypatch.setenv("DJANGO_SETTINGS_MODULE", "config.settings")


@pytest.fixture
def load(monkeypatch):
    def settings_with(given):
        for name, value in given.items():
            monkeypatch.setenv(name, value)
        found = {}
        for module in ("settings", "account_settings"):
            found |= runpy.run_path(ROOT / f"config/{module}.py", run_name="config.afresh")
        environment.refuse_unknown()
        return found

    return settings_with


def spinneret(*arguments, **given):
    command = [*MANAGE, *arguments]
    return subprocess.run(command, env=os.environ | given, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("name", "value", "beside"),
    [
        ("SPINNERET_URL", "https://", {}),
        ("SPINNERET_URL", "https://example.org/cards", {}),
        ("SPINNERET_URL", "https://example.org?cards", {}),
        ("SPINNERET_URL", "https://me@example.org", {}),
        ("SPINNERET_URL", "https://*.example.org", {}),
        ("SPINNERET_URL", "https://example..org", {}),
        ("SPINNERET_URL", "https://example.org:port", {}),
        ("SPINNERET_DEBUG", "on", PUBLIC),
        ("SPINNERET_SECRET_KEY", "secret", PUBLIC),
        ("SPINNERET_SECRET_KEY", "ab" * 40, PUBLIC),
        ("SPINNERET_PROXIES", "0.0.0.0/0", {}),
        ("SPINNERET_PROXIES", "192.0.2.1/24", {}),
        ("SPINNERET_CONTACT", "javascript:alert(1)", {}),
        ("SPINNERET_DATA_DIR", os.devnull, {}),
        ("SPINNERET_DATA_DIR", "~no-such-user/cards", {}),
        ("SPINNERET_MAIL_FROM", "ada@example.org", {}),
        ("SPINNERET_MAIL_FROM", "Ada", MAIL),
        ("SPINNERET_MAIL_URL", "smtp://me:12/34@mail.example.org", PUBLIC),
        ("SPINNERET_SOLVER", "yes", {}),
        ("SPINNERET_PORT", "8000", {}),
        ("DATABASE_URL", "sqlite:///cards.db", {}),
        ("DATABASE_URL", "postgres://me:pass/word@127.0.0.1/cards", {}),
        ("REDIS_URL", "redis://127.0.0.1/0", {}),
        ("REDIS_URL", "redis:///0", POSTGRES),
        ("REDIS_URL", "redis://127.0.0.1/cards", POSTGRES),
    ],
)
def test_a_wrong_setting_is_named(load, name, value, beside):
    with pytest.raises(ImproperlyConfigured, match=f"^{name} "):
        load(beside | {name: value})


def test_a_misspelt_setting_is_told_its_spelling(load):
    with pytest.raises(ImproperlyConfigured, match="Did you mean SPINNERET_PROXIES"):
        load({"SPINNERET_PROXY": "192.0.2.1"})


def test_what_kubernetes_sets_is_no_misspelling(load):
    injected = ["KUBERNETES_SERVICE_HOST", "SPINNERET_SERVICE_HOST", "SPINNERET_PORT_80_TCP_ADDR"]
    assert load(dict.fromkeys(injected, "192.0.2.1"))["DEBUG"] is False


def test_an_empty_key_file_is_not_a_key(load, tmp_path):
    (tmp_path / "secret-key").touch()
    with pytest.raises(ImproperlyConfigured, match=r"^SPINNERET_DATA_DIR .* is empty"):
        load({})


@pytest.mark.parametrize(
    ("given", "origin", "host"),
    [
        ("HTTPS://Cards.Example.org:443/", "https://cards.example.org", "cards.example.org"),
        ("https://bücher.example", "https://xn--bcher-kva.example", "xn--bcher-kva.example"),
        ("http://[2001:db8::1]:8000", "http://[2001:db8::1]:8000", "[2001:db8::1]"),
    ],
)
def test_the_public_address_is_read_as_a_browser_would_send_it(load, given, origin, host):
    found = load({"SPINNERET_URL": given})
    assert (found["CSRF_TRUSTED_ORIGINS"], found["ALLOWED_HOSTS"][0]) == ([origin], host)


def test_a_database_that_cannot_be_used_stops_start_up_in_one_line(tmp_path):
    closed = f"postgres://me:hunter2@127.0.0.1:{free_port()}"
    (tmp_path / "spinneret.sqlite3").write_text("not a database " * 20)
    for name, url in [
        ("DATABASE_URL", f"{closed}/cards"),
        ("DATABASE_URL", closed),
        ("SPINNERET_DATA_DIR", ""),
    ]:
        result = spinneret(*(["serve"] if url else ["migrate", "--skip-checks"]), DATABASE_URL=url)
        assert result.returncode == 1
        assert re.fullmatch(f"spinneret: {name} .*\n", result.stderr)
        assert "hunter2" not in result.stderr


def test_static_files_that_cannot_be_collected_name_the_folder(settings, tmp_path, monkeypatch):
    monkeypatch.setattr(prepare, "call_command", lambda *arguments, **options: None)
    (tmp_path / "file").touch()
    settings.STATIC_ROOT = tmp_path / "file" / "static"
    with pytest.raises(CommandError, match=r"^SPINNERET_DATA_DIR "):
        prepare.Command().handle()


def test_a_public_site_passes_the_deployment_checks():
    result = spinneret("check", "--deploy", "--fail-level=DEBUG", **PUBLIC)
    assert (result.returncode, result.stderr) == (0, "")
    assert "no issues (2 silenced)" in result.stdout


def test_plain_http_is_sent_to_the_public_address_but_probes_are_not(load, settings, rf):
    for name, value in load(PUBLIC).items():
        if name.startswith("SECURE_") or name == "ALLOWED_HOSTS":
            setattr(settings, name, value)

    def redirect_of(path):
        return SecurityMiddleware(print).process_request(rf.get(path, HTTP_HOST="localhost"))

    assert redirect_of("/daily/?a=1").url == "https://cards.example.org/daily/?a=1"
    assert (redirect_of("/healthz"), redirect_of("/readyz")) == (None, None)


def test_the_guide_has_every_setting_and_no_other():
    guide = (ROOT / "docs/hosting/settings.md").read_text()
    cells = " ".join(re.findall(r"^\| (.*?) \|", guide, re.MULTILINE))
    assert set(re.findall(r"`(SPINNERET_\w+|[A-Z]+_URL)`", cells)) == environment.names_read


def test_a_new_site_names_its_own_cookie_and_an_existing_one_keeps_its_name(load, tmp_path):
    def name_in(folder):
        return load({"SPINNERET_DATA_DIR": str(tmp_path / folder)})["SESSION_COOKIE_NAME"]

    (tmp_path / "secret-key").write_text("a key from an earlier release")
    assert name_in(".") == "sessionid"
    assert name_in("one") == name_in("one") not in {name_in("two"), "sessionid"}


def test_a_site_with_no_mail_server_never_prints_its_mail(load):
    for given in ({}, PUBLIC):
        assert load(given)["EMAIL_BACKEND"] == "accounts.smtp.NoServerBackend"


def test_time_zones_come_from_the_locked_package_whatever_the_system_has(load, tmp_path):
    (tmp_path / "America").mkdir()
    (tmp_path / "America/Vancouver").write_bytes((files("tzdata.zoneinfo") / "UTC").read_bytes())
    zoneinfo.reset_tzpath([tmp_path])
    load({})
    noon = datetime(2026, 12, 1, 12, tzinfo=zoneinfo.ZoneInfo.no_cache("America/Vancouver"))
    assert noon.utcoffset() == timedelta(hours=-7)
