"""The variants, as the API describes them, in the reader's language."""

from typing import Any

from .engine import Message, Variant
from .translating import cache_per_language, translate, variant_name


def summary(variant: Variant) -> dict[str, Any]:
    return {
        "slug": variant.slug,
        "name": variant_name(variant),
        "cards": len(variant.cards),
        "runs": variant.runs_to_win,
    }


@cache_per_language
def with_tables(variant: Variant) -> dict[str, Any]:
    return summary(variant) | {"tables": _translated(variant.tables())}


def _translated(table: Any) -> Any:
    match table:
        case Message():
            return translate(table)
        case dict():
            return {key: _translated(value) for key, value in table.items()}
        case list():
            return [_translated(value) for value in table]
    return table
