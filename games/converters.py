"""The parts of a URL that name a variant or a day."""

from datetime import date

from .engine import VARIANTS, Variant


class VariantConverter:
    # Grouped, because the schema publishes it between `^` and `$`.
    regex = f"(?:{'|'.join(sorted(VARIANTS, key=len, reverse=True))})"

    def to_python(self, value: str) -> Variant:
        return VARIANTS[value]

    def to_url(self, value: Variant | str) -> str:
        return value if isinstance(value, str) else value.slug


class DayConverter:
    regex = "[0-9]{4}-[0-9]{2}-[0-9]{2}"

    def to_python(self, value: str) -> date:
        return date.fromisoformat(value)

    def to_url(self, value: date | str) -> str:
        return str(value)
