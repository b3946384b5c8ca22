"""What a game scores."""

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from ...engine.messages import ngettext
from ...engine.policies.goal import Foundations, StandingRuns
from ...engine.policies.layout import DOWN
from ...engine.policies.stock import WasteDeal
from ...engine.scoring import Scoring
from ...engine.tableau import Tableau
from .phrases import Rule, Topic, counted, rule
from .stocks import stock_size


def tableau_score_rule(game: Tableau) -> Rule:
    goal, scoring, stock = game.goal, game.scoring, game.stock
    figures: dict[str, object] = {"start": scoring.start, "points": goal.points}
    if isinstance(goal, Foundations):
        figures["cost"] = goal.return_cost
        brief = _("From %(start)s, with %(points)s a card to a foundation")
        earned = _(
            "A card earns %(points)s for going to a foundation, and loses %(cost)s for coming back."
        )
        if goal.return_cost is None:
            earned = _("A card earns %(points)s for going to a foundation.")
    else:
        brief, earned = _("From %(start)s, with %(points)s a run"), _("A run earns %(points)s.")
    has_flips = any(DOWN in column for column in game.layout.columns)
    flips = _(
        "Turning up a face-down card in a column earns %(points)s; a card from the "
        "stock earns nothing for turning up."
    )
    from_waste = _("Playing from the waste to a column earns %(points)s.")
    rearranging = _("Any other move, between columns and cells, costs %(cost)s.")
    broken = _("Breaking it up again takes those points back.")
    dealing = turnover_cost(stock) if isinstance(stock, WasteDeal) else None
    return score_rule(
        scoring,
        brief % figures,
        flips % {"points": scoring.flip} if has_flips else None,
        from_waste % {"points": scoring.waste_to_column} if scoring.waste_to_column else None,
        earned % figures,
        rearranging % {"cost": scoring.rearranging_cost} if scoring.rearranging_cost else None,
        broken if isinstance(goal, StandingRuns) else None,
        dealing or (_("Deals are free.") if stock_size(game) else None),
    )


def turnover_cost(stock: WasteDeal) -> str | None:
    if not stock.turnover_cost:
        return None
    if stock.free_turnovers:
        text = ngettext(
            "Turning the waste over is free %(count)s time, and then costs %(cost)s each time.",
            "Turning the waste over is free %(count)s times, and then costs %(cost)s each time.",
        )
        return counted(text, stock.free_turnovers, cost=stock.turnover_cost)
    return _("Turning the waste over costs %(cost)s each time.") % {"cost": stock.turnover_cost}


def score_rule(scoring: Scoring, brief: str, *earnings: str | Promise | None) -> Rule:
    if scoring.undo_restores:
        undo = _("Undo returns to the score before the play, less %(cost)s.")
    else:
        undo = _(
            "Undo takes back the last move or deal with the points that it earned. It "
            "does not refund the cost of the move, and costs %(cost)s itself."
        )
    if scoring.floor is None:
        floor = _("The score may go below zero.")
    else:
        floor = _("The score never falls below %(floor)s.")
    return rule(
        Topic.SCORE,
        brief,
        counted(
            ngettext("You start with %(n)s point.", "You start with %(n)s points."),
            scoring.start,
        ),
        _("A move costs %(cost)s.") % {"cost": scoring.move_cost} if scoring.move_cost else None,
        *earnings,
        undo % {"cost": scoring.undo_cost},
        floor % {"floor": scoring.floor},
    )
