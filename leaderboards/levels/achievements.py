"""The table of achievements. Each is earned when one figure of a career reaches its target.

`counting.py` keeps the figures. `templates/leaderboards/parts/levels/emblems.svg` has an emblem for
each code.
"""

from typing import NamedTuple

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.engine import VARIANTS
from quests.badges import Grade
from quests.plans import A_DAY

BRONZE, SILVER, GOLD = Grade.BRONZE, Grade.SILVER, Grade.GOLD
_EXPERIENCE = {BRONZE: 50, SILVER: 150, GOLD: 400}


class Achievement(NamedTuple):
    code: str
    grade: Grade
    figure: str
    target: int
    name: str | Promise
    description: str | Promise

    @property
    def experience(self) -> int:
        return _EXPERIENCE[self.grade]


# fmt: off
GROUPS = [
    (pgettext_lazy("achievements", "Skill"), [
        Achievement("two_suits", BRONZE, "spider-2", 1,
            pgettext_lazy("achievement", "Two-tone"),
            _("Win Spider Two Suits.")),
        Achievement("unaided", BRONZE, "unaided_wins", 10,
            pgettext_lazy("achievement", "Steady hand"),
            _("Win 10 games without Undo or Hint.")),
        Achievement("quick", BRONZE, "quick_wins", 1,
            pgettext_lazy("achievement", "Quick fingers"),
            _("Win Spider in under five minutes.")),
        Achievement("four_suits", SILVER, "spider-4", 1,
            pgettext_lazy("achievement", "The full pack"),
            _("Win Spider Four Suits.")),
        Achievement("in_a_row", SILVER, "wins_in_a_row", 10,
            pgettext_lazy("achievement", "On a roll"),
            _("Win 10 in a row at one game.")),
        Achievement("par", SILVER, "pars", 1,
            pgettext_lazy("achievement", "Better than par"),
            _("Beat par on a winnable deal.")),
        Achievement("strict", SILVER, "strict_wins", 25,
            pgettext_lazy("achievement", "By the book"),
            _("Win 25 rated games.")),
        Achievement("pars", GOLD, "pars", 25,
            pgettext_lazy("achievement", "Outwitted"),
            _("Beat par 25 times.")),
        Achievement("four_suits_no_undo", GOLD, "four_suits_no_undo", 1,
            pgettext_lazy("achievement", "No way back"),
            _("Win Spider Four Suits without Undo.")),
    ]),
    (pgettext_lazy("achievements", "Range"), [
        Achievement("draw_three", BRONZE, "klondike-3", 1,
            pgettext_lazy("achievement", "Three at a time"),
            _("Win Klondike Draw Three.")),
        Achievement("classics", BRONZE, "classics", 5,
            pgettext_lazy("achievement", "The classics"),
            _("Win Spider, Klondike, FreeCell, Pyramid and TriPeaks.")),
        Achievement("big_spider", SILVER, "big-spider", 1,
            pgettext_lazy("achievement", "Giant killer"),
            _("Win Big Spider.")),
        Achievement("explorer", SILVER, "games_won", 10,
            pgettext_lazy("achievement", "Explorer"),
            _("Win at 10 different games.")),
        Achievement("all_rounder", GOLD, "games_won_unaided", 10,
            pgettext_lazy("achievement", "All-rounder"),
            _("Win at 10 different games without Undo or Hint.")),
        Achievement("every_game", GOLD, "games_won", len(VARIANTS),
            pgettext_lazy("achievement", "The whole web"),
            _("Win at every game.")),
    ]),
    (pgettext_lazy("achievements", "Persistence"), [
        Achievement("first_win", BRONZE, "wins", 1,
            pgettext_lazy("achievement", "First thread"),
            _("Win a game.")),
        Achievement("week", BRONZE, "days_in_a_row", 7,
            pgettext_lazy("achievement", "Seven days"),
            _("Keep a daily streak for 7 days.")),
        Achievement("hundred_wins", SILVER, "wins", 100,
            pgettext_lazy("achievement", "A century"),
            _("Win 100 games.")),
        Achievement("dailies", SILVER, "daily_wins", 30,
            pgettext_lazy("achievement", "Early bird"),
            _("Win 30 daily deals.")),
        Achievement("month", GOLD, "days_in_a_row", 30,
            pgettext_lazy("achievement", "Full moon"),
            _("Keep a daily streak for 30 days.")),
        Achievement("thousand_wins", GOLD, "wins", 1000,
            pgettext_lazy("achievement", "Patience itself"),
            _("Win 1,000 games.")),
    ]),
    (pgettext_lazy("achievements", "Quests and puzzles"), [
        Achievement("full_day", BRONZE, "quests_in_a_day", A_DAY,
            pgettext_lazy("achievement", "Five of five"),
            _("Do all five quests of one day.")),
        Achievement("puzzles", BRONZE, "puzzles", 10,
            pgettext_lazy("achievement", "Bright idea"),
            _("Solve 10 puzzles.")),
        Achievement("quests", SILVER, "quests", 100,
            pgettext_lazy("achievement", "Adventurer"),
            _("Do 100 quests.")),
        Achievement("hard_puzzle", SILVER, "hard_puzzles", 1,
            pgettext_lazy("achievement", "A hard nut"),
            _("Solve a puzzle rated 1600 or more.")),
        Achievement("many_puzzles", GOLD, "puzzles", 250,
            pgettext_lazy("achievement", "Every piece"),
            _("Solve 250 puzzles.")),
        Achievement("many_quests", GOLD, "quests", 1000,
            pgettext_lazy("achievement", "The summit"),
            _("Do 1,000 quests.")),
    ]),
    (pgettext_lazy("achievements", "Contests"), [
        Achievement("duel", BRONZE, "duels", 1,
            pgettext_lazy("achievement", "On guard"),
            _("Win a duel.")),
        Achievement("race", BRONZE, "races", 1,
            pgettext_lazy("achievement", "Over the line"),
            _("Clear every card in a race.")),
        Achievement("league", BRONZE, "league_games", 10,
            pgettext_lazy("achievement", "A regular"),
            _("Play 10 league deals.")),
        Achievement("computer", SILVER, "hard_computers", 1,
            pgettext_lazy("achievement", "Pull the plug"),
            _("Beat the hard computer in a duel.")),
        Achievement("rated_duels", SILVER, "rated_duels", 10,
            pgettext_lazy("achievement", "Contender"),
            _("Win 10 rated duels.")),
        Achievement("many_duels", GOLD, "duels_with_people", 100,
            pgettext_lazy("achievement", "Champion"),
            _("Win 100 duels against other players.")),
    ]),
]
# fmt: on

ACHIEVEMENTS = {each.code: each for _name, group in GROUPS for each in group}
