import numpy as np
import pytest

from games.expert.kernels.records import SEARCH, STOP, allocate
from games.expert.model import shipped
from games.expert.rehearsing import Rehearsal
from games.expert.stages import REFINEMENTS

SEEKING = REFINEMENTS[0]._replace(positions=100, compared=0)


@pytest.fixture
def rehearse():
    player, weights = allocate(SEARCH)
    weights[:] = shipped().weights[0]

    def rehearse(stage, games):
        random = np.random.default_rng(1)
        rehearsal = Rehearsal(player, stage, random)
        won = np.mean([rehearsal.play(0) for _ in range(games)])
        return won, np.concatenate(rehearsal.samples), np.concatenate(rehearsal.trials)

    return rehearse


def test_seeking_doubt_spends_its_play_on_close_games_and_wins_about_as_many(rehearse):
    (won, samples, _), (plainly_won, plain, _) = (
        rehearse(stage, 40) for stage in (SEEKING, SEEKING._replace(doubt=0))
    )
    assert np.mean(samples["target"] < 0.9) > 2 * np.mean(plain["target"] < 0.9)
    assert won == pytest.approx(plainly_won, abs=0.1)


def test_a_game_that_branches_keeps_its_cards(rehearse):
    _, samples, _ = rehearse(SEEKING._replace(handicap=3), 10)
    tables = samples["table"]
    assert len(tables) > 100
    earlier_runs = (tables["runs"] - tables["finished"])[:, None]
    assert (tables["seen"][:, 1:14] + tables["unseen"][:, 1:14] + earlier_runs == 8).all()


def test_a_game_that_seeks_no_doubt_is_played_once_to_its_end(rehearse):
    won, samples, trials = rehearse(SEEKING._replace(doubt=0, compared=1), 1)
    stops = samples[samples["output"] == STOP]
    assert won == stops[stops["table"]["runs"] == 8]["target"].sum() == 1
    assert set(stops["table"]["deals"]) == set(range(6))
    assert len(trials)
