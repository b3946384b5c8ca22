"""The README's container. Only `make test-container` runs these, since each image takes minutes."""

import gzip
import re
import shutil
import subprocess
import time
import uuid
from contextlib import suppress

import httpx
import pytest

from config import __version__
from tests.accounts.people import PASSWORD
from tests.support.api import DEAL, RESIGN, UNDO, RemotePlayer
from tests.support.server import ROOT

from . import images
from .images import output_of, podman

pytestmark = pytest.mark.plain

#: The commit of the release to upgrade from.
LAST_RELEASE = "879de80"
MEMORY = re.search(r"--memory (\S+)", (ROOT / "README.md").read_text())[1]


@pytest.fixture(scope="module")
def base():
    assert shutil.which("podman"), "These tests need Podman. See CONTRIBUTING.md."
    return images.base_image()


@pytest.fixture(scope="module")
def current(base):
    return images.build(ROOT, base=base, tag="localhost/spinneret-test-current")


@pytest.fixture(scope="module")
def released(base, tmp_path_factory):
    source = tmp_path_factory.mktemp("released")
    archive = source / "source.tar"
    output_of("git", "archive", "--output", archive, LAST_RELEASE, cwd=ROOT)
    output_of("tar", "--extract", "--file", archive, "--directory", source)
    return images.build(source, base=base, tag="localhost/spinneret-test-released")


def eventually(ask, seconds=600):
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with suppress(httpx.TransportError):
            if answer := ask():
                return answer
        time.sleep(0.5)
    pytest.fail(f"Nothing came in {seconds} seconds.")


class Site:
    """One volume, and one container at a time, both of this name."""

    def __init__(self):
        self.name = f"spinneret-test-{uuid.uuid4().hex[:8]}"

    def start(self, image):
        podman(
            *("run", "--detach", "--name", self.name, "--memory", MEMORY, *images.LIMITS),
            *("--volume", f"{self.name}:/data", "--publish", "127.0.0.1::8000", image),
        )
        self.url = f"http://{podman('port', self.name, '8000')}"
        eventually(self._is_serving)

    def _is_serving(self):
        assert self.state("Running") == "true", self.console
        return httpx.get(f"{self.url}/healthz", timeout=60).is_success

    def stop(self):
        podman("stop", self.name)
        # Anything else would mean that it had to be killed.
        assert self.state("ExitCode") == "0"
        assert not re.search("Traceback|The solver stopped", self.console), self.console
        podman("rm", self.name)

    def state(self, name):
        return podman("inspect", "--type=container", f"--format={{{{.State.{name}}}}}", self.name)

    @property
    def console(self):
        command = ["podman", "logs", self.name]
        return subprocess.check_output(command, stderr=subprocess.STDOUT, text=True)


@pytest.fixture
def site():
    site = Site()
    yield site
    podman("rm", "--force", "--ignore", site.name)
    podman("volume", "rm", "--force", site.name)


def test_a_game_outlasts_an_upgrade(site, released, current):
    site.start(released)
    before = RemotePlayer(site.url)
    game = before.play(before.deal("spider-2"), DEAL, DEAL)
    site.stop()

    site.start(current)
    assert podman("exec", site.name, "spinneret", "--version") == __version__
    after = RemotePlayer(site.url, before.client.cookies)
    found = after.look(game)
    assert (found["seq"], found["piles"]) == (2, game["piles"])
    assert len(after.play(found, UNDO)["piles"]["stock"]) == 40
    assert after.client.get(f"/games/{game['id']}/").is_success
    site.stop()


def test_a_new_site_gets_its_owner_and_does_its_heaviest_work_in_its_memory(site, current):
    site.start(current)
    (code,) = re.findall(r"http://localhost:8000/owner/start/#(\w+)", site.console)
    owner = RemotePlayer(site.url)

    def submit(path, **fields):
        fields["csrfmiddlewaretoken"] = owner.client.cookies["csrftoken"]
        assert owner.client.post(path, data=fields).is_redirect

    submit("/owner/start/", owner_code=code, username="Olive", password1=PASSWORD)
    submit("/owner/", name="Larkfield", sign_up="closed", is_private="on")

    # The solver and the expert compile and run, while hints and an export have processes too.
    lost = owner.play(owner.deal("spider-4"), DEAL, DEAL, RESIGN)
    question = owner.post(f"games/{lost['id']}/analysis/").body["id"]
    game = owner.deal("spider-4")

    def is_analysed():
        for _ in range(2):
            assert owner.post(f"games/{game['id']}/hint/").status == 200
        return owner.get(f"questions/{question}/").body["state"] == "answered"

    assert owner.client.get("/accounts/data.json").json()["account"]["name"] == "Olive"
    eventually(is_analysed)
    backup = subprocess.check_output(["podman", "exec", site.name, "spinneret", "backup", "-"])
    assert b"Larkfield" in gzip.decompress(backup)
    podman("healthcheck", "run", site.name)
    site.stop()

    site.start(current)
    assert "/owner/start/" not in site.console
    assert httpx.get(f"{site.url}/api/v1/me/").status_code == 401
    page = RemotePlayer(site.url, owner.client.cookies).client.get("/owner/").text
    assert "Larkfield" in page
    assert "less than a day old" in page
    site.stop()
