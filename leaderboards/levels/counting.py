"""Adding a finish to a career. Counting as games end and rebuilding both go through `add`."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date, timedelta

from duels.models import Duel
from games.days import DAY
from games.engine import SPIDER_LEVELS, VARIANTS
from games.terms import Kind

from ..models import Career
from .achievements import ACHIEVEMENTS, Achievement
from .experience import worth
from .finishes import Finish, FinishedGame, SolvedPuzzle

QUICK_MILLISECONDS = 5 * 60_000
HARD_PUZZLE = 1600

_SPIDERS = [level.slug for level in SPIDER_LEVELS]
_KLONDIKES = ["klondike-1", "klondike-3"]
#: The figures that count families of games in which the player has a win.
FAMILIES = {
    "classics": [_SPIDERS, _KLONDIKES, ["freecell"], ["pyramid"], ["tripeaks"]],
    "games_won": [[slug] for slug in VARIANTS],
}
#: How far back a finish can still count for a day. Last month's quests can be caught up.
_STREAK_REACH, _QUEST_REACH = timedelta(days=5), timedelta(days=70)

_BY_FIGURE: dict[str, list[Achievement]] = defaultdict(list)
for _each in ACHIEVEMENTS.values():
    _BY_FIGURE[_each.figure].append(_each)


def add(career: Career, finish: Finish) -> None:
    """Count a finish that comes after all those counted so far."""
    earned: list[Achievement] = []
    for figure, value in _figures(career, finish):
        before = career.figures.get(figure, 0)
        if value > before:
            career.figures[figure] = value
            earned += [each for each in _BY_FIGURE.get(figure, ()) if before < each.target <= value]
    career.earned |= {each.code: finish.at.isoformat() for each in earned}
    career.latest_id, career.latest_at = finish.id, finish.at
    career.latest_earned = [each.code for each in earned]
    career.latest_experience = worth(finish) + sum(each.experience for each in earned)
    career.experience += career.latest_experience


def _figures(career: Career, finish: Finish) -> Iterator[tuple[str, int]]:
    """Each figure that this finish may raise, and to what. `add` stores one before the next."""
    for name, applies in _counts(finish).items():
        if applies:
            yield name, career.figures.get(name, 0) + 1
    if isinstance(finish, SolvedPuzzle):
        return
    if finish.terms.ranks:
        run = career.win_runs.get(finish.variant, 0) + 1 if finish.is_win else 0
        career.win_runs[finish.variant] = run
        yield "wins_in_a_row", run
    if finish.is_win:
        won = VARIANTS.keys() & career.figures.keys()
        for name, families in FAMILIES.items():
            yield name, sum(not won.isdisjoint(family) for family in families)
        yield "games_won_unaided", sum(f"{slug} unaided" in career.figures for slug in won)
    if finish.day and finish.keeps_streak and not finish.too_fast:
        yield "days_in_a_row", _keep_day(career.day_runs, finish.day)
    if finish.day and finish.is_quest:
        day = str(finish.day)
        career.quest_days[day] = career.quest_days.get(day, 0) + 1
        yield "quests_in_a_day", career.quest_days[day]
        _forget(career.quest_days, before=finish.day - _QUEST_REACH)


def _counts(finish: Finish) -> dict[str, bool]:
    """The figures that count finishes of some sort, and whether this is one."""
    if isinstance(finish, SolvedPuzzle):
        return {"puzzles": True, "hard_puzzles": round(finish.rating) >= HARD_PUZZLE}
    counts = {
        "quests": finish.is_quest,
        "league_games": finish.is_earnest and finish.terms.name == "league",
    }
    if finish.is_win:
        counts |= _of_a_win(finish)
    if finish.won_duel:
        counts |= {
            "duels": True,
            "duels_with_people": not finish.computer,
            "rated_duels": bool(finish.duel_is_rated),
            "hard_computers": finish.computer == Duel.Strength.HARD,
        }
    return counts


def _of_a_win(game: FinishedGame) -> dict[str, bool]:
    return {
        "wins": True,
        game.variant: True,
        "unaided_wins": game.unaided,
        f"{game.variant} unaided": game.unaided,
        "four_suits_no_undo": game.variant == "spider-4" and not game.undos,
        "quick_wins": game.variant in _SPIDERS and game.milliseconds < QUICK_MILLISECONDS,
        "pars": game.beat_par,
        "strict_wins": game.terms.strict,
        "daily_wins": game.kind == Kind.DAILY,
        "races": game.kind in {Kind.RACE, Kind.AIDED_RACE},
    }


def _keep_day(runs: dict[str, int], day: date) -> int:
    """The length of the streak that has this day. Yesterday's deal can join two into one."""
    length = runs[str(day)] = runs.get(str(day - DAY), 0) + 1
    _forget(runs, before=day - _STREAK_REACH)
    while str(day := day + DAY) in runs:
        length = runs[str(day)] = length + 1
    return length


def _forget(days: dict[str, int], *, before: date) -> None:
    limit = str(before)
    for day in [day for day in days if day < limit]:
        del days[day]
