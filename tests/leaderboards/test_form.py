"""Form, and its board."""

import json
from datetime import timedelta
from functools import partial
from itertools import count
from statistics import NormalDist

import pytest
from django.db import transaction
from hypothesis import given, settings
from hypothesis import strategies as st

from accounts import moderation
from accounts.export import export
from accounts.models import User
from accounts.removal import delete_player
from games.engine import VARIANTS
from games.expert import WIN_RATES
from games.house_ratings import BEGINNER, EXPERT, HINT, RATINGS
from leaderboards import form
from leaderboards.models import Entry, Form, Rating
from leaderboards.services import form_board, ranking, recording_results
from leaderboards.services.rebuild import rebuild
from tests.support.api import RESIGN

from .support import NOON, announce, finish, signed_in, strike, user

BOARD = "leaderboards/spider-1/form/"
_ticks = count()


def play(name, results, **fields):
    """Finished strict games, oldest first: W for a win, and L for a loss."""
    fields = {"strict": True, "moves": 1, "tell": False} | fields
    games = [
        finish(name, won=result == "W", at=NOON + timedelta(seconds=next(_ticks)), **fields)
        for result in results
    ]
    recording_results.refresh(player_ids=[user(name).pk])
    return games


def figures(row):
    return row["rank"], row["player"], row["won"], row["played"]


def board(player, query=""):
    return [figures(row) for row in player.get(BOARD + query).body["results"]]


@pytest.mark.parametrize(
    ("won", "played", "percent"), [(0, 10, 0), (8, 10, 49.02), (10, 10, 72.25), (50, 100, 40.38)]
)
def test_the_bound_is_wilsons(won, played, percent):
    assert form.lower_bound(won, played) == pytest.approx(percent, abs=0.005)


@given(won=st.integers(1, 100), lost=st.integers(0, 99))
def test_the_bound_is_the_lowest_rate_that_a_score_test_would_not_reject(won, lost):
    played = won + lost
    rate = form.lower_bound(won, played) / 100
    wins = NormalDist(played * rate, (played * rate * (1 - rate)) ** 0.5)
    assert wins.cdf(won) == pytest.approx(0.975, abs=1e-5)
    assert form.lower_bound(won, played + 1) < 100 * rate < form.lower_bound(won + 1, played + 1)


def test_a_long_record_beats_a_short_lucky_one_and_equals_share_a_rank(player):
    play("lucky", "W" * 8 + "LL")
    play("twin", "LL" + "W" * 8)
    play("steady", "WWWL" * 10)
    play("last", "L" * 10)
    play("new", "W" * 9)
    play("helped", "W" * 10, strict=False)
    play("elsewhere", "W" * 10, variant="spider-2")
    expected = [(1, "steady", 30, 40), (2, "lucky", 8, 10), (2, "twin", 8, 10), (4, "last", 0, 10)]
    assert board(player) == expected
    assert signed_in("twin").get(BOARD).body["you"]["rank"] == 2


def test_only_the_last_hundred_count(player):
    play("ada", "WW" + "L" * 98)
    announce(finish("ada", strict=True, at=NOON + timedelta(days=1), tell=False))
    assert board(player) == [(1, "ada", 1, 100)]


def test_you_are_there_from_the_first_deal(django_capture_on_commit_callbacks):
    ada = signed_in("ada")
    assert "you" not in ada.get(BOARD).body
    game = ada.deal(strict=True)
    assert figures(ada.get(BOARD).body["you"]) == (None, "ada", 0, 0)
    with django_capture_on_commit_callbacks(execute=True):
        ada.play(game, RESIGN)
    assert figures(ada.get(BOARD).body["you"]) == (None, "ada", 0, 1)
    assert not Entry.objects.exists(), "The opening score is no high score."
    assert "<strong>9</strong> more games" in ada.client.get(f"/{BOARD}").text


def test_a_guest_has_form_but_no_rank(player):
    player.deal()
    play(User.objects.get().username, "W" * 10)
    body = player.get(BOARD).body
    assert (body["results"], body["you"]["rank"], body["you"]["won"]) == ([], None, 10)
    assert "Guests are not listed" in player.client.get(f"/{BOARD}").text


def test_a_scripts_win_and_a_struck_one_are_left_out_but_a_hasty_loss_is_not(player):
    games = play("ada", "W" * 11)
    play("ada", "WL", too_fast=True)
    strike(games[0])
    assert board(player) == [(1, "ada", 10, 11)]


def test_bans_hidden_profiles_and_deletion(player, django_capture_on_commit_callbacks):
    for name in ("banned", "shy", "gone"):
        play(name, "L" * 10, moves=0)
    User.objects.filter(username="shy").update(profile_hidden=True)
    with django_capture_on_commit_callbacks(execute=True):
        moderation.set_standing(user("banned"), active=False)
        delete_player(player=user("gone"))
    assert board(player) == [(1, "shy", 0, 10)]
    assert "/players/shy/" not in player.client.get(f"/{BOARD}").text
    assert player.post("reports/", {"player": "shy"}).status == 204
    with django_capture_on_commit_callbacks(execute=True):
        moderation.set_standing(user("banned"), active=True)
    assert len(board(player)) == 2


def test_following_ranks_friends_among_themselves(player):
    for name, won in [("ace", 10), ("bob", 7), ("ada", 5)]:
        play(name, "W" * won + "L" * (10 - won))
    ada = signed_in("ada")
    ada.post("following/bob/", method="PUT")
    assert board(ada, "?following=1") == [(1, "bob", 7, 10), (2, "ada", 5, 10)]
    assert ada.get(f"{BOARD}?following=1").body["you"]["rank"] == 2
    assert board(player, "?following=1") == []


@pytest.mark.parametrize("ahead", [0, 1, 24, 25, 26, 49, 50])
def test_each_house_player_is_drawn_once_below_those_who_are_rated_higher(ahead, monkeypatch):
    monkeypatch.setitem(RATINGS, "spider-4", {BEGINNER: 1200, HINT: 1500, EXPERT: 1900})
    for place in range(2 * ranking.PAGE_SIZE):
        whose = {"player": user(f"p{place}"), "variant": "spider-4"}
        Form.objects.create(listed=True, played=10, won=0, lower_bound=0, **whose)
        Rating.objects.create(rating=1500 + (place < ahead), **whose)
    board = partial(form_board.page_of, variant=VARIANTS["spider-4"], viewer=None, by="rating")
    lines = [line for number in (1, 2) for line in board(number=number).lines]
    marks = {line.strength: at for at, line in enumerate(lines) if hasattr(line, "strength")}
    assert (marks, len(lines)) == ({EXPERT: 0, HINT: ahead + 1, BEGINNER: 52}, 53)
    assert {row.rank for row in lines[ahead + 2 : -1]} <= {ahead + 1}


def test_one_pass_over_the_ratings_places_the_rows_the_viewer_and_the_house(
    db, django_assert_num_queries
):
    for name, rating in [("ada", 1400), ("bob", 1600.2), ("cleo", 1599.8)]:
        whose = {"player": user(name), "variant": "spider-1"}
        Form.objects.create(listed=True, played=10, won=0, lower_bound=0, **whose)
        Rating.objects.create(rating=rating, **whose)
    ada = user("ada")
    # That pass, the page's rows, the viewer's own, and the expert's place by form.
    with django_assert_num_queries(4):
        page = form_board.page_of(variant=VARIANTS["spider-1"], viewer=ada, by="rating")
    assert ([row.rank for row in page.rows], page.you.rank, page.players) == ([1, 1, 3], 3, 3)


def test_the_api_ranks_by_form_unless_asked_and_the_page_by_rating(player):
    for name, results, rating in [("lucky", "W" * 10, 1450.4), ("able", "L" * 10, 1610)]:
        play(name, results)
        Rating.objects.create(player=user(name), variant="spider-1", rating=rating)
    assert board(player) == [(1, "lucky", 10, 10), (2, "able", 0, 10)]
    body = signed_in("lucky").get(f"{BOARD}?by=rating").body
    assert [(row["rank"], row["rating"]) for row in body["results"]] == [(1, 1610), (2, 1450)]
    assert body["you"]["rank"] == 2
    assert {mark["name"] for mark in body["house"]} == {"Pip", "Tess", "Ariadne"}
    assert player.get(f"{BOARD}?by=luck").status == 400
    page = player.client.get(f"/{BOARD}").text
    assert page.index("/players/able/") < page.index("Tess (computer)") < page.index("/lucky/")


def test_only_spider_has_an_experts_form(player):
    play("ada", "W" * 100, variant="spider-4")
    expert = player.get("leaderboards/spider-4/form/").body["expert"]
    assert (expert["win_rate"], expert["beaten_by"]) == (round(100 * WIN_RATES["spider-4"], 1), 1)
    assert "expert" not in player.get("leaderboards/klondike-1/form/").body


def test_form_is_on_the_profile_and_in_the_export(player):
    play("ada", "W" * 8 + "LL")
    [shown] = player.get("players/ada/").body["form"]
    assert (shown["variant"], shown["rank"], shown["win_rate"]) == ("spider-1", 1, 80)
    assert "8&nbsp;of&nbsp;10" in player.client.get("/players/ada/").text
    bob = signed_in("bob")
    bob.play(bob.deal(strict=True), RESIGN)
    bob.deal(strict=True)
    rebuild()
    data = json.loads("".join(export(player=user("bob"))))
    assert data["form"][0]["played"] == 1
    assert [(game["strict"], bool(game.get("deck"))) for game in data["games"]] == [
        (True, True),
        (True, False),
    ]


_games = st.fixed_dictionaries(
    {
        "name": st.sampled_from(["ada", "ada", "bob"]),
        "variant": st.sampled_from(["spider-1", "spider-1", "pyramid"]),
        "won": st.booleans(),
        "strict": st.sampled_from([True, True, False]),
        "outside_form": st.sampled_from([False, False, True]),
    }
)


@settings(max_examples=20)
@given(games=st.lists(st.tuples(_games, st.integers(0, 2), st.integers(0, 9)), max_size=14))
def test_counting_as_games_end_agrees_with_a_rebuild_and_with_a_count_by_hand(monkeypatch, games):
    monkeypatch.setattr(form, "MOST_GAMES", 3)
    monkeypatch.setattr(recording_results, "MOST_GAMES", 3)
    with transaction.atomic():
        made = []
        for fields, repeats, minute in games:
            made.append(finish(at=NOON + timedelta(minutes=minute), **fields))
            for _ in range(repeats):
                announce(made[-1])
        by_hand = {}
        for game in sorted(made, key=lambda game: (game.finished_at, game.pk)):
            if game.terms.strict and not game.outside_form:
                by_hand.setdefault((game.player_id, game.variant), []).append(game.status)
        kept = set(Form.objects.values_list(*form.Figures._fields))
        assert {row[:4] for row in kept} == {
            (*key, len(ends[-3:]), ends[-3:].count("won")) for key, ends in by_hand.items()
        }
        Form.objects.all().delete()
        rebuild()
        assert set(Form.objects.values_list(*form.Figures._fields)) == kept
        transaction.set_rollback(True)
