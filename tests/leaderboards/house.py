"""Strict games on chosen cards, against a house that plays them or whose results are given."""

from games import engine
from games.engine import VARIANTS
from games.house import line_up
from games.house_ratings import RATINGS
from leaderboards.models import RatedGame, Rating, Rival
from leaderboards.rated import playing, ratings
from tests.games.engine.wins import winning_game
from tests.support.api import DEAL, RESIGN
from tests.support.decks import seeded

#: Outcomes for the house: whether it won, its score, its cards home and those turned up.
NOWHERE, FAR, WON = (False, 0, 0, 0), (False, 0, 27, 18), (True, 10_000, 28, 18)


def deal(player, monkeypatch, slug="tripeaks", seed=None):
    """With no seed, it is a deal with a known win."""
    deck = winning_game(slug)[0] if seed is None else seeded(slug, seed)
    monkeypatch.setattr(engine, "shuffled", lambda variant: deck)
    return player.deal(slug, strict=True)


def win(player, game):
    return player.play(game, *winning_game(game["variant"])[1])


def deal_out(player, game):
    return player.play(game, *[DEAL] * len(game["piles"]["stock"]))


def resign(player, game):
    return player.play(game, RESIGN)


def house_plays():
    while playing.play_next():
        pass


def house_gets(game, *outcomes):
    """From its weakest player to its strongest. One outcome is everybody's."""
    strengths, fixed = line_up(VARIANTS[game["variant"]]), RATINGS[game["variant"]]
    rivals = [
        Rival(strength, fixed[strength], *outcome)._asdict()
        for strength, outcome in zip(strengths, outcomes * 3, strict=False)
    ]
    RatedGame.objects.filter(pk=game["id"]).update(is_played=True, stored_rivals=rivals)
    ratings.count(game_id=game["id"])


def rivals(player, game):
    return player.get(f"games/{game['id']}/rivals/")


def change(player, game):
    rating = rivals(player, game).body["rating"]
    return rating["after"] - rating["before"]


def stored():
    changes = RatedGame.objects.values_list("pk", "rating_before", "rating_after")
    return set(changes), {row[1:] for row in Rating.objects.values_list()}
