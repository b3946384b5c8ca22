"""Nothing tells the second player how a recording goes before their own clock reaches it."""

import re

import pytest
from django.urls import reverse

from duels.broadcast import DuelAudience
from duels.models import Duel
from tests.support.api import Player
from tests.support.duels import game_of, join, look

from .recordings import begin, clear_runs, record, resign, take_up

pytestmark = pytest.mark.usefixtures("rigged")

OFFERED = "2030-01-02 12:00+00:00"
#: Codes, ids, hashes and tokens, which differ from one run to the next whatever is played.
RANDOM = re.compile(r'\w{64}|[0-9a-f-]{36}|(notice-|notice="|read="|"id": ?)\d+')


def everything_shown_to(player, duel):
    code = duel["code"]
    api = ["inbox/", "lobby/", "me/", f"duels/{code}/", "players/?q=ada"]
    pages = ["duels/", "inbox/", "today/", "players/ada/", "leaderboards/duels/", "history/"]
    pages += [f"duels/{code}/{part}" for part in ("", "summary/", "replays/")]
    paths = [*(f"/api/v1/{each}" for each in api), *(f"/{each}" for each in pages)]
    shown = {}
    for path in [*paths, reverse("account-data")]:
        reply = player.client.get(path)
        text = RANDOM.sub("", reply.getvalue().decode().replace(code, ""))
        shown[path.replace(code, "")] = reply.status_code, text
    return shown


def broadcast(duel):
    row = Duel.objects.get(code=duel["code"])
    return DuelAudience(row).read(DuelAudience.fetch([row.pk])[row.pk], set())


def test_two_recordings_look_the_same_until_the_moment_at_which_they_differ(ada, bob, time):
    def meet(*gaps):
        time.move_to(OFFERED)
        time.shift(-sum(gaps))
        duel = record(ada, time, *gaps, opponent="bob", rated=True)
        seen = [everything_shown_to(bob, duel)]
        time.shift(3600)
        join(bob, duel, rated=True)
        for wait in (0, 4, 25, 14.9, 0.2):
            time.shift(wait)
            seen.append((everything_shown_to(bob, duel), broadcast(duel)))
        for each in Duel.objects.get().seats.all():
            each.player.notices.all().delete()
            each.game.delete()
        Duel.objects.all().delete()
        return seen

    won, given_up = meet(20, *[20] * 7), meet(20, 70)
    for early, other in zip(won[:-1], given_up, strict=False):
        assert early == other
    assert [seen[-1][1].played_back for seen in (won, given_up)] == [26, 13]


def test_the_deal_and_the_first_game_are_sealed_until_both_have_played(ada, bob, time, settings):
    settings.SOLVER = True
    duel = begin(ada, time)
    clear_runs(ada, duel, time, *[20] * 8)
    game = game_of(ada, duel)["id"]
    paths = [f"/api/v1/games/{game}/{part}" for part in ("", "log/", "replay/")]
    paths += [reverse(name, args=[game]) for name in ("replay", "same-deal", "game")]

    def check_sealed():
        for onlooker in bob, Player():
            assert {onlooker.client.get(path).status_code for path in paths} == {404}
        assert ada.get(f"games/{game}/log/").body["deck"] is None
        assert ada.post(f"games/{game}/restart/").status == 422
        assert ada.post(f"games/{game}/practice/", {"seq": 1}).body["code"] == "sealed"

    time.shift(6 * 24 * 3600)
    check_sealed()
    take_up(bob, duel, time)
    time.shift(100)
    check_sealed()
    assert game not in str(look(bob, duel))
    resign(bob, duel)
    assert bob.get(f"games/{game}/log/").body["deck"]
    assert bob.client.get(reverse("replay", args=[game])).status_code == 200
