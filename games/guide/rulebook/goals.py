"""What a game on columns is played for, and what that scores."""

from itertools import pairwise

from ...engine.cards import RANK_NAMES
from ...engine.policies.goal import SUIT_LENGTH, Foundations, Runs, StagedRuns, StandingRuns
from ...engine.policies.layout import DOWN
from ...engine.policies.stock import WasteDeal
from ...engine.tableau import Tableau
from .phrases import Rule, counted, listed, number, rule, score_rule, times, turnover_cost

_LEAVES = (
    "A finished run, face up at the end of a column, leaves the table at once, whether a move, "
    "a deal or another run’s leaving brought it there."
)


def aim_rule(game: Tableau) -> Rule:
    goal, runs = game.goal, counted(game.runs_to_win, "run")
    suits = goal.link.suits.value
    match goal:
        case Runs():
            laps = goal.length // SUIT_LENGTH
            span = "King to Ace" + (f" {times(laps)} over" if laps > 1 else "")
            return rule(
                "Aim",
                f"{runs} {suits}, {span}",
                f"Build {runs} {suits}, each of {goal.length} cards from {span}.",
                f"A run of only {SUIT_LENGTH} stays where it is." if laps > 1 else None,
                "A run always starts with a King." if game.building.build.wraps else None,
                _LEAVES,
                "You win when every run has left.",
            )
        case StagedRuns():
            parts = [f"{RANK_NAMES[high]} to {RANK_NAMES[low]}" for high, low in goal.stages]
            return rule(
                "Aim",
                f"{runs} {suits}: {', then '.join(parts)}",
                f"Build {runs} {suits}. Each suit leaves in parts: {listed(parts)}.",
                _LEAVES,
                *(
                    f"But {later} waits until more runs of {earlier} than of {later} have left in "
                    "its suit, and then goes by itself."
                    for earlier, later in pairwise(parts)
                ),
                "You win when every run has left.",
            )
        case StandingRuns():
            return rule(
                "Aim",
                f"{runs} {suits}, which stay on the table",
                f"Build {runs} {suits}, each from King to Ace.",
                "Runs stay on the table, and one counts only while it is a whole column.",
                f"You win when all {number(game.runs_to_win)} stand at once.",
            )
        case Foundations():
            piles = counted(game.runs_to_win, "foundation")
            return rule(
                "Aim",
                f"{piles}, each up in suit from the Ace",
                f"Move every card to the {piles}.",
                *(side.rule for side in goal.sides),
                "Any Ace starts any empty one. A foundation’s last card may come back to a "
                "column, but may not go to another foundation.",
            )
    raise NotImplementedError(f"The rulebook has no words for {type(goal).__name__}.")


def tableau_score_rule(game: Tableau) -> Rule:
    goal, scoring, stock = game.goal, game.scoring, game.stock
    if isinstance(goal, Foundations):
        brief = f"{goal.points} a card to a foundation"
        earned = (
            f"A card earns {goal.points} for going to a foundation, "
            f"and loses {goal.return_cost} for coming back."
        )
    else:
        brief, earned = f"{goal.points} a run", f"A run earns {goal.points}."
    has_flips = any(DOWN in column for column in game.layout.columns)
    flips = f"Turning up a face-down card in a column earns {scoring.flip}"
    dealing = turnover_cost(stock) if isinstance(stock, WasteDeal) else None
    return score_rule(
        scoring,
        brief,
        f"{flips}; a card from the stock earns nothing for turning up." if has_flips else None,
        f"Playing from the waste to a column earns {scoring.waste_to_column}."
        if scoring.waste_to_column
        else None,
        earned,
        "Breaking it up again takes those points back." if isinstance(goal, StandingRuns) else None,
        dealing or ("Deals are free." if stock_size(game) else None),
    )


def stock_size(game: Tableau) -> int:
    return len(game.cards) - sum(map(len, game.layout.columns))
