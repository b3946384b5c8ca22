from hypothesis import given
from hypothesis import strategies as st

from games.placing import placings

results = st.lists(st.tuples(st.integers(0, 1), st.integers(-2, 2))).map(
    lambda each: dict(enumerate(each))
)


def test_level_players_share_a_place_and_the_next_is_skipped():
    placed = placings({"last": (1,), "one": (5,), "other": (5,), "first": (9,)})
    assert list(placed.items()) == [
        ("first", (1, 7)),
        ("one", (2, 4)),
        ("other", (2, 4)),
        ("last", (4, 1)),
    ]


@given(results)
def test_points_are_one_and_two_for_each_beaten_and_one_for_each_level(results):
    everyone = list(results.values())
    for key, (place, points) in placings(results).items():
        own = results[key]
        assert place == 1 + sum(other > own for other in everyone)
        assert points == everyone.count(own) + 2 * sum(other < own for other in everyone)
