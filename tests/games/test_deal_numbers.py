"""FreeCell's numbered deals, asked for through the API and typed on the site."""

import pytest

from games import engine
from games.models import Game

pytestmark = pytest.mark.django_db


def test_a_numbered_deal_is_practice_and_keeps_its_number(player):
    game = player.deal("freecell", number=1)
    assert (game["number"], game["ranked"], game["kind"]) == (1, False, "practice")
    assert [game["piles"][f"t{n}"][0] for n in range(4)] == ["JD", "2D", "9H", "JC"]
    player.play(game, engine.Move("t0", "c0"))
    assert player.post(f"games/{game['id']}/restart/").body["number"] == 1
    assert player.deal("freecell")["number"] is None
    assert "Deal #1<" in player.client.get("/history/").text


@pytest.mark.parametrize(
    "asked",
    [
        {"number": 0},
        {"number": 1_000_001},
        {"number": 1.5},
        {"number": True},
        {"number": 1, "variant": "spider-1"},
        {"number": 1, "winnable": True},
        {"number": 1, "strict": True},
        {"number": 1, "deck": [card.code for card in engine.numbered(2)]},
    ],
)
def test_a_number_that_cannot_be_dealt_is_refused(player, asked):
    assert player.post("games/", {"variant": "freecell"} | asked).status == 400
    assert not Game.objects.exists()


@pytest.mark.parametrize(
    "typed",
    [
        "11982",
        " #11,982 ",
        "# 11 982",
        "11.982",
        "11’982",
        "11\N{NARROW NO-BREAK SPACE}982",
        "FreeCell Game #11982",
        "Deal no. 11982.",
        "№11982",
        "011982",
        "＃１１９８２",
        "١١٩٨٢",
        "\N{LEFT-TO-RIGHT MARK}11982\N{ZERO WIDTH SPACE}",
    ],
)
def test_a_number_is_read_as_people_write_it(client, typed):
    response = client.post("/own-deal/", {"variant": "freecell", "number": typed})
    game = Game.objects.get()
    assert response.url == game.get_absolute_url()
    assert (game.deal.number, game.deal.cards) == (11982, engine.numbered(11982))


@pytest.mark.parametrize("typed", ["0", "-1", "1,000,001", "11.5", "1e5", "12 13", "ten", ".5"])
def test_what_is_not_a_deal_number_is_explained_and_kept(client, typed):
    response = client.post("/own-deal/", {"variant": "freecell", "number": typed})
    assert response.status_code == 400
    assert "from 1 to 1,000,000" in response.text
    assert f'value="{typed}"' in response.text
    assert not Game.objects.exists()
