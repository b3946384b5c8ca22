"""Noticing English on a page in Russian, where any word in Latin letters stands out."""

import re

_SAME_IN_ANY_LANGUAGE = re.compile(
    r"""https?://\S+ | \S+@example\.com
    | \b(Spinneret|UTC|API|IP|CSV|Excel|JSON|QR|Ctrl|Esc|Enter|Tab|Shift|Page\ (Up|Down))\b
    | \b(PySol|Freecell\ Solver|Solvitaire|Microsoft|Windows|SHA|Europe/Moscow)\b
    | \b(English|Deutsch|Español|Français)\b  # In the list of languages.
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


def is_english(text: str) -> bool:
    """One letter alone is a key or a card's rank."""
    return bool(re.search("[A-Za-z]{2}", _SAME_IN_ANY_LANGUAGE.sub(" ", text)))
