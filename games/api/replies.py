"""The shapes of the API's replies, for the schema. Tests hold the real replies to them."""

from rest_framework import serializers

from core.api.errors import ErrorSerializer

from ..goals import GoalKind
from ..models import Difficulty, Game
from ..terms import NAMES, Ending
from .requests import ActionSerializer


def piles_field(help_text: str) -> serializers.DictField:
    pile = serializers.ListField(child=serializers.CharField(allow_null=True))
    return serializers.DictField(child=pile, help_text=help_text)


class GoalSerializer(serializers.Serializer[None]):
    kind = serializers.CharField(help_text=f"One of {', '.join(GoalKind)}.")
    target = serializers.IntegerField(
        help_text="The cards to get home or to turn up, or the score. For a win, every card home."
    )
    moves = serializers.IntegerField(allow_null=True, help_text="The most moves that may stand.")
    deals = serializers.IntegerField(allow_null=True, help_text="The most deals from the stock.")


class QuestProgressSerializer(serializers.Serializer[None]):
    day = serializers.DateField()
    goal = GoalSerializer()
    reached = serializers.BooleanField(help_text="Reaching the goal wins the game.")
    progress = serializers.IntegerField(help_text="Towards the goal's target.")
    spent = serializers.IntegerField(help_text="How much of its limit is used. Undo gives it back.")


class SnapshotSerializer(serializers.Serializer[None]):
    """A game as its player sees it."""

    id = serializers.UUIDField()
    variant = serializers.CharField()
    kind = serializers.ChoiceField(NAMES)
    day = serializers.DateField(allow_null=True, help_text="The day whose daily deal it is on.")
    number = serializers.IntegerField(
        allow_null=True, help_text="The number by which its deal was asked for."
    )
    ranked = serializers.BooleanField(help_text="Whether the result counts.")
    strict = serializers.BooleanField(
        help_text="Whether it has no help, and counts from the moment it was dealt."
    )
    unranked_because = serializers.CharField(
        allow_null=True,
        help_text="`struck` by staff, `too_fast` for a person to have played, `coached`, or "
        "`practice` for any other game that does not rank.",
    )
    ended_because = serializers.CharField(
        allow_null=True,
        help_text=f"If its player neither won it nor gave it up: {', '.join(Ending.values)}.",
    )
    ending = serializers.CharField(allow_null=True, help_text="The same, as a sentence.")
    coached = serializers.BooleanField(help_text="Whether the coach helped with these cards.")
    keeps_streak = serializers.BooleanField(
        help_text="Whether it ended in a way that keeps its day in your streak."
    )
    seq = serializers.IntegerField(help_text="The actions accepted so far, undos among them.")
    status = serializers.ChoiceField(Game.Status.values)
    score = serializers.IntegerField()
    moves = serializers.IntegerField(help_text="Moves and undos. A deal is not a move.")
    runs = serializers.IntegerField(help_text="Finished runs.")
    deals_left = serializers.IntegerField()
    turnovers = serializers.IntegerField(help_text="How often the waste has been turned over.")
    streak = serializers.IntegerField(
        help_text="In TriPeaks, the cards played since the stock was last turned. Elsewhere 0."
    )
    undos = serializers.IntegerField()
    hints = serializers.IntegerField(help_text="How often a hint was given.")
    can_undo = serializers.BooleanField()
    aids = serializers.BooleanField(help_text="Whether Undo and Hint are on in this game.")
    seconds = serializers.FloatField(help_text="Time played, as of the last action or clock event.")
    deck_hash = serializers.CharField(
        help_text="SHA-256 of a salt and the deck's cards, joined by single spaces."
    )
    winnable = serializers.BooleanField(
        help_text="Whether the deal is proven winnable from its opening. False means not known."
    )
    difficulty = serializers.CharField(
        allow_null=True, help_text=f"Of a proven deal: {', '.join(Difficulty.values)}."
    )
    par = serializers.IntegerField(
        allow_null=True, help_text="The solver's score on a proven deal, once the game is over."
    )
    quest = QuestProgressSerializer(required=False, help_text="Only for a try at a quest.")
    piles = piles_field(
        "Each pile by name, from its buried card to its exposed one. "
        "A card is a rank and a suit, such as `TS`, or `null` if it is face down.",
    )


class StaleSerializer(ErrorSerializer):
    applied = serializers.IntegerField(
        help_text="How many of the batch's first actions, known by their ids, are already applied."
    )
    snapshot = SnapshotSerializer()


class RefusalSerializer(ErrorSerializer):
    index = serializers.IntegerField(help_text="Which action of the batch was refused, from 0.")
    snapshot = SnapshotSerializer(required=False, help_text="If the game was ended from outside.")


class DealRefusalSerializer(ErrorSerializer):
    game = serializers.UUIDField(required=False, help_text="With `game_under_way`: that game.")


class ReasonCodeSerializer(serializers.Serializer[None]):
    code = serializers.CharField(help_text="Such as `turns_up`. It is the same in every language.")
    params = serializers.DictField(help_text="A code that ends in `_later` has a `count` of moves.")


class HintsSerializer(serializers.Serializer[None]):
    hints = ActionSerializer(many=True, help_text="Best first; empty when nothing useful is left.")
    reasons = serializers.ListField(
        child=serializers.CharField(), help_text="Why, in a few words: one for each hint, in order."
    )
    reason_codes = ReasonCodeSerializer(many=True, help_text="The same reasons, for programs.")


class VariantSerializer(serializers.Serializer[None]):
    slug = serializers.CharField()
    name = serializers.CharField()
    cards = serializers.IntegerField(help_text="The size of its deck.")
    runs = serializers.IntegerField(help_text="How many runs win it.")


class VariantRulesSerializer(VariantSerializer):
    tables = serializers.DictField(help_text="The rules as look-up tables, as the board uses them.")
