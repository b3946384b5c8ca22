"""The few things about each game that are written rather than worked out, from words.toml."""

import tomllib
from dataclasses import dataclass
from pathlib import Path

DIFFICULTIES = {1: "Easy", 2: "Gentle", 3: "Medium", 4: "Hard", 5: "Very hard"}


@dataclass(frozen=True)
class Words:
    #: One line on what makes the game different.
    pitch: str
    minutes: int
    difficulty: int
    tips: list[str]

    @property
    def difficulty_name(self) -> str:
        return DIFFICULTIES[self.difficulty]

    @property
    def length_name(self) -> str:
        return "Quick" if self.minutes < 10 else "Long" if self.minutes > 20 else ""


_SOURCE = Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")

#: By slug.
WORDS = {slug: Words(**fields) for slug, fields in tomllib.loads(_SOURCE).items()}
