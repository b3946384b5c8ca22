"""A result says where it has put its player in their club."""

from tests.support.api import DEAL, RESIGN, UNDO


def in_the_club(person, game):
    highlights = person.get(f"games/{game['id']}/highlights/").body["highlights"]
    return [(each["text"], each["url"]) for each in highlights if each["code"] == "club"]


def test_a_league_game_gives_the_place_in_the_table(ada, bob, league, committing):
    with committing():
        ada.lose_trying(league)
        game = bob.lose(league)
    place = ("You are 2nd of 2 in the league’s table.", league.get_absolute_url())
    assert in_the_club(bob, game) == [place]


def test_a_daily_deal_gives_the_place_among_the_members_alone(ada, bob, club, people):
    def lose(person, *waste):
        return person.play(person.post("daily/spider-4/").body, *waste, DEAL, RESIGN)

    outsider = people("Dan")
    assert in_the_club(outsider, lose(outsider)) == []
    lose(ada)
    place = ("You are 2nd of 2 in Orb Weavers.", club.get_absolute_url())
    assert in_the_club(bob, lose(bob, DEAL, UNDO)) == [place]
