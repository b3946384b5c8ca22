"""Duels whose two players are not there together."""

import pytest
from allauth.account.models import EmailAddress
from django.test import Client

from accounts.models import OutgoingMail
from duels import tasks
from duels.models import Duel, Rating, TurnEmail
from games.models import Deal
from tests.games.engine.wins import winning_game
from tests.support.api import DEAL, RESIGN, Player
from tests.support.duels import game_of, join, look

from .recordings import WEEK, begin, clear_runs, notices, record, resign, submit, take_up

pytestmark = pytest.mark.usefixtures("rigged")

ONLINE = {"mode": "online", "recorded": True}


def test_the_second_player_meets_the_same_deal_and_the_first_progress_as_it_was_made(
    ada, bob, time
):
    duel = record(ada, time, *[20] * 8, opponent="bob", rated=True)
    assert (duel["status"], duel["you"]["cleared"]) == ("waiting", 104)
    assert notices(bob) == ["Your turn against ada in a rated duel: Spider One Suit, 8 minutes."]
    time.shift(WEEK - 1)
    tasks.expire_invitations()
    assert "Your turn" in bob.client.get("/duels/").text
    assert duel["code"] in bob.client.get("/today/").text
    assert "Their turn" in ada.client.get("/duels/").text

    take_up(bob, duel, time, rated=True)
    assert game_of(bob, duel)["deck_hash"] == game_of(ada, duel)["deck_hash"]
    clear_runs(bob, duel, time, 19.9)
    assert look(bob, duel)["opponent"]["cleared"] == 0
    time.shift(0.2)
    assert look(bob, duel)["opponent"]["cleared"] == 13
    time.shift(139.8)
    tasks.end_overdue_duels()
    assert (look(bob, duel)["status"], look(bob, duel)["opponent"]["cleared"]) == ("playing", 91)
    assert "bob is playing against it now" in ada.client.get(f"/duels/{duel['code']}/").text
    time.shift(0.2)
    tasks.end_overdue_duels()

    assert notices(ada) == ["You won your duel with bob."]
    assert notices(bob) == ["You lost your duel with ada."]
    assert look(ada, duel)["you"]["rating_change"] == 162
    assert "first, in 2:40" in bob.client.get(f"/duels/{duel['code']}/summary/").text
    assert bob.client.get(f"/duels/{duel['code']}/replays/").status_code == 200
    scores = ada.client.get("/duels/").context["scores"]
    assert scores == [(bob.user, (1, 0, 0))]


@pytest.mark.parametrize(
    ("first", "first_stops", "second", "second_stops", "outcome"),
    [
        ([20] * 8, False, [19] * 8, False, ("won", "cleared")),
        ([20] * 8, False, [20] * 7 + [21], False, ("lost", "cleared")),
        ([20], False, [50] * 8, False, ("won", "cleared")),
        ([20], False, [20, 20], False, ("won", "time")),
        ([20], False, [400], False, ("draw", "time")),
        ([20], False, [20, 20], True, ("lost", "resigned")),
        ([20, 20], True, [20], False, ("lost", "time")),
        ([20], True, [20, 20], True, ("won", "stopped")),
    ],
)
def test_the_quicker_finish_wins_or_else_more_cards(
    ada, bob, time, first, first_stops, second, second_stops, outcome
):
    duel = begin(ada, time)
    for player, gaps, stops in (ada, first, first_stops), (bob, second, second_stops):
        if player is bob:
            take_up(bob, duel, time)
        clear_runs(player, duel, time, *gaps)
        if stops:
            resign(player, duel)
        time.shift(480)
        tasks.end_overdue_duels()
    assert (look(bob, duel)["result"], look(bob, duel)["reason"]) == outcome


def test_progress_that_finishes_no_run_is_played_back_too(ada, bob, time):
    plays = winning_game("klondike-1")[1]
    duel = begin(ada, time, variant="klondike-1", seconds=3600)
    seen, game = [], game_of(ada, duel)
    for play in plays[:40]:
        time.shift(2)
        game = ada.play(game, play)
        seen.append(sum(len(game["piles"][f"f{n}"]) for n in range(4)))
    assert len(set(seen)) > 3
    resign(ada, duel)
    take_up(bob, duel, time)
    for cleared in seen:
        time.shift(2)
        assert look(bob, duel)["opponent"]["cleared"] == cleared


def test_it_can_be_called_off_only_before_the_cards_are_seen(ada, bob, time):
    unseen = ada.post("duels/", {"mode": "friend", "recorded": True}).body
    assert ada.post(f"duels/{unseen['code']}/cancel/").body["status"] == "cancelled"
    assert notices(ada) == []

    duel = begin(ada, time)
    cancel = f"duels/{duel['code']}/cancel/"
    assert ada.post(cancel).body["status"] == "playing"
    assert join(bob, duel).body["code"] == "not_ready"
    ada.play(game_of(ada, duel), RESIGN)
    assert [ada.post(cancel).body["status"], resign(ada, duel)["status"]] == ["waiting"] * 2
    assert join(ada, duel).body["status"] == "waiting"
    join(bob, duel)
    statuses = [each.post(cancel).body["status"] for each in (ada, bob)]
    assert [*statuses, resign(ada, duel)["status"]] == ["countdown"] * 3


def test_five_may_wait_and_each_lapses_after_a_week_with_no_result(ada, bob, time):
    duels = [record(ada, time) for _ in range(5)]
    for terms in {"mode": "friend", "recorded": True}, ONLINE:
        assert ada.post("duels/", terms).body["code"] == "too_many"
    time.shift(WEEK + 1)
    assert join(bob, duels[0]).body["code"] == "expired"
    assert look(ada, duels[0])["status"] == "cancelled"
    tasks.expire_invitations()
    tasks.clear_unplayed_duels()
    assert notices(ada) == ["Your recorded duel ended with no result."] * 5
    assert "waits for seven days" in ada.client.get(f"/duels/{duels[1]['code']}/").text
    assert not Deal.objects.exclude(sealed_until=None).exists()
    begin(ada, time)


def test_online_takes_the_nearest_rated_recording_that_is_not_ones_own(member, time):
    makers, duels = [member(name) for name in ("low", "high", "near")], []
    for maker, rating in zip(makers, (1200, 1900, 1560), strict=True):
        Rating.objects.create(player=maker.user, rating=rating)
        # Or each would take up the one before.
        for other in makers[: len(duels)]:
            submit(maker, f"/players/{other.user.username}/block/")
        duels.append(record(maker, time, 20, mode="online"))
    assert makers[2].get("lobby/").body["recordings"] == 0

    eve = member("eve")
    assert join(eve, duels[0]).body["code"] == "not_for_you"
    search = eve.post("duels/", {"mode": "online"}).body
    tasks.pair_waiting_players()
    assert (look(eve, search)["status"], eve.get("lobby/").body["recordings"]) == ("waiting", 3)
    taken = eve.post("duels/", ONLINE).body
    assert (taken["code"], taken["rated"], taken["plays_first"]) == (duels[2]["code"], True, False)
    assert look(eve, search)["status"] == "cancelled"
    assert Player().post("duels/", ONLINE).body["unrated_because"] == "guest"


def test_whoever_asks_for_the_rematch_plays_first_and_a_pair_has_three_rated_a_day(ada, bob, time):
    duel, rated = record(ada, time, 20, rated=True), []
    take_up(bob, duel, time, rated=True)
    for first, second in [(bob, ada), (ada, bob)] * 2:
        clear_runs(first, duel, time, 20, 20)
        rated.append(resign(first, duel)["rated"])
        path = f"duels/{duel['code']}/rematch/"
        again = first.post(path).body
        assert (again["plays_first"], first.post(path).body["code"]) == (True, again["code"])
        assert (look(second, duel)["next"], second.post(path).body["code"]) == (None, "not_ready")
        time.move_to(again["starts_at"])
        clear_runs(first, again, time, 20)
        resign(first, again)
        assert join(Player(), again).body["code"] == "not_for_you"
        duel = second.post(path).body
        assert duel["code"] == again["code"]
        time.move_to(duel["starts_at"])
    assert rated == [True, True, True, False]
    assert Deal.objects.count() == Duel.objects.count() == 5


def test_a_spare_account_cannot_hand_over_a_rated_win_by_stopping_at_once(ada, bob, time):
    duel = begin(ada, time, rated=True)
    ada.play(game_of(ada, duel), DEAL, RESIGN)
    take_up(bob, duel, time, rated=True)
    clear_runs(bob, duel, time, *[20] * 8)
    assert (look(bob, duel)["result"], look(bob, duel)["unrated_because"]) == ("won", "unplayed")


def test_the_computer_plays_no_recorded_duel(ada):
    assert ada.post("duels/", {"mode": "computer", "recorded": True}).status == 400


def test_a_member_who_asks_is_emailed_once_for_each_turn_until_they_unsubscribe(ada, bob, time):
    EmailAddress.objects.create(user=bob.user, email="b@example.com", primary=True, verified=True)
    record(ada, time, opponent="bob")
    assert not OutgoingMail.objects.exists()
    assert "Email me" in bob.client.get("/duels/").text
    submit(bob, "/duels/email/choose/", wanted="")
    assert "You get an email when it is your turn" in bob.client.get("/duels/").text
    duel = record(ada, time, opponent="bob")
    tasks.end_overdue_duels()
    mail = OutgoingMail.objects.get()
    assert (mail.to, mail.subject) == ("b@example.com", "Your turn against ada")
    assert f"/duels/{duel['code']}/" in mail.body
    stop, program = mail.headers["List-Unsubscribe"].strip("<>"), Client(enforce_csrf_checks=True)
    stop = stop[stop.index("/duels/") :]
    program.get(stop)
    assert TurnEmail.objects.exists()
    program.post(stop)
    assert not TurnEmail.objects.exists()
