import json

import pytest

from accounts.export import export
from accounts.guests import adopt_guest
from accounts.models import User
from games.engine import VARIANTS
from games.models import Favourite, Game
from games.services import gallery
from tests.support.api import DEAL, RESIGN
from tests.support.forms import submit

FIVE = ["spider-1", "klondike-1", "freecell", "pyramid", "tripeaks"]
USUAL_ORDER = [*FIVE, *(slug for slug in VARIANTS if slug not in FIVE)]


def shown(player, query=""):
    games = player.client.get("/games/", {"q": query}).context["games"]
    return {game.variant.slug: game for game, matches in games if matches}


def star(player, slug, **fields):
    return submit(player, f"/games/favourites/{slug}/", **fields)


def test_looking_shows_every_game_and_stores_nothing(player):
    assert list(shown(player)) == USUAL_ORDER
    star(player, "pyramid", remove="")
    assert not User.objects.exists()


@pytest.mark.parametrize(
    ("query", "slugs"),
    [
        ("KLON", ["klondike-1", "klondike-3"]),
        ("will o' the wisp", ["will-o-the-wisp"]),
        ("easy", ["spider-1", "tripeaks", "black-widow"]),
        ("pyramid solitaire", ["pyramid"]),
        ("<b>snap\0", []),
        pytest.param("x" * 5000, [], id="long"),
    ],
)
def test_search(player, query, slugs):
    assert list(shown(player, query)) == slugs


def test_the_record_counts_only_the_players_own_ranked_results(player, stranger):
    player.play(player.deal("beetle"), DEAL, RESIGN)
    won = player.win_practice("beetle")
    Game.objects.filter(pk=won["id"]).update(kind="solo")
    player.win_practice("beetle")
    stranger.play(stranger.deal("beetle"), DEAL, RESIGN)
    assert "Won 1 of 2" in player.client.get("/games/").text


def test_a_game_is_under_way_once_a_card_has_moved(player):
    player.play(player.deal("pyramid"), DEAL)
    player.deal("scorpion")
    assert [slug for slug, game in shown(player).items() if game.is_under_way] == ["pyramid"]


def test_the_queries_do_not_grow_with_the_games(player, django_assert_num_queries):
    for slug in ("beetle", "pyramid", "scorpion"):
        player.play(player.deal(slug), DEAL, RESIGN)
    guest = User.objects.get()
    with django_assert_num_queries(3):
        assert sum(entry.played for entry in gallery.entries(guest)) == 3


def test_a_favourite_comes_first_until_its_star_is_taken_away(player, stranger):
    star(player, "pyramid")
    assert star(player, "pyramid").url == "/games/#pyramid"
    assert next(iter(shown(player))) == "pyramid"
    assert list(shown(stranger)) == USUAL_ORDER
    star(player, "pyramid", remove="")
    assert list(shown(player)) == USUAL_ORDER


def test_their_own_games_lead_and_the_familiar_five_follow(player):
    player.play(player.deal("beetle"), DEAL, RESIGN)
    player.play(player.deal("pyramid"), DEAL)
    star(player, "scorpion")
    assert [(slug, game.shelf) for slug, game in shown(player).items()][:8] == [
        *((slug, "Your games") for slug in ("scorpion", "pyramid", "beetle")),
        *((slug, "The best known") for slug in FIVE if slug != "pyramid"),
        ("spider-2", "More games"),
    ]


def test_favourites_join_the_accounts_own_and_are_exported(player):
    account = User.objects.create_user("ada")
    Favourite.objects.create(player=account, variant="beetle")
    star(player, "beetle")
    star(player, "pyramid")
    request = player.client.get("/games/").wsgi_request
    adopt_guest(request, player=account)
    assert json.loads("".join(export(player=account)))["favourites"] == ["beetle", "pyramid"]
    assert Favourite.objects.count() == 2
