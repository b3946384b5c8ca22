"""All that the engine says to a player: refusals, faults in a deck, and the reasons for hints.

Each is a code with parameters. Its template is a whole sentence, which `makemessages` extracts
from here and `games.translating` translates. Programs read the codes: add to them, change none.
"""

from typing import Any, Self


def gettext_noop(text: str) -> str:
    """Marks `text` for `makemessages`, which looks for this name. The engine has no Django."""
    return text


def ngettext(singular: str, plural: str) -> tuple[str, str]:
    """Marks the forms of a template that are chosen by its `count` parameter."""
    return singular, plural


_ = gettext_noop

Templates = dict[str, str | tuple[str, str]]

_REFUSALS: Templates = {
    "game_over": _("This game is over. Start a new deal to play on."),
    "nothing_to_undo": _("There is nothing to undo."),
    "unseen_card": _(
        "That depends on a card that you have not seen yet. Send the actions before it first."
    ),
    "not_a_source": _("Cards cannot be played from there."),
    "not_a_target": _("Cards cannot be played there."),
    "too_few_cards": _("That pile does not have so many cards."),
    "last_card_only": _("Only the last card of that pile can be played."),
    "already_there": _("Those cards are already there."),
    "lift_face_up": _("Only face-up cards can move."),
    "lift_any_suits": _("Cards move together only as a descending run of any suits."),
    "lift_one_suit": _("Cards move together only as a descending run of one suit."),
    "lift_one_colour": _("Cards move together only as a descending run of one colour."),
    "lift_alternating": _("Cards move together only as a descending run in alternating colours."),
    "build_any_suits": _("A card goes on one that is a rank higher."),
    "build_one_suit": _("A card goes on one that is a rank higher, of one suit."),
    "build_one_colour": _("A card goes on one that is a rank higher, of one colour."),
    "build_alternating": _("A card goes on one that is a rank higher, in alternating colours."),
    "space_takes_king": _("Only a King can fill a space."),
    "space_takes_nothing": _("Spaces can no longer be filled."),
    "cell_rule": _("A cell holds one card, taken from a column."),
    "web_rule": _("The Web takes cards from a column."),
    "waste_rule": _("Only the stock puts cards on the waste."),
    "foundation_rule": _("A foundation goes up in suit from the Ace, one card at a time."),
    "stays_home": _("A card on a foundation stays there."),
    "no_room": ngettext(
        "There is room to move only %(count)s card there. Empty a cell or a column to move more.",
        "There is room to move only %(count)s cards there. Empty a cell or a column to move more.",
    ),
    "empty_stock": _("The stock is empty."),
    "fill_spaces": _("Fill every empty column before you deal."),
    "no_more_passes": _("That was the last pass through the stock."),
    "no_card_there": _("There is no card to play there."),
    "not_free": _("A card is free only once both cards below it are gone."),
    "not_a_pair": _("Two cards leave together if they total 13. A King leaves alone."),
    "not_adjoining": _(
        "A card goes on the waste if it is one rank higher or lower. King and Ace adjoin."
    ),
    "peaks_only": _("Only cards from the peaks can be played."),
}

#: `game` is always a variant's name, and is translated along with the sentence.
_DECK_FAULTS: Templates = {
    "cards_missing": ngettext(
        "%(game)s takes %(count)s card, and this deck has %(given)s. Missing: %(missing)s.",
        "%(game)s takes %(count)s cards, and this deck has %(given)s. Missing: %(missing)s.",
    ),
    "cards_extra": ngettext(
        "%(game)s takes %(count)s card, and this deck has %(given)s. Extra: %(extra)s.",
        "%(game)s takes %(count)s cards, and this deck has %(given)s. Extra: %(extra)s.",
    ),
    "cards_missing_and_extra": ngettext(
        "%(game)s takes %(count)s card, and this deck has %(given)s. "
        "Missing: %(missing)s. Extra: %(extra)s.",
        "%(game)s takes %(count)s cards, and this deck has %(given)s. "
        "Missing: %(missing)s. Extra: %(extra)s.",
    ),
    "not_cards": _(
        "Part of the deck is not a card: %(words)s. "
        "Write each card as its rank and then its suit, like 10S, TH or Q♦."
    ),
    "many_not_cards": _(
        "Part of the deck is not a card: %(words)s and more. "
        "Write each card as its rank and then its suit, like 10S, TH or Q♦."
    ),
    "damaged_json": _(
        "This looks like Solvitaire’s JSON, but it is incomplete or damaged. "
        "Copy the whole file again, just as it was saved."
    ),
    "already_begun": _(
        "This game has already begun: it has cards outside the columns and the stock. "
        "Copy the deal as it was before the first move."
    ),
    "lines_out_of_order": _(
        "The numbered lines are out of order. Put them in order, from the first."
    ),
    "wrong_stock": ngettext(
        "The stock does not fit: %(game)s starts with %(count)s card there. "
        "Check that the right game is chosen, and that no card is on the wrong line.",
        "The stock does not fit: %(game)s starts with %(count)s cards there. "
        "Check that the right game is chosen, and that no card is on the wrong line.",
    ),
    "wrong_rows": _(
        "The rows do not fit. %(game)s has rows of %(wanted)s cards, and these have %(given)s. "
        "Check that the right game is chosen, and that no card is on the wrong line."
    ),
    "wrong_heights": _(
        "The heights do not fit. %(game)s has columns of %(wanted)s cards, "
        "and these lines have %(given)s. "
        "Check that the right game is chosen, and that no card is on the wrong line."
    ),
}

_HINT_REASONS: Templates = {
    "finishes_run": _("Finishes a run"),
    "turns_up": _("Turns up a card"),
    "from_waste": _("Plays a card from the waste"),
    "empties_column": _("Empties a column"),
    "builds_foundation": _("Builds up a foundation"),
    "spare_to_foundation": _("Sends a spare card to a foundation"),
    "finishes_run_later": ngettext(
        "Finishes a run in %(count)s move", "Finishes a run in %(count)s moves"
    ),
    "turns_up_later": ngettext(
        "Turns up a card in %(count)s move", "Turns up a card in %(count)s moves"
    ),
    "from_waste_later": ngettext(
        "Plays a card from the waste in %(count)s move",
        "Plays a card from the waste in %(count)s moves",
    ),
    "empties_column_later": ngettext(
        "Empties a column in %(count)s move", "Empties a column in %(count)s moves"
    ),
    "builds_foundation_later": ngettext(
        "Builds up a foundation in %(count)s move", "Builds up a foundation in %(count)s moves"
    ),
    "spare_to_foundation_later": ngettext(
        "Sends a spare card to a foundation in %(count)s move",
        "Sends a spare card to a foundation in %(count)s moves",
    ),
    "builds_in_suit": _("Builds in suit"),
    "joins_runs": _("Joins two runs"),
    "sorts_into_suit": _("Sorts two runs into suit"),
    "longer_run": _("Leads to a longer run"),
    "fills_space": _("Fills a space so that you can deal"),
    "builds_on_higher": _("Builds on a card one higher"),
    "tidies_before_deal": _("Tidies up before the deal"),
    "tidies": _("Tidies the columns"),
    "new_cards": _("Brings new cards"),
    "finds_move": _("Finds a move"),
    "king_alone": _("A King goes alone"),
    "makes_13": _("Makes 13"),
    "frees_cell": _("Frees a cell"),
    "digs_deeper": _("Digs towards the cards that you need"),
    "plays_in_a_row": ngettext("Plays %(count)s card in a row", "Plays %(count)s cards in a row"),
    "clears_peak": _("Clears a peak"),
    "follows_waste": _("Follows the card on the waste"),
}

TEMPLATES = _REFUSALS | _DECK_FAULTS | _HINT_REASONS


class Message(str):
    """A code with its parameters. As a string, it is the English sentence.

    >>> message = Message("turns_up_later", count=3)
    >>> message, message.code, message.params
    ('Turns up a card in 3 moves', 'turns_up_later', {'count': 3})
    """

    code: str
    params: dict[str, Any]

    def __new__(cls, code: str, **params: Any) -> Self:
        template = TEMPLATES[code]
        if isinstance(template, tuple):
            template = template[params["count"] != 1]
        message = super().__new__(cls, template % params)
        message.code, message.params = code, params
        return message

    def __getnewargs_ex__(self) -> tuple[tuple[str], dict[str, Any]]:
        """Lets `copy` and `pickle` make it again from its code, and not from its sentence."""
        return (self.code,), self.params
