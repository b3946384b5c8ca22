"""What an operator can see of a running site."""

import pytest

from tests.support.api import DEAL, UNDO
from tests.support.duels import friends, hear, open_socket

from .sites import eventually

pytestmark = [
    pytest.mark.long,
    pytest.mark.plain,
    pytest.mark.parametrize("site", ["embedded", "scaled"], indirect=True),
]


def test_a_sound_site_is_ready_in_every_part(site):
    parts = ["database", "jobs", *["redis"] * bool(site.environment["REDIS_URL"])]
    eventually(lambda: site.readiness() == (200, {"status": "ok", **dict.fromkeys(parts, True)}))
    metrics = site.metrics()
    age = metrics['spinneret_job_age_seconds{task="duels.tasks.end_overdue_duels"}']
    assert metrics["spinneret_sweep_age_seconds"] == age
    assert ('spinneret_queue_depth{queue="jobs"}' in metrics) == ("redis" in parts)


def test_moves_and_sockets_are_counted_but_not_in_public(site):
    player, before = site.guest(), site.metrics()

    def rise(name):
        return site.metrics()[name] - before.get(name, 0)

    game = player.play(player.play(player.deal(), DEAL), UNDO)
    assert player.act(game, UNDO).status == 422
    assert (
        rise("spinneret_move_seconds_count"),
        rise('spinneret_replies_total{status="422"}'),
    ) == (3, 1)
    assert rise("spinneret_move_seconds_sum") > 0

    eventually(lambda: site.metrics()["spinneret_open_sockets"] == 0)
    with open_socket(player, f"/ws/duels/{friends(player, site.guest())['code']}/") as socket:
        hear(socket, lambda news: True)
        assert site.metrics()["spinneret_open_sockets"] == 1
    eventually(lambda: site.metrics()["spinneret_open_sockets"] == 0)

    assert player.client.get("/metrics").status_code == 404
