"""PostgreSQL, Redis, two Daphnes, a worker and beat, each a real process."""

import pytest

from tests.support.api import DEAL, RemotePlayer
from tests.support.duels import (
    friends,
    game_of,
    hear,
    open_socket,
    scaled_site,
    sleep_until,
    up_to_run,
)

pytestmark = pytest.mark.plain


def test_duels_cross_processes_and_solo_play_outlasts_redis():
    with scaled_site(SPINNERET_DUEL_SECONDS="12", SPINNERET_THROTTLE="on") as site:
        watchers, absentees = ([RemotePlayer(each.url) for each in site.servers] for _ in range(2))
        watched, unwatched = friends(*watchers), friends(*absentees)
        sleep_until(unwatched["starts_at"])
        left = absentees[0].play(game_of(absentees[0], unwatched), DEAL)

        with open_socket(watchers[0], f"/ws/duels/{watched['code']}/") as socket:
            hear(socket)
            watchers[1].play(game_of(watchers[1], watched), *up_to_run(1))
            assert hear(socket, lambda news: news["opponent"]["cleared"])["status"] == "playing"
            # It is now idle for longer than redis-py waits on a read by default.
            assert hear(socket, lambda news: news["result"])["result"] == "lost"

        # Asking for the duel would end it, so ask for the game, which only the job can end.
        sleep_until(unwatched["ends_at"], plus=5)
        assert absentees[0].look(left)["status"] == "ended"

        site.redis.stop()
        assert absentees[0].play(absentees[0].deal(), DEAL)["seq"] == 1
