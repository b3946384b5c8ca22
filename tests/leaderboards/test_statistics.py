from datetime import timedelta

from core.charts import LineChart, Point
from games.engine import VARIANTS
from leaderboards.services import statistics

from .support import NOON, announce, finish, record, user


def test_every_figure_overall_and_without_undo_or_hint():
    finish("ada", 1100, won=True, seconds=300, moves=120)
    finish("ada", 1200, won=True, seconds=200, moves=100, undos=2)
    finish("ada", 1000, won=True, seconds=400, moves=110)
    finish("ada", 400, seconds=5, moves=3)
    finish("ada", 1050, won=True, seconds=250, moves=150, hints=1)
    [figures] = (each.as_json() for each in statistics.statistics_of(user("ada")))
    assert {
        name: (value, figures["unaided"][name]) for name, value in figures["overall"].items()
    } == {
        "played": (5, 5),
        "won": (4, 2),
        "win_rate": (80, 40),
        "streak": (1, 0),
        "best_streak": (3, 1),
        "best_score": (1200, 1100),
        "average_score": (950, 1050),
        "fastest_win_seconds": (200, 300),
        "fewest_moves": (100, 110),
    }


def test_a_player_who_has_only_lost_has_no_fastest_win():
    finish("ada", -5)
    overall, unaided = record("ada"), record("ada", unaided=True)
    assert (overall.best_score, overall.fastest_win, overall.fewest_moves) == (-5, None, None)
    assert (unaided.best_score, unaided.average_score) == (None, None)


def test_a_loss_heard_of_late_still_breaks_the_streak():
    finish("ada", won=True)
    loss = finish("ada", tell=False)
    finish("ada", won=True)
    announce(loss)
    assert (record("ada").played, record("ada").best_streak) == (3, 1)


def test_the_trend_is_of_the_latest_games_oldest_first():
    for number in range(80):
        finish("ada", number, won=number >= 70, at=NOON + timedelta(seconds=number), tell=False)
    scores, rates = statistics.trends(player=user("ada"), variant=VARIANTS["spider-1"])
    assert [point.value for point in scores.points] == list(range(30, 80))
    assert [point.value for point in rates.points] == [0] * 40 + list(range(5, 55, 5))


def test_a_chart_has_round_ticks_that_enclose_its_points():
    chart = LineChart("Score", [Point("a", -20), Point("b", 250), Point("c", 1130)])
    assert [tick.value for tick in chart.ticks] == [-500, 0, 500, 1000, 1500]
    assert chart.line == "0.0,76.0 50.0,62.5 100.0,18.5"
    assert chart.summary == "Score: from -20 to 1,130. The lowest is -20 and the highest 1,130."


def test_a_chart_of_one_value_can_still_be_drawn():
    assert LineChart("Score", [Point("a", 500)]).line == "50.0,100.0"
