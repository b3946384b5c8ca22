import pytest

from core.glicko import NEWCOMER, Skill, after_games, after_rest


def test_the_worked_example_of_glickmans_paper():
    games = [(Skill(1400, 30), 1), (Skill(1550, 100), 0), (Skill(1700, 300), 0)]
    rating, deviation, volatility = after_games(Skill(1500, 200, 0.06), games)
    # The paper rounds at each step, and so comes to 1464.06.
    assert rating == pytest.approx(1464.06, abs=0.01)
    assert deviation == pytest.approx(151.52, abs=0.01)
    assert volatility == pytest.approx(0.05999, abs=0.00001)


def test_a_great_upset_raises_volatility():
    assert after_games(Skill(1000, 50), [(Skill(2200, 50), 1)] * 5).volatility > 0.06


def test_rest_widens_the_deviation_up_to_a_newcomers():
    assert after_rest(Skill(1700, 200), 1) == pytest.approx((1700, 200.27, 0.06), abs=0.01)
    assert after_rest(Skill(1700, 200), 10_000).deviation == NEWCOMER.deviation
