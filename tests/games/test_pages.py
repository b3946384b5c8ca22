"""History, replays, shared deals, typed deals and the archive."""

import csv
import hashlib
import json

import pytest
import time_machine

from games.engine import VARIANTS
from games.models import Deal, Game
from games.views import history
from tests.support.api import DEAL, RESIGN, UNDO, codes
from tests.support.decks import seeded
from tests.support.forms import submit


def listed(player, query=""):
    return [str(game.id) for game in player.client.get(f"/history/?{query}").context["page"]]


def test_history_is_the_players_own_newest_first_and_paged(player, stranger, monkeypatch):
    monkeypatch.setattr(history, "PAGE_SIZE", 2)
    ids = [player.play(player.deal(), DEAL)["id"] for _ in range(3)]
    player.play(player.deal("spider-2"), RESIGN)
    stranger.play(stranger.deal(), DEAL)
    assert listed(player) + listed(player, "page=2") == ids[::-1]
    assert listed(player, "page=99999999999999999999") == ids[:1]


def test_history_is_filtered(player):
    with time_machine.travel("2020-05-05 12:00+00:00"):
        lost = player.play(player.deal("spider-2"), DEAL, RESIGN)["id"]
        won = player.win_practice()["id"]
        assert listed(player, "variant=spider-2") == listed(player, "status=ended") == [lost]
        assert listed(player, "kind=practice") == [won]
        assert listed(player, "since=2020-05-05&until=2020-05-05") == [won, lost]
        assert listed(player, "since=2020-05-06") == listed(player, "until=0001-01-01") == []
        assert "“From” was not understood" in player.client.get("/history/?since=%00").text


def test_history_is_filtered_to_strict_games(player):
    player.play(player.deal(), DEAL)
    strict = player.play(player.deal("spider-2", strict=True), DEAL)["id"]
    assert listed(player, "kind=strict") == [strict]


def test_history_is_filtered_by_the_readers_own_days(player):
    with time_machine.travel("2020-05-05 23:30+00:00"):
        late = [player.play(player.deal(), DEAL)["id"]]
        for zone, day in {"Asia/Calcutta": 6, "America/Lima": 5, "": 5}.items():
            for asked in (5, 6):
                query = f"since=2020-05-0{asked}&until=2020-05-0{asked}&zone={zone}"
                assert listed(player, query) == (late if asked == day else [])
        assert listed(player, "since=0001-01-01&until=9999-12-31&zone=Asia/Tokyo") == late
        assert "“Time zone” was not understood" in player.client.get("/history/?zone=../x").text


def test_opening_the_lesson_adds_nothing_to_history_or_exports(player):
    assert player.post("lesson/").status == 201
    assert "No games yet" in player.client.get("/history/?zone=UTC").text
    assert len(player.client.get("/history.csv").getvalue().splitlines()) == 1
    assert json.loads(player.client.get("/accounts/data.json").getvalue())["games"] == []


def test_every_page_of_a_game_says_that_it_was_coached_or_too_fast(player):
    game = player.play(player.deal(), DEAL, RESIGN)["id"]
    Game.objects.update(coached=True, too_fast=True)
    for path in ("/history/", f"/games/{game}/replay/", f"/games/{game}/same-deal/"):
        text = player.client.get(path).text
        assert "This was faster than a person can play, so it is not on the leaderboards." in text
        assert "Coached" in text or "The coach was asked for help" in text
        assert "Can you beat" not in text
    (row,) = csv.DictReader(player.client.get("/history.csv").getvalue().decode().splitlines())
    assert (row["coached"], row["too_fast"]) == ("True", "True")


def test_history_downloads_as_csv(player):
    game = player.play(player.deal(), DEAL, UNDO, RESIGN)
    text = player.client.get("/history.csv").getvalue().decode()
    (row,) = csv.DictReader(text.splitlines())
    assert (row["id"], row["score"], row["undos"], row["status"]) == (
        game["id"],
        "499",
        "1",
        "ended",
    )


def test_exports_say_whether_a_deal_was_proven(player):
    player.play(player.deal(), DEAL, RESIGN)
    proven = player.play(player.deal(), DEAL, RESIGN)
    Deal.objects.filter(games=proven["id"]).update(par=1400)
    rows = csv.DictReader(player.client.get("/history.csv").getvalue().decode().splitlines())
    assert [row["winnable"] for row in rows] == ["False", "True"]
    games = json.loads(player.client.get("/accounts/data.json").getvalue())["games"]
    assert [game["winnable"] for game in games] == [False, True]


def test_a_replay_has_each_position_and_the_proof_of_its_deck(player, stranger):
    first = player.deal()
    second = player.play(first, DEAL)
    assert player.get(f"games/{first['id']}/replay/").body["deck"] is None
    player.play(second, RESIGN)

    replay = stranger.get(f"games/{first['id']}/replay/").body
    opening, dealt, resigned = replay["frames"]
    assert opening["piles"] == first["piles"]
    assert (dealt["action"], opening["piles"] | dealt["piles"]) == (DEAL, second["piles"])
    assert (resigned["action"], resigned["piles"]) == (RESIGN, {})
    text = " ".join([replay["salt"], *replay["deck"]])
    assert hashlib.sha256(text.encode()).hexdigest() == first["deck_hash"]


def test_a_friend_plays_the_same_cards_unranked_and_both_can_compare(player, stranger):
    opening = player.deal()
    path = f"/games/{opening['id']}/same-deal/"
    assert player.client.get(path).status_code == 404
    player.play(opening, DEAL, RESIGN)

    assert stranger.client.get(path).status_code == 200
    assert Game.objects.count() == 1
    theirs = stranger.get(submit(stranger, path).url.lstrip("/")).body
    assert (theirs["piles"], theirs["ranked"]) == (opening["piles"], False)
    stranger.play(theirs, DEAL, UNDO, RESIGN)
    for viewer in (player, stranger):
        assert [game.score for game in viewer.client.get(path).context["games"]] == [500, 499]


@pytest.mark.parametrize(
    "write",
    [
        " ".join,
        "".join,
        lambda deck: ",\r\n".join(deck).lower(),
        lambda deck: "; ".join(deck).replace("T", "10"),
        lambda deck: "\t".join(deck).translate(str.maketrans("SHDC", "♠♥♦♣")),
    ],
)
def test_a_typed_deal_is_played_as_practice(player, write):
    deck = seeded("spider-4", 3)
    reply = submit(player, "/own-deal/", variant="spider-4", deck=write(codes(deck)))
    game = Game.objects.get()
    assert (reply.url, game.deal.cards, game.terms.ranks) == (game.get_absolute_url(), deck, False)


def test_a_wrong_typed_deal_is_explained_and_kept(player):
    typed = " ".join(codes(VARIANTS["spider-4"].cards)).replace("7D", "QH", 1)
    page = submit(player, "/own-deal/", variant="spider-4", deck=typed).text
    assert "Missing: 7D. Extra: QH." in page
    assert typed in page
    assert "<script>x" not in submit(player, "/own-deal/", variant="x", deck="<script>x").text


@time_machine.travel("2030-03-09 12:00+00:00")
@pytest.mark.parametrize(
    ("asked", "shown"),
    [
        ("", "March 2030"),
        ("2030-02", "February 2030"),
        ("0001-01", "March 2029"),
        ("9999-12", "March 2030"),
        ("soon", "March 2030"),
    ],
)
def test_the_archive_shows_the_nearest_month_that_it_has(player, asked, shown):
    page = player.client.get(f"/daily/spider-2/archive/?month={asked}").text
    assert f'<h2 id="month">{shown}</h2>' in page
    assert "2030-03-10" not in page
