"""What the puzzles' routes answer, for the schema."""

from rest_framework import serializers

from core.api.errors import ErrorSerializer
from games import engine
from games.api.replies import piles_field
from games.api.requests import ActionSerializer
from games.expert import LEVELS

from .goals import Goal
from .models import Attempt
from .playing import MOST_MOVES
from .traps import Trap


class ChoiceSerializer(serializers.Serializer[None]):
    variant = serializers.ChoiceField(LEVELS, required=False, help_text="Any, if left out.")
    goal = serializers.ChoiceField([each.value for each in Goal], required=False)


class LineSerializer(serializers.Serializer[None]):
    actions = serializers.ListField(
        child=ActionSerializer(), max_length=MOST_MOVES, help_text="The whole line, from the start."
    )

    @classmethod
    def read(cls, data: object) -> list[engine.Action]:
        return list(map(engine.action_from_json, cls().run_validation(data)["actions"]))


class TrapSerializer(serializers.Serializer[None]):
    move = ActionSerializer(help_text="The obvious move, which puts the goal out of reach.")
    reason = serializers.ChoiceField(
        [each.value for each in Trap],
        help_text="The answer puts `card` in that place, or moves `card` from under it, or makes "
        "that move later, or has another use for its cards, or none of these.",
    )
    card = serializers.CharField(required=False)


class PuzzleOutcomeSerializer(serializers.Serializer[None]):
    result = serializers.ChoiceField(
        Attempt.Result.values,
        help_text="All but `solved` are misses: a move put the goal out of reach, you resigned, "
        f"or {MOST_MOVES} moves did not reach it.",
    )
    rating_change = serializers.IntegerField()
    puzzle_rating = serializers.IntegerField(help_text="As it was before this result.")
    start = piles_field("The puzzle before any move.")
    answer = ActionSerializer(many=True, help_text="A shortest line from `start`.")
    was_obvious = serializers.BooleanField(help_text="Whether you missed by the hint's move.")
    trap = TrapSerializer()


class AttemptSerializer(serializers.Serializer[None]):
    id = serializers.UUIDField()
    number = serializers.IntegerField(help_text="The puzzle's, which is the same for everyone.")
    variant = serializers.ChoiceField(LEVELS)
    goal = serializers.ChoiceField(
        [each.value for each in Goal],
        help_text="Empty a column, finish a run, or turn up a card and have an empty column.",
    )
    length = serializers.IntegerField(help_text="The fewest moves that reach the goal.")
    is_daily = serializers.BooleanField(help_text="Whether it is today's puzzle of the day.")
    seq = serializers.IntegerField(help_text="How many actions have been accepted.")
    status = serializers.ChoiceField(["playing", "ended"])
    score = serializers.IntegerField(help_text="As in a game. It counts for nothing.")
    moves = serializers.IntegerField()
    runs = serializers.IntegerField()
    piles = piles_field("As in a game, with an empty stock. A card that has turned up is `?`.")
    rating = serializers.IntegerField(help_text="Your puzzle rating now.")
    is_provisional = serializers.BooleanField()
    outcome = PuzzleOutcomeSerializer(required=False, help_text="Once it has ended.")


class StaleAttemptSerializer(ErrorSerializer):
    applied = serializers.IntegerField(
        help_text="How many of the batch's first actions are already applied."
    )
    snapshot = AttemptSerializer()
