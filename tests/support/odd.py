"""Values that programs get wrong, for Hypothesis to draw."""

from hypothesis import settings
from hypothesis import strategies as st

#: Each of these is refused by one database and not the other, or by some parser on the way.
WORST = ["a\0b", "\ud800", str(2**63), "0001-01-01", "9999-12-31"]
WORDS = [
    *WORST,
    "",
    "\0",
    "²",
    "-1",
    str(2**31),
    "9" * 5000,
    "NaN",
    "0000-00-00",
    "9999-12",
    "2023-02-29",
    "\r\nX: y",
    "%",
    "'\"\\",
    "<script>odd</script>",
    "//[",
    "\N{RIGHT-TO-LEFT OVERRIDE}🕷",
    "\N{ARABIC LIGATURE SALLALLAHOU ALAYHE WASALLAM}" * 30,
]

texts = st.sampled_from(WORDS) | st.text(max_size=12)
scalars = st.none() | st.booleans() | st.integers() | st.floats() | texts
values = st.recursive(
    scalars,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=5,
)


def examples(count: int) -> settings:
    """This many examples, or more in proportion under a deeper profile."""
    return settings(max_examples=count * settings().max_examples // 100)
