"""Each attempt is one Glicko-2 game, which the player wins or the puzzle does.

Callers hold the lock on the player's row.
"""

from datetime import datetime
from typing import cast

from accounts.models import User
from core import glicko

from .models import Attempt, Puzzle, PuzzleRating


def first_skill(length: int) -> glicko.Skill:
    """A guess at a new puzzle's rating from the length of its answer, for results to correct."""
    return glicko.Skill(rating=900 + 90 * length, deviation=250)


def rating_of(player: User) -> PuzzleRating:
    """Unsaved, for a player who has finished no puzzle."""
    return PuzzleRating.objects.filter(player=player).first() or PuzzleRating(player_id=player.pk)


def rate(attempt: Attempt) -> None:
    """Apply a result to both ratings, and note on the attempt what went into it."""
    puzzle = Puzzle.objects.select_for_update().defer("piles", "live").get(pk=attempt.puzzle_id)
    attempt.puzzle_rating, attempt.puzzle_deviation, _ = puzzle.skill
    rating = rating_of(attempt.player)
    met = _apply(rating, attempt)
    skill = glicko.after_games(puzzle.skill, [(met, float(not attempt.is_solved))])
    puzzle.rating, puzzle.deviation, puzzle.volatility = skill
    puzzle.count(is_solved=attempt.is_solved)
    rating.save()
    # A puzzle's rating says how hard people find it, and goes into theirs.
    if not attempt.player.is_bot:
        puzzle.save()


def rebuild(player: User) -> None:
    """Work a player's rating out again from their attempts. The puzzles' ratings stand."""
    rating = PuzzleRating(player_id=player.pk)
    attempts = list(player.puzzle_attempts.exclude(result="").order_by("finished_at"))
    for attempt in attempts:
        _apply(rating, attempt)
    Attempt.objects.bulk_update(attempts, ["rating_before", "rating_after"], batch_size=200)
    rating.save()


def _apply(rating: PuzzleRating, attempt: Attempt) -> glicko.Skill:
    """Give the player a finished attempt's result, and say what skill they brought to it."""
    when = cast(datetime, attempt.finished_at)
    before = rating.skill_at(when)
    puzzle = glicko.Skill(attempt.puzzle_rating, attempt.puzzle_deviation)
    rating.rate((puzzle, float(attempt.is_solved)), at=when)
    rating.count(is_solved=attempt.is_solved)
    attempt.rating_before, attempt.rating_after = before.rating, rating.rating
    return before
