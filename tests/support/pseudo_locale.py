"""A pseudo-locale, in which every marked text is its English in brackets: `⟦New deal⟧`.

It borrows the code of Russian. Django, allauth and the browser then write their own words (form
errors, months) in Cyrillic, so any Latin letters outside brackets are ours, and unmarked. It also
brings a decimal comma.
"""

import ast
import json
import os
import re
import shutil
import subprocess
from pathlib import Path

from .duels import RIGGED
from .needs import missing
from .server import MANAGE, ROOT

LANGUAGE = "ru"

# The texts are English, so they have its two plural forms and not Russian's four.
_HEADER = r"""msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\nPlural-Forms: nplurals=2; plural=(n != 1);\n"

"""

# Tags and placeholders stay outside the brackets, so that what fills a placeholder is checked too.
_NOT_TEXT = re.compile(r"(<[^>]*>|%\(\w+\)[sd]|%[sd]|\{\w*\})")
_TRANSLATION = re.compile(r'^(msgstr(?:\[\d\])?) ((?:".*"\n)+)', re.MULTILINE)
_BRACKETED = re.compile(r"⟦[^⟦⟧]*⟧")
_SAME_IN_ANY_LANGUAGE = re.compile(
    r"""https?://\S+ | \S+@example\.com
    | \b(Spinneret|UTC|Ada|Bob)\b  # Ada and Bob are the tests' players.
    | \b[AJQKT][SHDC]\b  # A card's code.""",
    re.VERBOSE,
)

#: Reports every text that a page shows or tells a screen reader, however briefly, to `noteTexts`.
WATCH_TEXTS = """document.addEventListener("readystatechange", () => {
  const ATTRIBUTES = ["title", "alt", "placeholder", "abbr", "label", "data-label", "aria-label",
    "aria-description", "aria-roledescription", "aria-valuetext"];
  const META = `meta[name=description], meta[property="og:title"],
    meta[property="og:description"], meta[property="og:image:alt"]`;
  function textsIn(node) {
    if (node instanceof Text) {
      if (node.parentElement?.closest("script, style, code, textarea")) return [];
      // With scripts on, the markup in <noscript> is parsed as text.
      if (node.parentElement?.matches("noscript")) return [node.data.replace(/<.*?>/g, "")];
      return [node.data];
    }
    const children = (node instanceof HTMLTemplateElement ? node.content : node).childNodes;
    return [...attributesOf(node), ...[...children].flatMap(textsIn)];
  }
  function attributesOf(node) {
    if (!(node instanceof Element)) return [];
    const names = node.matches(META) ? ["content"] : ATTRIBUTES;
    return names.map((name) => node.getAttribute(name) ?? "");
  }
  function textsChangedBy({ type, target, addedNodes }) {
    if (type === "attributes") return attributesOf(target);
    return type === "childList" ? [...addedNodes].flatMap(textsIn) : textsIn(target);
  }
  const note = (texts) => noteTexts(location.pathname, [...new Set(texts)]);
  note(textsIn(document));
  new MutationObserver((changes) => note(changes.flatMap(textsChangedBy))).observe(document, {
    subtree: true, childList: true, characterData: true, attributeFilter: ATTRIBUTES,
  });
  if (navigator.clipboard) navigator.clipboard.writeText = async (text) => note([text]);
}, { once: true })"""


def bracket(message: str) -> str:
    pieces = _NOT_TEXT.split(message)
    pieces[::2] = (re.sub(r"(?s)\S(.*\S)?", r"⟦\g<0>⟧", text) for text in pieces[::2])
    return "".join(pieces)


def is_unmarked(text: str) -> bool:
    """Whether a word is outside the brackets. One letter alone is a key or a card's rank."""
    removed = 1
    while removed:  # Brackets nest where a date's format holds a month's name.
        text, removed = _BRACKETED.subn(" ", text)
    return bool(re.search("[A-Za-z]{2}", _SAME_IN_ANY_LANGUAGE.sub(" ", text)))


def build(folder: Path) -> dict[str, str]:
    """Make the catalogues in `folder`, and return the environment of a server that uses them."""
    if not shutil.which("xgettext"):
        missing("GNU gettext, for the pseudo-locale,")
    environment = RIGGED | {
        "DJANGO_SETTINGS_MODULE": "tests.support.pseudo_settings",
        "PSEUDO_LOCALE_PATH": str(folder / "locale"),
    }
    # A copy, because `makemessages` writes temporary files beside the source.
    packages = {path.parent.name for path in ROOT.glob("*/__init__.py")} - {"tests"}
    for name in (*packages, "templates", "static/js"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for domain in ("django", "djangojs"):
        subprocess.run(
            [*MANAGE, "makemessages", "--locale", LANGUAGE, "--domain", domain],
            env=os.environ | environment | {"SPINNERET_DATA_DIR": str(folder / "data")},
            cwd=folder,
            check=True,
        )
        _translate(folder / "locale" / LANGUAGE / "LC_MESSAGES" / f"{domain}.po")
    return environment


def _translate(catalogue: Path) -> None:
    def bracketed(entry: re.Match[str]) -> str:
        english = "".join(map(ast.literal_eval, entry[2].splitlines()))
        return f"{entry[1]} {json.dumps(bracket(english), ensure_ascii=False)}\n"

    # `msgen` fills in each translation with its English.
    _header, entries = subprocess.check_output(["msgen", catalogue]).decode().split("\n\n", 1)
    catalogue.write_text(_HEADER + _TRANSLATION.sub(bracketed, entries), encoding="utf-8")
    compiled = catalogue.with_suffix(".mo")
    subprocess.run(["msgfmt", "--check-format", "-o", compiled, catalogue], check=True)
