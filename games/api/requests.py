"""What the API accepts."""

from typing import Any, get_args

from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from core.api.errors import Problem

from .. import engine
from ..engine.actions import ACTION_TYPES
from ..models import Difficulty
from ..services import clock
from ..translating import translate

MOST_IN_A_BATCH, MOST_ENDED = 100, 20
LONGEST_DECK_TEXT = 4_000
PILE_NAME = r"^(stock|waste|web|done|[tcfp](0|[1-9][0-9]?))$"
LARGEST_SEQ, LARGEST_COUNT, LONGEST_ID = 2**31 - 1, 999, 64


class WholeNumber(serializers.IntegerField):
    """A JSON integer. DRF's own field would also take `"3"`."""

    def to_internal_value(self, data: Any) -> int:
        if type(data) is not int:
            self.fail("invalid")
        return data


class Pile(serializers.RegexField):
    def __init__(self, **kwargs: Any) -> None:
        message = _("Name a pile, such as t0.")
        super().__init__(PILE_NAME, error_messages={"invalid": message}, **kwargs)


class ActionType(serializers.ChoiceField):
    def __init__(self) -> None:
        message = format_lazy(_("Choose from {types}."), types=", ".join(ACTION_TYPES))
        super().__init__(ACTION_TYPES, error_messages={"invalid_choice": message})


class VariantField(serializers.ChoiceField):
    def __init__(self, **kwargs: Any) -> None:
        message = _("There is no such game. /api/v1/variants/ lists them.")
        super().__init__(
            list(engine.VARIANTS), error_messages={"invalid_choice": message}, **kwargs
        )


@extend_schema_field(
    {
        "oneOf": [
            {"type": "array", "items": {"type": "string"}},
            {"type": "string", "maxLength": LONGEST_DECK_TEXT},
            {"type": "array", "items": {"type": "array", "items": {"type": "string"}}},
            {"type": "object", "required": ["tableau piles"]},
        ]
    }
)
class DeckField(serializers.CharField):
    def to_internal_value(self, data: Any) -> str:
        text = engine.deck_as_text(data)
        if text is None:
            raise serializers.ValidationError(_('Give a list of cards, such as ["KS", "9H"].'))
        return text


class NewGameSerializer(serializers.Serializer[None]):
    variant = VariantField()
    deck = DeckField(
        required=False,
        max_length=LONGEST_DECK_TEXT,
        help_text="Every card, to play as practice: a list in dealing order, text with a row or a "
        "column to a line, or Solvitaire’s JSON. Leave it out for a shuffle.",
    )
    order = serializers.ChoiceField(
        [order.value for order in engine.Order],
        required=False,
        help_text="Whether the deck’s lines are columns, or run in dealing order. Left out, their "
        "lengths decide, and lines that fit both rows and columns are read as rows.",
    )
    number = WholeNumber(
        required=False,
        min_value=1,
        max_value=engine.LAST_DEAL_NUMBER,
        help_text="In FreeCell, the deal that Windows gives this number, to play as practice.",
    )
    winnable = serializers.BooleanField(
        required=False,
        help_text="Whether the deal must be proven winnable. Left out, your preference decides.",
    )
    difficulty = serializers.ChoiceField(
        Difficulty.values,
        required=False,
        help_text="Asks for a winnable deal that the solver found this hard.",
    )
    strict = serializers.BooleanField(
        required=False,
        help_text="A random deal with no Undo, Hint, coach or restart, which counts from the "
        "moment it is dealt. Only for games with face-down cards.",
    )
    ends = serializers.ListField(
        child=serializers.UUIDField(),
        required=False,
        max_length=MOST_ENDED,
        help_text="The only games of yours that may be given up in favour of this one.",
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        attrs["variant"] = engine.VARIANTS[attrs["variant"]]
        order = engine.Order(attrs.pop("order")) if "order" in attrs else None
        if "difficulty" in attrs and not attrs.setdefault("winnable", True):
            raise serializers.ValidationError(_('Only a winnable deal has a "difficulty".'))
        if "number" in attrs and not attrs["variant"].is_numbered:
            raise serializers.ValidationError({"number": _("This game has no numbered deals.")})
        if "number" in attrs and ("deck" in attrs or attrs.get("winnable") or attrs.get("strict")):
            detail = _('A number chooses the cards, so leave out "deck", "winnable" and "strict".')
            raise serializers.ValidationError(detail)
        if attrs.get("strict") and ("deck" in attrs or attrs.get("winnable")):
            detail = _('A rated game is a random deal, so leave out "deck" and "winnable".')
            raise serializers.ValidationError(detail)
        if "deck" in attrs:
            if attrs.get("winnable"):
                raise serializers.ValidationError(_('Give "deck" or "winnable", but not both.'))
            try:
                attrs["deck"] = engine.read_deck(attrs["variant"], attrs["deck"], order)
            except engine.WrongDeck as error:
                raise Problem(400, error.code, translate(error.message)) from error
        return attrs


class ActionSerializer(serializers.Serializer[None]):
    """A move needs `from` and `to`. The other types need nothing more."""

    def get_fields(self) -> dict[str, Any]:
        # Declared here because `from` cannot be the name of an attribute.
        return {
            "type": ActionType(),
            "from": Pile(required=False, help_text="The pile that the cards leave."),
            "to": Pile(required=False, help_text="The pile that they go to."),
            "count": WholeNumber(
                required=False,
                min_value=1,
                max_value=LARGEST_COUNT,
                help_text="How many; 1 if left out.",
            ),
            "joined": serializers.BooleanField(
                required=False,
                help_text="In FreeCell, carries the undo or redo before it on over a card that "
                "goes home by itself, and so is not counted again in `moves` or `undos`.",
            ),
            "id": serializers.CharField(
                required=False,
                max_length=LONGEST_ID,
                trim_whitespace=False,
                help_text="Your own name for this action, by which a repeat of it is known.",
            ),
        }

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if attrs["type"] == "move" and not {"from", "to"} <= attrs.keys():
            raise serializers.ValidationError(_('A move needs "from" and "to".'))
        return attrs


class BatchSerializer(serializers.Serializer[None]):
    seq = WholeNumber(
        min_value=0,
        max_value=LARGEST_SEQ,
        help_text="The `seq` of the position you are playing on.",
    )
    actions = serializers.ListField(
        child=ActionSerializer(), min_length=1, max_length=MOST_IN_A_BATCH
    )


class ClockEventSerializer(serializers.Serializer[None]):
    event = serializers.ChoiceField(get_args(clock.Event))
