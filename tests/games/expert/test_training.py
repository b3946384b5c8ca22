import io

import numpy as np
import pytest
from django.core.management import CommandError, call_command

from games.expert import calibrating, training
from games.expert.kernels.learning import learn, learn_differences
from games.expert.model import Model, shipped, terms
from games.expert.training import Trainer

SMALL = 0.0002


@pytest.fixture(autouse=True)
def _quick(monkeypatch):
    monkeypatch.setattr(training, "FULL_EFFORT", 300)
    # An untrained network doubts every game, and so each branches many times.
    seeking, *others = training.REFINEMENTS
    monkeypatch.setattr(training, "REFINEMENTS", (seeking._replace(games=20_000), *others))


def train(output, scale=SMALL) -> str:
    errors = io.StringIO()
    call_command("train_expert", output, scale=scale, stdout=io.StringIO(), stderr=errors)
    return errors.getvalue()


def test_a_run_that_is_resumed_ends_as_an_unbroken_one_does(tmp_path):
    progress = train(tmp_path / "unbroken.npz")
    assert "Training: 100%" in progress
    assert "Calibrating: 100%" in progress
    unbroken = Model.load(tmp_path / "unbroken.npz")

    trainer = Trainer(SMALL)
    assert not np.allclose(trainer.model().weights, unbroken.weights)
    for games in (20, trainer.total_games - 1):
        while trainer.games < games:
            trainer.play_a_game()
        trainer.save(tmp_path / "resumed.npz.checkpoint")
        train(tmp_path / "resumed.npz")
        resumed = Model.load(tmp_path / "resumed.npz")
        assert np.array_equal(resumed.weights, unbroken.weights)
        assert np.array_equal(resumed.calibration, unbroken.calibration)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["resumed.npz", "unbroken.npz"]


def test_refining_moves_only_the_levels_that_it_trains_and_those_a_little(tmp_path, monkeypatch):
    monkeypatch.setattr(training, "REFINEMENTS", training.REFINEMENTS[1:2])
    output = tmp_path / "refined.npz"
    call_command("train_expert", output, "--refine", scale=SMALL, stdout=io.StringIO(), verbosity=0)
    moved = np.abs(Model.load(output).weights - shipped().weights).max(axis=1)
    assert list(moved > 0) == [False, True, False]
    assert moved.max() < 0.01


def learn_from(trainer, index, restraint=0.0) -> float:
    """Add one sample's gradient, and return its logit."""
    samples = trainer.samples.records
    learn(trainer.learner, trainer.gradient, samples, np.array([index]), restraint)
    return float(trainer.learner["nodes"][0, 0]["stop" if samples[index]["output"] else "order"])


def test_the_gradient_is_the_slope_of_the_loss():
    trainer = Trainer(SMALL)
    trainer.play_a_game()
    index = 9

    def loss() -> float:
        logit = learn_from(trainer, index)
        return np.logaddexp(0, logit) - float(trainer.samples.records[index]["target"]) * logit

    loss()
    gradient, weights = trainer.flat_gradient.copy(), trainer.latest.copy()
    for layer in trainer.gradient.dtype.names:
        kind, offset = trainer.gradient.dtype.fields[layer]
        part = slice(offset // 4, (offset + kind.itemsize) // 4)
        slope, step = np.linalg.norm(gradient[part]), 1e-3
        ends = []
        for sign in (1, -1):
            trainer.latest[:] = weights
            trainer.latest[part] += sign * step * gradient[part] / slope
            ends.append(loss())
        assert (ends[0] - ends[1]) / (2 * step) == pytest.approx(slope, rel=0.1), layer


def test_a_trial_teaches_only_how_its_tables_differ():
    trainer = Trainer(SMALL)
    trainer.play_a_game()
    trials = trainer.trials.records
    index = np.flatnonzero(trials["count"][: trainer.trials.added] > 2)[:1]
    count = trials["count"][index[0]]

    def gradient(chances):
        trainer.flat_gradient[:] = 0
        trials["chances"][index, :count] = chances
        learn_differences(trainer.learner, trainer.gradient, trials, index)
        return trainer.flat_gradient.copy()

    def lead_of_the_last():
        gradient(chances)
        stops = trainer.learner["nodes"][0, :count]["stop"]
        return stops[-1] - stops[:-1].mean()

    chances = np.arange(count) // (count - 1) / 2
    slope = gradient(chances)
    assert gradient(chances + 0.3) == pytest.approx(slope, abs=1e-4)
    before = lead_of_the_last()
    trainer.latest[:] -= 1e-3 * slope
    assert lead_of_the_last() > before


@pytest.mark.parametrize(("raised_by", "is_drawn_back"), [(0, False), (1000, True)])
def test_restraint_draws_back_only_a_logit_that_has_run_away(raised_by, is_drawn_back):
    trainer = Trainer(SMALL)
    trainer.play_a_game()
    network = trainer.learner["network"][0]
    network["second_bias"][0, 0], network["output"][:, 0] = raised_by, 1
    slopes = []
    for restraint in (0, 0.005):
        trainer.flat_gradient[:] = 0
        learn_from(trainer, 0, restraint)
        slopes.append(trainer.flat_gradient @ trainer.latest)
    assert (slopes[1] > slopes[0]) == is_drawn_back


def test_calibration_finds_the_chances_behind_the_outcomes():
    random = np.random.default_rng(1)

    def truth(value, deals):
        return 1 / (1 + np.exp(-(1.6 * value + 1 - 0.2 * deals)))

    cases = zip(random.normal(0, 2, 20_000), random.integers(6, size=20_000), strict=True)
    rows = [[2, *terms(*case), random.random() < truth(*case)] for case in cases]
    model = Model(None, calibrating.fit(rows))
    for case in [(-2, 0), (0, 5), (0, 0), (1, 3)]:
        assert model.chance(2, *case) == pytest.approx(truth(*case), abs=0.03)
    assert model.chance(0, 0, 5) == 0.5


def test_a_checkpoint_of_another_run_is_refused_and_kept(tmp_path):
    checkpoint = tmp_path / "weights.npz.checkpoint"
    Trainer(0.5).save(checkpoint)
    with pytest.raises(CommandError, match=r"scale of 0\.5"):
        train(tmp_path / "weights.npz")
    checkpoint.write_text("Something else")
    with pytest.raises(CommandError, match="not a checkpoint of this run"):
        train(tmp_path / "weights.npz")
    assert checkpoint.read_text() == "Something else"


def test_bad_arguments_are_refused_before_any_training(tmp_path):
    for output in (tmp_path, tmp_path / "missing" / "weights.npz"):
        with pytest.raises(CommandError, match="a file in a folder that exists"):
            train(output)
    for scale in ("0", "nan", "1001", "big"):
        with pytest.raises(CommandError, match="above 0 and at most 1000"):
            call_command("train_expert", tmp_path / "weights.npz", f"--scale={scale}")
