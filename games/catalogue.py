"""The variants, as URLs name them and as the API describes them."""

from functools import cache
from typing import Any

from .engine import VARIANTS, Variant


class VariantConverter:
    """Turns the slug in `<variant:name>` into its variant."""

    regex = "|".join(sorted(VARIANTS, key=len, reverse=True))

    def to_python(self, value: str) -> Variant:
        return VARIANTS[value]

    def to_url(self, value: Variant | str) -> str:
        return value if isinstance(value, str) else value.slug


def summary(variant: Variant) -> dict[str, Any]:
    return {
        "slug": variant.slug,
        "name": variant.name,
        "cards": len(variant.cards),
        "runs": variant.runs_to_win,
    }


@cache
def with_tables(variant: Variant) -> dict[str, Any]:
    return summary(variant) | {"tables": variant.tables()}
