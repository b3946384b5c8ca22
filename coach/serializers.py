"""The shapes of the coach's requests and replies."""

from drf_spectacular.utils import PolymorphicProxySerializer, extend_schema_field
from rest_framework import serializers

from games.api.requests import LARGEST_SEQ, ActionSerializer, WholeNumber
from games.expert import Kind, Reason

from .models import Question


def _probability(help_text: str) -> serializers.FloatField:
    return serializers.FloatField(min_value=0, max_value=1, help_text=help_text)


class AnswerSerializer(serializers.Serializer[None]):
    """Position `n` is the one after `n` of the plays that stand. Undone plays are left out."""

    verdict = serializers.ChoiceField(
        ["winnable", "unwinnable", "unknown"], help_text="On the last position."
    )
    steps = serializers.ListField(
        child=serializers.IntegerField(), help_text="The `seq` of each play that stands."
    )
    winnable_until = serializers.IntegerField(
        allow_null=True, help_text="The last position from which a win was found."
    )
    lost_from = serializers.IntegerField(
        allow_null=True, help_text="The first position that is proven to have no win."
    )
    line = ActionSerializer(many=True, help_text="The plays that win from `winnable_until`.")


class AdviceSerializer(serializers.Serializer[None]):
    chance = _probability("That the expert would win from here.")
    actions = ActionSerializer(
        many=True, help_text="Up to the next that shows a card or wins. Empty if it gives up."
    )


class StepSerializer(serializers.Serializer[None]):
    """`chance` is the step before's, less `given_away`, plus `luck`. An undo has neither."""

    seq = serializers.IntegerField(help_text="The table after this many actions.")
    chance = _probability("That the expert would win from here.")
    given_away = _probability("What the play cost, judged by the cards that were in sight.")
    luck = serializers.FloatField(help_text="What the cards that it showed added or took.")
    undone = serializers.BooleanField(help_text="If so, it is in no total and is no mistake.")


class MistakeSerializer(serializers.Serializer[None]):
    seq = serializers.IntegerField()
    cost = _probability("That step's `given_away`.")
    slight = serializers.BooleanField(help_text="If so, the expert may be wrong about it.")
    better = ActionSerializer(many=True, help_text="The expert's line from step `seq` − 1.")
    played = ActionSerializer(many=True, help_text="Yours from there, up to the next new card.")
    kind = serializers.CharField(help_text=f"The habit that it concerns: {', '.join(Kind)}.")
    reason = serializers.CharField(help_text=f"So far one of: {', '.join(Reason)}.")
    parameters = serializers.DictField(
        help_text="What the reason is about: `card`, `onto`, `suit`, `column` (from 1)."
    )
    gains = serializers.DictField(
        child=serializers.IntegerField(),
        help_text="How many more `runs`, `spaces`, `turned` cards, `joins` in suit or `builds` "
        "in any suit the better line ends with.",
    )


class AnalysisSerializer(serializers.Serializer[None]):
    steps = StepSerializer(many=True, help_text="The opening, then one for each action.")
    given_away = serializers.FloatField(help_text="The total. Luck gives back, so it may pass 1.")
    luck = serializers.FloatField(help_text="The total.")
    accuracy = serializers.IntegerField(
        allow_null=True, help_text="From 0 to 100. Null if the game had no choice to judge."
    )
    mistakes = MistakeSerializer(many=True, help_text="The three largest losses, costliest first.")


@extend_schema_field(
    PolymorphicProxySerializer(
        "AnyAnswer", [AnswerSerializer, AdviceSerializer, AnalysisSerializer], None
    )
)
class AnyAnswer(serializers.JSONField):
    pass


class QuestionSerializer(serializers.Serializer[None]):
    id = serializers.UUIDField()
    game = serializers.UUIDField()
    kind = serializers.CharField(help_text="`winnable`, `advice` or `analysis`.")
    seq = serializers.IntegerField(help_text="The game's `seq` when it was asked.")
    state = serializers.ChoiceField(
        Question.State.values, help_text="Only an analysis is `held`, while its cards are in play."
    )
    ahead = serializers.IntegerField(help_text="How many of its kind are before it in the queue.")
    progress = serializers.FloatField(help_text="From 0 to 1.")
    answer = AnyAnswer(
        required=False, help_text="What is known so far. It is final once `state` is `answered`."
    )


class StepToPractiseSerializer(serializers.Serializer[None]):
    seq = WholeNumber(
        min_value=0, max_value=LARGEST_SEQ, help_text="Play on from after this many actions."
    )
