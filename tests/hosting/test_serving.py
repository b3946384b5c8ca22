"""The site as an operator meets it."""

import itertools
import json
import os
import re
import signal
import subprocess
import sys
import zipfile

import httpx
import pytest

from config import __version__
from hosting import wsgi_bridge
from tests.support.api import DEAL, RemotePlayer
from tests.support.server import MANAGE, ROOT, Server


def static_files(site, page):
    return re.findall(r'(?:href|src)="(/static/[^"]+)"', site.get(page).text)


def test_a_module_imports_others_only_by_their_hashed_names(server):
    """Under its plain name a module would be fetched and run a second time, with all it imports."""
    folder = server.folder / "static"
    hashed = json.loads((folder / "staticfiles.json").read_text())["paths"].values()
    sources = [(folder / name).read_text() for name in hashed if name.startswith("js/")]
    code = re.sub(r"(?s)/\*\*.*?\*/", "", "".join(sources))
    imported = re.findall(r'(?:import\(|import|from) ?"(\.[^"]+)"', code)
    assert len(imported) > 100
    assert [name for name in imported if not re.search(r"\.[0-9a-f]{12}\.js$", name)] == []


def test_static_files_are_hashed_compressed_and_kept(server):
    site = httpx.Client(base_url=server.url, headers={"Accept-Encoding": "br"})
    script = next(name for name in static_files(site, "/") if "/board/table." in name)
    reply = site.get(script)
    assert reply.headers["Content-Encoding"] == "br"
    assert "immutable" in reply.headers["Cache-Control"]
    assert re.search(r'from ?"\./render\.[0-9a-f]{12}\.js";', reply.text)


def test_a_reply_sent_in_parts_arrives_whole(server):
    site = httpx.Client(base_url=server.url, headers={"Accept-Encoding": "identity"})
    largest = max((server.folder / "static").rglob("*.js"), key=lambda path: path.stat().st_size)
    assert largest.stat().st_size > 2 * wsgi_bridge.CHUNK
    assert site.get(f"/{largest.relative_to(server.folder)}").content == largest.read_bytes()


def test_a_game_and_its_session_outlive_the_server():
    with Server() as server:
        # So that the server makes its own key, as a new site does.
        server.kill()
        (server.folder / "secret-key").unlink()
        server.start()
        player = RemotePlayer(server.url)
        game = player.play(player.deal(), DEAL)
        server.kill()
        server.start()
        assert player.look(game) == game
        assert (server.folder / "secret-key").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("sign", [signal.SIGINT, signal.SIGTERM])
def test_the_server_stops_cleanly_when_asked(sign):
    with Server() as server:
        RemotePlayer(server.url).deal()
        server.process.send_signal(sign)
        assert server.process.wait(timeout=30) == 0
        assert "Traceback" not in server.log


def test_an_endless_body_is_hung_up_on(server):
    with pytest.raises(httpx.TransportError):
        httpx.post(f"{server.url}/api/v1/games/", content=itertools.repeat(b" " * 2**20))
    assert RemotePlayer(server.url).deal()["status"] == "playing"


def test_a_port_in_use_is_an_error_that_says_so(server):
    command = [*MANAGE, "serve", "--port", str(server.port)]
    result = subprocess.run(command, env=server.environment, capture_output=True, text=True)
    assert result.returncode == 1
    assert "Address already in use" in result.stderr


def test_a_second_server_on_one_data_folder_is_refused(server):
    command = [*MANAGE, "serve", "--port", "0"]
    result = subprocess.run(
        command, env=server.environment, capture_output=True, text=True, timeout=60
    )
    assert result.returncode == 1
    assert "Another server is using SPINNERET_DATA_DIR" in result.stderr


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("SPINNERET_THROTTLE", "maybe"),
        ("DATABASE_URL", "db"),
        ("SPINNERET_PROXIES", "mine"),
        ("SPINNERET_DUEL_SECONDS", "0"),
        ("SPINNERET_URL", "example.org"),
    ],
)
def test_a_wrong_setting_stops_start_up_by_name(name, value):
    environment = os.environ | {"DJANGO_SETTINGS_MODULE": "config.settings", name: value}
    result = subprocess.run([*MANAGE, "serve"], env=environment, capture_output=True, text=True)
    assert result.returncode == 1
    assert result.stderr.startswith(f"spinneret: {name} must be")


@pytest.mark.parametrize("asked", ["--version", "version"])
def test_the_version_is_spinnerets_own(asked):
    assert subprocess.check_output([*MANAGE, asked], text=True) == f"{__version__}\n"


def test_the_wheel_serves_the_site_from_any_folder(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(tmp_path / "installed")
    assert (tmp_path / "installed/games/expert/weights.npz").is_file()

    command = [sys.executable, "-c", "from config.cli import main; main()"]
    with Server(command, PYTHONPATH=str(tmp_path / "installed")) as server:
        found = server.manage("findstatic", "css/site.css")
        assert str(tmp_path / "installed") in found
        assert server.manage("--version") == f"{__version__}\n"
        assert next(tmp_path.glob("*.whl")).name.startswith(f"spinneret-{__version__}-")
        site = httpx.Client(base_url=server.url)
        names = static_files(site, "/")
        assert len(names) > 10
        assert {site.get(name).status_code for name in names} == {200}
        assert RemotePlayer(server.url).deal()["status"] == "playing"
