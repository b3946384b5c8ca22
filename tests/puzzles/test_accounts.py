"""Puzzles, crossed with what can happen to an account."""

import json

import pytest
from django.urls import reverse

from accounts.removal import delete_player
from puzzles.models import Attempt, Puzzle, PuzzleRating
from tests.accounts.people import make_account, sign_in
from tests.support.api import Player
from tests.support.puzzles import ANSWER, OBVIOUS, make_puzzle, open_puzzle, play


@pytest.fixture
def ada(db):
    player = Player()
    player.user = make_account("ada")
    sign_in(player.client, "ada")
    return player


def test_a_guest_who_signs_in_keeps_their_rating_and_their_open_puzzle(ada, player, puzzle):
    make_puzzle()
    solved = play(player, open_puzzle(player), *ANSWER)
    waiting = open_puzzle(player)
    sign_in(player.client, "ada")
    assert open_puzzle(ada) == waiting
    assert waiting["rating"] == solved["rating"] > 1500


def told_on_signing_in(player):
    sign_in(player.client, "ada")
    return profile(player)


@pytest.mark.parametrize("guest_is_first", [True, False])
@pytest.mark.parametrize("account_solves", [True, False])
def test_the_accounts_result_stands_and_the_guest_is_told(
    ada, player, puzzle, guest_is_first, account_solves
):
    solver = ada if account_solves else player
    ended = {
        each: play(each, open_puzzle(each), *(ANSWER if each is solver else [OBVIOUS]))
        for each in ((player, ada) if guest_is_first else (ada, player))
    }
    assert "The account’s try counts." in told_on_signing_in(player)
    assert open_puzzle(ada, f"{puzzle.pk}/attempt")["id"] == ended[ada]["id"]
    rating = PuzzleRating.objects.get()
    assert (rating.player, rating.tried, rating.solved) == (ada.user, 1, account_solves)


def test_a_guests_miss_ends_the_accounts_open_attempt(ada, player, puzzle):
    open_puzzle(ada)
    missed = play(player, open_puzzle(player), OBVIOUS)
    assert "The result that you had as a guest counts." in told_on_signing_in(player)
    assert open_puzzle(ada, f"{puzzle.pk}/attempt") == missed


def test_the_rating_is_on_the_profile_and_in_the_export_until_the_account_goes(ada, puzzle):
    assert "uzzle rating" not in profile(ada)
    solved = play(ada, open_puzzle(ada), *ANSWER)
    assert f"<dd>{solved['rating']}?</dd>" in profile(ada)
    data = json.loads(ada.client.get("/accounts/data.json").getvalue())
    assert round(data["puzzle_rating"]["rating"]) == solved["rating"]
    assert [(each["result"], each["moves"]) for each in data["puzzles"]] == [
        ("solved", ["t0>t3>1", "t0>t2>1"])
    ]
    delete_player(player=ada.user)
    assert not Attempt.objects.exists()
    assert not PuzzleRating.objects.exists()
    assert Puzzle.objects.get().tried == 1


def profile(player):
    return player.client.get(reverse("my-profile"), follow=True).text
