"""Why the engine refuses something. `str(error)` is an English sentence for the player."""

from .messages import Message


class EngineError(Exception):
    #: The kind of error. `message.code` names the very rule or fault.
    code = "refused"

    @property
    def message(self) -> str:
        """A `Message`, in every error that the engine raises."""
        message: str = self.args[0]
        return message


class WrongDeck(EngineError):
    code = "wrong_deck"


class IllegalAction(EngineError):
    code = "illegal_action"


class IllegalMove(IllegalAction):
    code = "illegal_move"


class IllegalDeal(IllegalAction):
    code = "illegal_deal"


class NothingToUndo(IllegalAction):
    code = "nothing_to_undo"

    def __init__(self) -> None:
        super().__init__(Message("nothing_to_undo"))


class GameOver(IllegalAction):
    code = "game_over"

    def __init__(self) -> None:
        super().__init__(Message("game_over"))
