"""Uploading games that were played offline."""

from datetime import UTC, datetime, timedelta
from uuid import uuid4

import pytest
from django.utils import timezone

from games import engine, exports
from games.models import Deal, Game
from tests.accounts.people import make_account, sign_in
from tests.games.engine.wins import winning_game
from tests.support.api import DEAL, RESIGN, UNDO, Player, codes, move
from tests.support.decks import stacked

pytestmark = pytest.mark.django_db

DECK = stacked(t0="8S", t1="9H", t2="9S")
LOG = [move("t0", "t1"), UNDO, move("t0", "t2"), DEAL]


def played(actions=LOG, **more):
    game = {"id": str(uuid4()), "variant": "spider-2", "deck": codes(DECK), "seq": 0}
    return game | {"actions": actions, **more}


def send(player, game, **changes):
    return player.post("offline-games/", game | changes)


def member(name):
    player = Player()
    player.user = make_account(name)
    sign_in(player.client, name)
    return player


def test_a_win_sent_in_parts_is_practice_with_the_browsers_times(player):
    deck, plays = winning_game("spider-4")
    log = [engine.action_to_json(play) | {"milliseconds": 1500 * n} for n, play in enumerate(plays)]
    dealt_at = timezone.now() - timedelta(days=3)
    game = played(variant="spider-4", deck=codes(deck), hints=2, dealt_at=dealt_at.isoformat())
    for seq in range(0, len(log), 40):
        reply = send(player, game, seq=seq, actions=log[seq : seq + 40]).body

    *_, end = engine.replay(engine.VARIANTS["spider-4"], deck, plays)
    assert (reply["id"], reply["status"], reply["score"]) == (game["id"], "won", end.score)
    assert (reply["kind"], reply["ranked"], reply["hints"]) == ("practice", False, 2)
    assert reply["seconds"] == 1.5 * (len(log) - 1)
    times = [each["seconds"] for each in player.get(f"games/{game['id']}/log/").body["actions"]]
    assert times == [1.5 * n for n in range(len(log))]
    assert Game.objects.get().created_at == dealt_at
    assert not Game.objects.results().exists()
    assert "Offline" in player.client.get("/history/").text
    assert [row["offline"] for row in exports.as_json(Game.objects.get().player)] == [True]


def test_repeats_and_overlaps_add_nothing(player):
    game = played()
    for start, end in [(0, 2), (0, 2), (0, 3), (1, 4), (0, 4), (0, 1)]:
        assert send(player, game, seq=start, actions=LOG[start:end]).status == 200
    stored = Game.objects.get()
    assert (stored.seq, stored.log.count(), stored.undos, Deal.objects.count()) == (4, 4, 1, 1)


def test_an_unfinished_game_goes_on_at_either_table_but_not_at_both(player):
    game = played()
    online = player.play(send(player, game).body, UNDO)
    assert send(player, game).body["seq"] == online["seq"] == 5
    assert send(player, game, seq=4, actions=[RESIGN]).body["code"] == "diverged"
    assert send(player, game, seq=6, actions=[RESIGN]).body["code"] == "moves_missing"
    assert send(player, game, seq=5, actions=[RESIGN]).body["status"] == "ended"


@pytest.mark.parametrize(
    ("changes", "status", "code"),
    [
        ({"actions": [DEAL, move("t0", "t0")]}, 422, "illegal_move"),
        ({"actions": [UNDO]}, 422, "nothing_to_undo"),
        ({"actions": [RESIGN, DEAL]}, 422, "game_over"),
        ({"seq": 3}, 409, "moves_missing"),
        ({"deck": codes(DECK)[1:]}, 400, "wrong_deck"),
        ({"deck": ["AS"] * 104}, 400, "wrong_deck"),
        ({"deck": ["XX"]}, 400, "malformed"),
        ({"actions": []}, 400, "malformed"),
        ({"actions": [DEAL, UNDO] * 51}, 400, "malformed"),
        ({"account": 1_000_000}, 409, "other_account"),
    ],
)
def test_a_refused_game_leaves_nothing(player, changes, status, code):
    reply = send(player, played(), **changes)
    assert (reply.status, reply.body["code"]) == (status, code)
    assert (Game.objects.count(), Deal.objects.count()) == (0, 0)


@pytest.mark.parametrize("year", [1, 1970, 9999])
def test_a_wrong_clock_dates_a_game_within_the_last_year(player, year):
    send(player, played(dealt_at=datetime(year, 6, 1, tzinfo=UTC).isoformat()))
    age = timezone.now() - Game.objects.get().created_at
    assert timedelta() <= age < timedelta(days=366)


def test_the_id_of_a_real_game_tells_nothing_and_changes_nothing(player):
    daily = player.post("daily/spider-2/").body
    again = player.post(f"games/{player.play(daily, DEAL)['id']}/restart/").body
    ranked, theirs = player.deal("spider-2"), send(Player(), played()).body
    before = list(Game.objects.order_by("pk").values())
    for game in (daily, again, ranked, theirs):
        right = codes(Game.objects.get(pk=game["id"]).deal.cards)
        replies = [
            send(player, played([DEAL], id=game["id"], deck=deck)) for deck in (right, right[::-1])
        ]
        assert replies[0][:2] == replies[1][:2]
        assert replies[0].body["code"] == "id_taken"
    assert list(Game.objects.order_by("pk").values()) == before


def test_the_cards_of_a_sealed_deal_make_a_deal_of_their_own(player):
    sealed = Game.objects.get(pk=player.post("daily/spider-2/").body["id"]).deal
    reply = send(player, played([DEAL, RESIGN], deck=codes(sealed.cards))).body
    assert (reply["day"], reply["ranked"], reply["keeps_streak"]) == (None, False, False)
    assert reply["deck_hash"] != sealed.deck_hash
    assert sealed.games.count() == 1


def test_an_accounts_game_goes_to_no_one_else(player):
    ada, bob = member("Ada"), member("Bob")
    game = played(account=ada.user.pk)
    assert [send(each, game).body["code"] for each in (bob, player)] == ["other_account"] * 2
    assert send(ada, game).status == 200
    assert Game.objects.get().player == ada.user


def test_an_uploaded_game_neither_ends_nor_displaces_one_that_was_chosen_since(player):
    dealt_at = timezone.now() - timedelta(hours=1)
    ranked = player.play(player.deal("spider-2"), DEAL)
    send(player, played(dealt_at=dealt_at.isoformat()))
    assert player.get("variants/spider-2/saved/").body["game"] == ranked["id"]


def test_a_cookie_names_the_account_while_it_is_signed_in(player):
    def label():
        cookie = player.client.cookies.get("account")
        return cookie.value if cookie else ""

    player.deal()
    assert label() == ""
    ada = make_account("Ada")
    sign_in(player.client, "Ada")
    assert label() == str(ada.pk)
    # As a session from before there was such a cookie has it.
    del player.client.cookies["account"]
    player.client.get("/")
    assert label() == str(ada.pk)
    player.client.post(
        "/accounts/logout/", {"csrfmiddlewaretoken": player.client.cookies["csrftoken"].value}
    )
    assert label() == ""


def test_the_offline_page_is_the_same_for_everyone(player):
    ada = member("Ada")
    ada.post("me/", {"preferences": {"table": "wine"}}, method="PATCH")
    ada.deal()
    mine, anyones = ada.client.get("/offline/"), player.client.get("/offline/")
    assert mine.content == anyones.content
    assert not mine.cookies
    assert "Ada" not in mine.text
