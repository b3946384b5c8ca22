"""Each game's pitch and tips: what cannot be worked out from its definition.

The rules themselves do not belong here, since `rulebook` writes those.
"""

from dataclasses import dataclass

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext, pgettext_lazy

DIFFICULTIES = {
    1: pgettext_lazy("difficulty", "Easy"),
    2: pgettext_lazy("difficulty", "Gentle"),
    3: pgettext_lazy("difficulty", "Medium"),
    4: pgettext_lazy("difficulty", "Hard"),
    5: pgettext_lazy("difficulty", "Very hard"),
}


@dataclass(frozen=True)
class Words:
    #: One line on what makes the game different.
    pitch: str | Promise
    #: These two are estimates. The difficulty is a key of `DIFFICULTIES`.
    minutes: int
    difficulty: int
    tips: list[str | Promise]

    @property
    def difficulty_name(self) -> str:
        return str(DIFFICULTIES[self.difficulty])

    @property
    def length_name(self) -> str:
        if self.minutes < 10:
            return pgettext("length of a game", "Quick")
        return pgettext("length of a game", "Long") if self.minutes > 20 else ""


#: By slug.
WORDS = {
    "spider-1": Words(
        pitch=_("Every card is a spade, so all that you build can be moved. The place to start."),
        minutes=10,
        difficulty=1,
        tips=[
            _(
                "Turn up face-down cards before anything else, starting with the column that has "
                "fewest."
            ),
            _(
                "Given a choice, build on the higher card first: the lower one will still fit "
                "afterwards."
            ),
            _(
                "Make every useful move before you deal, since a deal buries the end of each "
                "column."
            ),
        ],
    ),
    "spider-2": Words(
        pitch=_("Spades and hearts: half the cards that fit do not match."),
        minutes=15,
        difficulty=3,
        tips=[
            _(
                "Build in suit when you can. Build out of suit when it turns up a card or empties"
                " a column."
            ),
            _("Keep the mess in one or two columns, and the rest clean enough to move."),
            _(
                "Before you fill a space for good, use it to swap mismatched cards onto their own"
                " suits."
            ),
        ],
    ),
    "spider-4": Words(
        pitch=_("The full game, and one of the great tests of patience."),
        minutes=25,
        difficulty=5,
        tips=[
            _(
                "Play for an empty column above all. One lets you sort; two let you rebuild the "
                "table."
            ),
            _(
                "Mix suits on high cards, where there is room to build on. A pile that ends in an"
                " Ace is shut."
            ),
            _(
                "A King can only move to a space, so ask what it uncovers before you give one up "
                "to it."
            ),
        ],
    ),
    "big-spider": Words(
        pitch=_("An extra pack and a wider table, for a long evening."),
        minutes=40,
        difficulty=4,
        tips=[
            _(
                "With so many columns there is often a match in suit. Look along the whole table "
                "before mixing."
            ),
            _(
                "Dig in two or three columns and leave the others, or you will end with no space "
                "at all."
            ),
            _("Gather one suit early: each run that leaves makes room for the rest."),
        ],
    ),
    "spiderette": Words(
        pitch=_("Spider with one pack, on a staircase of columns."),
        minutes=6,
        difficulty=5,
        tips=[
            _("The short columns on the left empty quickly. Use them to dig into the long ones."),
            _("No card has a twin, so note where the one that you need is buried."),
            _("The short last deal lands on the left. Keep your best run out of its way."),
        ],
    ),
    "beetle": Words(
        pitch=_("Spider with every column face up, so you can plan before you dig."),
        minutes=25,
        difficulty=3,
        tips=[
            _(
                "Find the column that is cheapest to empty, and trace every move before making "
                "the first."
            ),
            _("You need not fill a space to deal. One dealt card there is easily moved off again."),
            _("Look for a suit whose ranks are all in sight, and work towards that run."),
        ],
    ),
    "arachnid": Words(
        pitch=_("Mixed suits move together, but a finished run must still match."),
        minutes=15,
        difficulty=2,
        tips=[
            _("Build freely at first: a mixed run costs you nothing in movement."),
            _("Where two runs overlap in rank, trade their tails to sort the suits."),
            _(
                "Sort as you go. A mixed King to Ace looks finished, but takes up a column until "
                "you unpick it."
            ),
        ],
    ),
    "black-widow": Words(
        pitch=_("Suits do not matter at all. Only the ranks count."),
        minutes=10,
        difficulty=1,
        tips=[
            _("Read the numbers and ignore the colours: any descending run moves, and can leave."),
            _("Spend your moves on turning up cards, shortest column first."),
            _(
                "Finish a run as soon as you can. There is nothing to gain by waiting for a "
                "better suit."
            ),
        ],
    ),
    "tarantula": Words(
        pitch=_("Red goes with red and black with black, whatever the suit."),
        minutes=15,
        difficulty=3,
        tips=[
            _(
                "Treat it as a game of two suits: a heart on a diamond is as good as a heart on a"
                " heart."
            ),
            _("Put red on black only when it turns up a card or wins a space."),
            _("Turn four-colour suits off in the settings, and the runs are easier to see."),
        ],
    ),
    "wrapping-spider": Words(
        pitch=_("Kings go on Aces, so no column is ever a dead end."),
        minutes=25,
        difficulty=4,
        tips=[
            _("Move Kings onto Aces and keep your spaces for sorting."),
            _("An Ace no longer shuts a column, so playing one early costs little."),
            _(
                "A run that wraps must be split at its King before it can leave. Keep a place for"
                " that."
            ),
        ],
    ),
    "double-spider": Words(
        pitch=_("Each run goes from King to Ace and round again before it leaves."),
        minutes=35,
        difficulty=5,
        tips=[
            _(
                "A run needs every card of its suit, so none can leave until the last of them is "
                "dealt."
            ),
            _(
                "Build long runs in suit anyway: each moves as one card, and frees the columns "
                "around it."
            ),
            _("Join at any rank that you can, and cut the run at a King when the end is near."),
        ],
    ),
    "progressive-spider": Words(
        pitch=_("Runs leave in halves, low before high, and the ending is strict."),
        minutes=20,
        difficulty=4,
        tips=[
            _("Go for the low halves first. They leave at once, and let the high ones follow."),
            _(
                "Leave a finished high half uncovered, and it will go by itself when its turn "
                "comes."
            ),
            _(
                "Do all your mixed building before the last deal, and go into it with cards "
                "turned up."
            ),
        ],
    ),
    "grounds-for-divorce": Words(
        pitch=_("All face up, and a column that you empty stays empty through the deal."),
        minutes=25,
        difficulty=3,
        tips=[
            _("Win a space before the first deal if you possibly can: it is yours to keep."),
            _("Borrow a space and give it back. End each series of moves with it empty again."),
            _("More spaces mean smaller deals, so the stock comes in gentler helpings."),
        ],
    ),
    "spider-web": Words(
        pitch=_("One pack, face up, with a Web to hold whatever is in your way."),
        minutes=8,
        difficulty=3,
        tips=[
            _("The Web gives cards back in reverse. Put in first what you will want last."),
            _("Low cards first and high cards after come back out ready to build."),
            _("A King in the Web blocks all beneath it until you have a space."),
        ],
    ),
    "trapdoor-spider": Words(
        pitch=_("One column fewer, but four cells to park a card in."),
        minutes=25,
        difficulty=3,
        tips=[
            _("Before you fill a cell, know how the card will get out again."),
            _("Deal with cells free, and you can lift the new cards straight off your best runs."),
            _(
                "A King in a cell stays there until a column is empty. Park Aces and low cards "
                "instead."
            ),
        ],
    ),
    "microbe": Words(
        pitch=_("Red on black all the way, with hidden cards between the open ones."),
        minutes=20,
        difficulty=4,
        tips=[
            _("Use the face-up cards inside each column to choose where to dig."),
            _("Move Kings into spaces before the last deal. After it, they can never move."),
            _(
                "Late in the game an emptied column is lost, so take its last card only for a "
                "good reason."
            ),
        ],
    ),
    "brown-recluse": Words(
        pitch=_("It starts almost bare, and you feed it from the stock a card at a time."),
        minutes=20,
        difficulty=4,
        tips=[
            _(
                "Every column that you empty pulls a card off the waste. That is how to dig back "
                "through it."
            ),
            _(
                "Check the waste before you make a space, since its last card is the one you will"
                " get."
            ),
            _("Try hard to play each card as it comes. There is no second pass."),
        ],
    ),
    "scorpion": Words(
        pitch=_("Grab any face-up card, and everything on top of it comes along."),
        minutes=8,
        difficulty=4,
        tips=[
            _(
                "Each card has just one place to go, so the skill is all in the order of your "
                "moves."
            ),
            _(
                "Be slow to move a pile that ends in an Ace onto one that you still need to build"
                " on."
            ),
            _("Keep the stock until you are stuck, and free the face-down cards first."),
        ],
    ),
    "simple-simon": Words(
        pitch=_("One pack, nothing hidden and no stock: a pure puzzle."),
        minutes=10,
        difficulty=3,
        tips=[
            _(
                "Empty the short columns on the right first, and keep them empty as long as you "
                "can."
            ),
            _("Find the Kings before you move. Each that lies on other cards will need a space."),
            _("Take one suit off early. With its cards gone, the rest usually falls into place."),
        ],
    ),
    "mrs-mop": Words(
        pitch=_("Two packs laid out in full, with nothing left to luck."),
        minutes=30,
        difficulty=4,
        tips=[
            _(
                "Choose one column to empty, and find a home for each of its cards before you "
                "begin."
            ),
            _("Every card has a twin. Dig for whichever is nearer the surface."),
            _("No deal will rescue you, so prefer moves that you could take back."),
        ],
    ),
    "will-o-the-wisp": Words(
        pitch=_("Spiderette with short, even columns and a kinder start."),
        minutes=6,
        difficulty=4,
        tips=[
            _("Few cards are hidden. Try to see most of them before the first deal."),
            _("Any column can be emptied in a few moves, so follow whichever one opens up."),
            _("More than half the pack is still to come. Tidy into suits before each deal."),
        ],
    ),
    "klondike-1": Words(
        pitch=_("The Solitaire that everyone knows, turning one card at a time."),
        minutes=5,
        difficulty=2,
        tips=[
            _(
                "Send Aces and Twos up at once, but keep higher cards while you might build on "
                "them."
            ),
            _("Given a choice, turn up a card in the column with the most still hidden."),
            _("Empty a column only when a King is ready, and pick the colour that frees a Queen."),
        ],
    ),
    "klondike-3": Words(
        pitch=_("Classic Solitaire the hard way: only every third card is within reach."),
        minutes=8,
        difficulty=3,
        tips=[
            _("Go through the stock once to learn it before you take much from it."),
            _(
                "Taking a card shifts all that follow it on the next pass. Take from late in the "
                "stock first."
            ),
            _(
                "Leave a playable card in the waste if playing it opens nothing: you may need the"
                " shift later."
            ),
        ],
    ),
    "freecell": Words(
        pitch=_("Every card in sight, four cells to work with, and nearly every deal can be won."),
        minutes=8,
        difficulty=2,
        tips=[
            _("Find the Aces and Twos before you move, and plan how to dig them out."),
            _("Before you put a card in a cell, know where it will go afterwards."),
            _("An empty column is worth more than a cell: it doubles the cards that you can move."),
            _("Of the first 32,000 numbered deals, only number 11982 cannot be won."),
        ],
    ),
    "pyramid": Words(
        pitch=_("Pair cards that add up to thirteen, and take the pyramid apart."),
        minutes=4,
        difficulty=4,
        tips=[
            _(
                "Pair within the pyramid first, and save the stock for cards that have no other "
                "partner."
            ),
            _(
                "Look up before you match. A card near the peak may need the very partner that "
                "you are using."
            ),
            _("Clear both sides evenly, to keep as many cards free as you can."),
        ],
    ),
    "tripeaks": Words(
        pitch=_("One rank up or one rank down: clear three peaks in long, quick streaks."),
        minutes=3,
        difficulty=1,
        tips=[
            _("When two cards fit, follow each in your head and take the longer streak."),
            _("Between equal streaks, choose the one that turns up more cards."),
            _("Work on all three peaks at once: more free cards make for longer streaks."),
        ],
    ),
}
