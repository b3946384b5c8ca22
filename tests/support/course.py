"""Every way to play a position of the course."""

from coach.learning import exercises
from games.engine import legal_plays
from games.expert.endings import Ending


def every_try(exercise):
    """One finished try for each table that a try can end on, the shortest first."""
    going, met = [exercises.play(exercise, [], exercise.is_matched_by)], set()
    for so_far in going:
        for play in legal_plays(so_far.table):
            tried = exercises.play(exercise, [*so_far.line, play], exercise.is_matched_by)
            if (outcome := Ending(exercise.start, tried.line).outcome) not in met:
                met.add(outcome)
                if tried.result:
                    yield tried
                else:
                    going.append(tried)


def wrong_line(exercise):
    return next(each.line for each in every_try(exercise) if each.result == "missed")
