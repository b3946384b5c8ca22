"""The cards that a game uses, and how its columns are first dealt."""

from collections.abc import Iterator
from itertools import groupby

from django.utils.translation import gettext_lazy as _

from core.templatetags.figures import and_list

from ...engine import Variant
from ...engine.cards import KING, PACK, SUITS
from ...engine.messages import ngettext
from ...engine.policies.layout import DOWN, UP, Layout
from ...translating import suit_name
from .phrases import Rule, Topic, counted, notes, number, rule


def cards_rule(variant: Variant) -> Rule:
    size = len(variant.cards)
    suits = [suit_name(suit) for suit in SUITS if any(c.suit == suit for c in variant.cards)]
    if len(suits) == len(SUITS):
        packs = size // len(PACK)
        text = ngettext(
            "The game uses %(count)s pack: %(size)s cards.",
            "The game uses %(count)s packs: %(size)s cards.",
        )
        return rule(
            Topic.CARDS,
            counted(ngettext("%(count)s pack", "%(count)s packs"), packs),
            counted(text, packs, size=size),
        )
    each = ngettext("%(count)s set of %(suit)s", "%(count)s sets of %(suit)s")
    sets = and_list(counted(each, size // KING // len(suits), suit=suit) for suit in suits)
    text = ngettext("The game uses %(n)s card: %(sets)s.", "The game uses %(n)s cards: %(sets)s.")
    brief = _("%(suits)s only") % {"suits": and_list(suits)}
    return rule(Topic.CARDS, brief, counted(text, size, sets=sets))


def layout_rule(layout: Layout) -> Rule:
    heights = [len(column) for column in layout.columns]
    shape, text = _shape(heights)
    if not any(DOWN in column for column in layout.columns):
        return rule(
            Topic.LAYOUT, notes(shape, _("all face up")), text, _("Every card in them is face up.")
        )
    turning = _("A face-down card turns up as soon as it is uncovered.")
    if layout == Layout.closed(heights):
        faces = _("Only the last card of each is face up.")
        return rule(Topic.LAYOUT, notes(shape, _("last card face up")), text, faces, turning)
    return rule(Topic.LAYOUT, notes(shape, _("partly face up")), text, *_faces(layout), turning)


def _shape(heights: list[int]) -> tuple[str, str]:
    """The columns' heights, as a brief and as a sentence."""
    groups = [(len(list(alike)), height) for height, alike in groupby(heights)]
    params = {"columns": number(len(heights))}
    if len(groups) == 1:
        brief = ngettext(
            "%(columns)s columns of %(count)s card", "%(columns)s columns of %(count)s cards"
        )
        text = ngettext(
            "There are %(columns)s columns of %(count)s card.",
            "There are %(columns)s columns of %(count)s cards.",
        )
    elif len(groups) == 2 and heights[0] > 1:
        brief = ngettext(
            "%(columns)s columns: %(first)s of %(height)s cards and %(rest)s of %(count)s card",
            "%(columns)s columns: %(first)s of %(height)s cards and %(rest)s of %(count)s cards",
        )
        text = ngettext(
            "There are %(columns)s columns: %(first)s of %(height)s cards and %(rest)s "
            "of %(count)s card.",
            "There are %(columns)s columns: %(first)s of %(height)s cards and %(rest)s "
            "of %(count)s cards.",
        )
        params |= {
            "first": number(groups[0][0]),
            "height": number(heights[0]),
            "rest": number(groups[1][0]),
        }
    else:
        params["heights"] = and_list(heights)
        return (
            _("%(columns)s columns, of %(heights)s cards") % params,
            _("There are %(columns)s columns, of %(heights)s cards.") % params,
        )
    return counted(brief, heights[-1], **params), counted(text, heights[-1], **params)


def _faces(layout: Layout) -> Iterator[str]:
    """A sentence for each group of neighbouring columns that are dealt alike."""
    stretches = {
        UP: ngettext("%(count)s up", "%(count)s up"),
        DOWN: ngettext("%(count)s down", "%(count)s down"),
    }
    for index, (pattern, alike) in enumerate(groupby(layout.columns)):
        count = len(list(alike))
        runs = groupby(pattern)
        faces = ", ".join(counted(stretches[face], len(list(cards))) for face, cards in runs)
        if count == len(layout.columns):
            yield _("In each, the cards lie %(faces)s.") % {"faces": faces}
            return
        if DOWN in pattern and index:
            sentence = ngettext(
                "In the next %(count)s, the cards lie %(faces)s.",
                "In the next %(count)s, the cards lie %(faces)s.",
            )
        elif DOWN in pattern:
            sentence = ngettext(
                "In the first %(count)s, the cards lie %(faces)s.",
                "In the first %(count)s, the cards lie %(faces)s.",
            )
        elif index:
            sentence = ngettext(
                "In the next %(count)s, the cards lie all face up.",
                "In the next %(count)s, the cards lie all face up.",
            )
        else:
            sentence = ngettext(
                "In the first %(count)s, the cards lie all face up.",
                "In the first %(count)s, the cards lie all face up.",
            )
        yield counted(sentence, count, faces=faces)
