from games.expert import Step
from games.expert.accuracy import accuracy


def game(start, *plays):
    """Each play is the chance that it left, and then the chance once its card was seen."""
    steps = [Step(seq=0, chance=start)]
    for seq, (left, chance) in enumerate(plays, 1):
        lost = steps[-1].chance - left
        steps.append(Step(seq=seq, chance=chance, given_away=lost, luck=chance - left))
    return steps


def test_it_runs_from_0_to_100_whatever_the_cards_do():
    assert accuracy(game(0.5, (0.5, 0.1), (0.1, 0))) == 100
    assert accuracy(game(0.5, (0.1, 0.9), (0.5, 1))) == 0


def test_a_slip_in_a_game_that_is_all_but_won_counts_as_it_would_in_an_even_one():
    even = accuracy(game(1 / 2, (5 / 11, 0.5)))
    assert 0 < even == accuracy(game(600 / 601, (500 / 501, 0.5))) < 100


def test_moving_to_and_fro_or_playing_on_in_a_decided_game_earns_nothing():
    plain = accuracy(game(0.5, (0.45, 1)))
    assert accuracy(game(0.5, *[(0.5, 0.5)] * 50, (0.45, 1), *[(1, 1)] * 50)) == plain


def test_a_game_with_no_choice_has_none():
    assert accuracy(game(0.5)) is accuracy(game(0.5, (0.5, 0.5))) is None
