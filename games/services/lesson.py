"""The guided game: a few plays of Spider, on cards arranged to teach one thing with each."""

from typing import NamedTuple

from django.db import transaction
from django.urls import reverse
from django.utils.translation import gettext_noop as _

from accounts.models import User

from .. import engine
from ..engine import Move, StockDeal
from ..models import Game
from . import dealing, play


class Step(NamedTuple):
    """Its words are English, and are translated where they are shown."""

    title: str
    prompt: str
    play: engine.Play


VARIANT = engine.VARIANTS["spider-2"]

#: The columns row by row, then the stock deal by deal.
DECK = engine.read_deck(
    VARIANT,
    """
    KS KS KH KS 5S KH KH AH AH AS
    AS AH AS 5H 9S 6H 2S JH TH 6H
    TH 4H 8H 8H TS 5S QS 3S 7S JH
    5H 3S 6H 2H JS JH 6S 9H AH 7H
    8H TH KH 2H QS 4H QS 8S 7S 6S
    4S KS 3S JH

    9H 2S AS 7H JS 3H QH 8S 5H TH
    QH 4S 7S 2S 8S JS 3H 8S TS 7S
    9H 2H TS 5H 2S 9S JS 6S 9S 5S
    4H 3H QH 7H 6S 4S 3S QH 4S 2H
    QS 4H 5S 8H TS 6H 3H 7H 9S 9H
    """,
)

#: Played beforehand, since a whole run takes longer than a minute to build.
HEAD_START = (
    *(Move(column, "t1") for column in ("t4", "t4", "t4", "t4", "t7", "t8", "t9")),
    Move("t0", "t4"),
)

STEPS = (
    Step(
        _("Move a card"),
        _("A card goes on any card one rank higher. Put the Jack of hearts on the Queen."),
        Move("t3", "t6"),
    ),
    Step(
        _("Build in suit"),
        _("The 3 of spades fits on either 4, but a match is better. Put it on the 4 of spades."),
        Move("t2", "t4"),
    ),
    Step(
        _("Move a run"),
        _("Cards in order and of one suit move together. Take the 5, 4 and 3 to the 6 of spades."),
        Move("t4", "t1", 3),
    ),
    Step(
        _("Use a space"),
        _("An empty column takes any card, even a King. Move the King of hearts into it."),
        Move("t2", "t4"),
    ),
    Step(
        _("Deal"),
        _("When you want new cards, the stock puts one on every column. Deal now."),
        StockDeal(),
    ),
    Step(
        _("Finish a run"),
        _("King down to Ace in one suit leaves the table. Put the Ace of spades on the 2."),
        Move("t2", "t1"),
    ),
)


@transaction.atomic
def start(*, player: User) -> Game:
    """Begin the lesson afresh. It is never ranked, and the table never resumes it."""
    player.games.filter(kind=Game.Kind.LESSON).delete()
    deal = dealing.make_deal(VARIANT, DECK)
    game = dealing.start(player=player, deal=deal, kind=Game.Kind.LESSON, address=reverse("lesson"))
    batch = [play.Submitted(move) for move in HEAD_START]
    return play.act(player=player, game_id=game.id, seq=0, batch=batch)
