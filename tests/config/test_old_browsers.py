"""Nothing that the site sends may need a browser later than Safari 16.0."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]

#: For each kind of file: a pattern that finds a later feature, and what to write instead.
TOO_NEW = {
    "static/**/*.css": {
        r"light-dark\(": "var(--if-light, a) var(--if-dark, b)",
        r"color-mix\(|\b(rgb|hsl|oklch|oklab)\(from": "a colour in site.css",
        r"@media[^{]*[<>]": "min-width or max-width",
        r"&|\{[^{}@]*;[^{}]*\{": "rules that are not nested",
        r":popover-open|:open\b|::details-content": "[open] or [aria-expanded]",
        r":user-(in)?valid|:dir\(|:nth-[a-z-]+\([^)]* of ": "a class",
        r"@(property|scope|starting-style)|anchor-name|position-anchor": "plain rules",
        r"\dr?(lh|cap)\b|\b(round|mod|rem|pow|abs)\(": "em, rem or calc()",
        r"text-decoration: *[a-z-]+ +[^;} ]": "the longhands of text-decoration",
        r"(?<![-\w])backdrop-filter": "a plain background",
    },
    "static/**/*.js": {
        r"\(\?<[=!]": "a group, in place of lookbehind",
        r"\bstatic \{": "a static field",
        r"(show|hide|toggle)Popover|:popover-open|requestClose\(": "<dialog> or <details>",
        r"\b(Object|Map)\.groupBy|\.withResolvers|Promise\.try|\.fromAsync": "a loop or a Promise",
        r"AbortSignal\.any|URL\.(canParse|parse)|Response\.json": "the constructor",
        r"requestIdleCallback|checkVisibility|startViewTransition|scrollend": "an older API",
        r"\.(union|intersection|difference|isSubsetOf)\(": "filter()",
        r"\.(keys|values|entries)\(\)\.(map|filter|find|some|every|toArray)": "[...iterator]",
        r"\bwith \{ *type:": "fetch()",
        r"matchMedia\([^;]*(width|height) [<>]": "min-width or max-width",
    },
    "templates/**/*.html": {
        r"\s(popover|popovertarget|commandfor)[\s=>]": "<dialog> or <details>",
        r"<search\b": 'role="search"',
        r'type="importmap"': "relative imports",
    },
}
COMMENT = re.compile(r"/\*.*?\*/|\{#.*?#\}", re.DOTALL)


@pytest.mark.parametrize("files", TOO_NEW)
def test_no_feature_is_too_new(files):
    sources = {path: COMMENT.sub("", path.read_text()) for path in ROOT.glob(files)}
    assert sources
    faults = [
        f"{path.relative_to(ROOT)}: {found[0]!r} is too new; use {instead}"
        for path, source in sources.items()
        for pattern, instead in TOO_NEW[files].items()
        for found in re.finditer(pattern, source)
    ]
    assert not faults, "\n".join(faults)
