"""In a club, a bot takes no point or place from a person."""

from accounts import tokens
from accounts.removal import delete_player
from clubs import exports
from clubs.services import overview, standings
from tests.support.api import DEAL, RESIGN, UNDO

from .support import close_week

MARK = '<span class="tag">Bot</span>'


def test_it_comes_after_the_people_in_a_league(ada, bob, cleo, league, clock):
    tokens.note_play(cleo.user)
    ada.lose(league)
    for deal in (1, 2):
        cleo.lose_trying(league, deal)
    expected = [(1, "Ada", 1), (2, "Cleo", 2)]
    assert bob.standings(league) == expected
    rows = bob.get(f"leagues/{league.pk}/").body["standings"]
    assert [row["bot"] for row in rows] == [False, True]
    headings, cells = exports.as_cells(league)
    assert [row[-1] for row in (headings, *cells)] == ["bot", False, True]
    week = league.weeks.get()
    for page in (league, week, week.deals.get(number=1)):
        assert ada.open(page.get_absolute_url()).text.count(MARK) == 1

    close_week(clock, league)
    assert bob.standings(league) == expected
    assert standings.winners([week]) == {week.pk: ["Ada"]}
    delete_player(player=cleo.user)
    assert bob.standings(league) == expected[:1]


def test_becoming_one_afterwards_changes_no_closed_week(ada, bob, league, clock):
    ada.lose_trying(league)
    bob.lose(league)
    close_week(clock, league)
    tokens.note_play(bob.user)
    standings.score_all(league.weeks.all())
    assert ada.standings(league) == [(1, "Ada", 3), (2, "Bob", 1)]


def test_it_comes_after_the_people_on_the_daily_deal(ada, bob, club):
    def lose(person, *waste):
        return person.play(person.post("daily/spider-4/").body, *waste, DEAL, RESIGN)

    tokens.note_play(bob.user)
    lose(bob)
    game = lose(ada, DEAL, UNDO)
    [daily] = overview.dailies_of(club)
    assert [(at, each.player.username) for at, each in daily.games] == [(1, "Ada"), (2, "Bob")]
    assert "1st of 2 in Orb Weavers" in str(ada.get(f"games/{game['id']}/highlights/").body)
    assert ada.open(club.get_absolute_url()).text.count(MARK) == 1
