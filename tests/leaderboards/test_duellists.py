import pytest
from django.template.loader import render_to_string

from accounts.models import User
from core.charts import LineChart, Point
from duels.models import Rating


@pytest.fixture
def rated(db):
    def make(name, rating, deviation=60, **more):
        player = User.objects.create_user(name, **more)
        Rating.objects.create(player=player, rating=rating, deviation=deviation, duels=20)
        return player

    return make


def test_settled_ratings_are_ranked_above_provisional_ones(client, rated):
    rated("newcomer", 2100, deviation=250)
    rated("banned", 2000, is_active=False)
    rated("shy", 1800, profile_hidden=True)
    client.force_login(rated("ada", 1600))
    page = client.get("/leaderboards/duels/")
    assert [str(rating) for rating in page.context["ratings"]] == ["1800", "1600", "2100?"]
    assert "your rank <strong>2</strong>" in page.text
    assert "/players/shy/" not in page.text


def test_an_empty_board_says_how_to_get_on_it(client, db):
    assert "Nobody is rated yet" in client.get("/leaderboards/duels/").text


def test_a_chart_of_one_point_still_draws_a_line():
    chart = LineChart("Score", [Point("a", 500)], mark="won")
    assert 'points="0,100.0 100,100.0"' in render_to_string(
        "site/charts/line.html", {"chart": chart}
    )
