"""A recorded duel's finish, its lapse and the jobs at the same moment, on real servers."""

import time
from datetime import UTC, datetime, timedelta
from functools import partial

import pytest

from games.engine import action_to_json
from tests.support.api import RemotePlayer
from tests.support.at_once import together
from tests.support.duels import RIGGED, WIN, game_of, join, look, scaled_site, sleep_until
from tests.support.server import Server

from .recordings import notices

pytestmark = pytest.mark.long

MAKE_MEMBERS = """
from django.test import Client
from accounts.models import User
for number in range(5):
    client = Client()
    client.force_login(User.objects.create_user(f"member{number}"))
    print(client.session.session_key)
"""
#: Both duels' weeks run out at one moment, around which the jobs run again and again.
RUN_JOBS = """
from datetime import datetime, timedelta
from django.utils import timezone
from duels import tasks
from duels.models import RECORDING_LIFE, Duel
moment = datetime.fromisoformat("{moment}")
Duel.objects.update(offered_at=moment - RECORDING_LIFE)
while timezone.now() < moment + timedelta(seconds=0.5):
    tasks.end_overdue_duels()
    tasks.expire_invitations()
"""
RATED_DUELS = (
    "from duels.models import Rating; print(*Rating.objects.values_list('duels', flat=True))"
)


@pytest.fixture(params=["embedded", pytest.param("scaled", marks=pytest.mark.once)])
def servers(request):
    if request.param == "scaled":
        with scaled_site() as site:
            yield site.servers
    else:
        with Server(**RIGGED) as server:
            yield server, server


def test_a_finish_a_lapse_and_the_jobs_give_one_result(servers):
    def shell(code):
        return servers[0].manage("shell", "--no-imports", "-c", code).split()

    ada, bob, cleo, *takers = (
        RemotePlayer(servers[number % 2].url, {"sessionid": key})
        for number, key in enumerate(shell(MAKE_MEMBERS))
    )
    terms = {"mode": "friend", "recorded": True, "rated": True}
    raced, lapsing = (each.post("duels/", terms).body for each in (ada, cleo))
    sleep_until(lapsing["starts_at"])
    cleo.post(f"duels/{lapsing['code']}/resign/")
    game = ada.play(game_of(ada, raced), *WIN[:-1])
    # Long enough for Bob to get as far, and for the jobs' process to start.
    sleep_until(raced["starts_at"], plus=5)
    seconds = ada.play(game, WIN[-1])["seconds"]

    starts_at = join(bob, raced, rated=True).body["starts_at"]
    moment = datetime.fromisoformat(starts_at) + timedelta(seconds=seconds)

    def then(call):
        time.sleep(max((moment - datetime.now(UTC)).total_seconds() - 0.01, 0))
        return call()

    def finish():
        sleep_until(starts_at)
        game = bob.play(game_of(bob, raced), *WIN[:-1])
        return then(partial(bob.act, game, action_to_json(WIN[-1])))

    *joins, _, _, _ = together(
        *(partial(then, partial(join, each, lapsing)) for each in takers),
        finish,
        partial(then, partial(look, ada, raced)),
        partial(shell, RUN_JOBS.format(moment=moment.isoformat())),
    )
    assert sorted(look(each, raced)["result"] for each in (ada, bob)) == ["lost", "won"]
    assert shell(RATED_DUELS) == ["1", "1"]
    assert [len(notices(each)) for each in (ada, bob)] == [1, 1]
    taken = [reply.status for reply in joins].count(200)
    is_lapsed = look(cleo, lapsing)["status"] == "cancelled"
    assert (taken, is_lapsed, len(notices(cleo))) in {(1, False, 0), (0, True, 1)}
