"""Every branch of every template is marked, including those that no browser test reaches."""

import re

import pytest
from django.conf import settings

TEMPLATES = settings.ASSETS_DIR / "templates"
# The API's reference stays English, and the other two are read only by programs.
ENGLISH = ("api/", "app/robots.txt", "app/image.html")

_SKIPPED = re.compile(
    r"""\{%\ (blocktranslate|comment)\b.*?\{%\ end\1\ %\}
    | \{%\ block\ (?:body_class|width)\ %\}.*?\{%\ endblock\ %\}
    | <script\b[^>]*application/json.*?</script>
    | <code\b.*?</code> | \{%.*?%\} | \{\{.*?\}\} | \{\#.*?\#\} | &\w+; | \bSpinneret\b""",
    re.DOTALL | re.VERBOSE,
)
_READ_ATTRIBUTE = re.compile(r'\s(?:aria-label|title|alt|placeholder)="([^"]*)"')


def unmarked_words(source):
    markup = _SKIPPED.sub(" ", source)
    texts = [re.sub(r"<[^>]*>", " ", markup), *_READ_ATTRIBUTE.findall(markup)]
    return re.findall(r"[A-Za-z]{2,}", " ".join(texts))


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (
            '<p class="lead">{% if won %}{% translate "Won" %}{% else %}Lost{% endif %}</p>',
            ["Lost"],
        ),
        ('<a href="/daily/" title="Today">{{ name }}</a>', ["Today"]),
        ("{% blocktranslate trimmed %}Hello <b>{{ name }}</b>{% endblocktranslate %}", []),
    ],
)
def test_words_outside_the_translation_tags_are_found(source, words):
    assert unmarked_words(source) == words


def test_no_template_has_an_unmarked_word():
    names = (path.relative_to(TEMPLATES).as_posix() for path in TEMPLATES.rglob("*.*"))
    found = {
        name: words
        for name in names
        if not name.startswith(ENGLISH)
        and (words := unmarked_words((TEMPLATES / name).read_text(encoding="utf-8")))
    }
    assert found == {}
