"""Finds text that is cut off, spills out of its control, or lies over other text."""

from .table import UPRIGHT

SMALLEST = UPRIGHT | {"viewport": {"width": 320, "height": 568}}

_MISFITS = """() => {
  const SLACK = 1.5;
  const BOXES = "button, .button, .segments > *, th, td, dialog, .slot, .tag";
  const faults = [];
  const spills = (inner, outer) =>
    inner.left < outer.left - SLACK || inner.right > outer.right + SLACK;

  /** The lines of each text that is drawn. One that can be scrolled to is `loose`. */
  function textsIn(root) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const found = [];
    next: while (walker.nextNode()) {
      const { data, parentElement: parent } = walker.currentNode;
      const shown = { visibilityProperty: true, opacityProperty: true };
      if (!data.trim() || !parent.checkVisibility(shown) || parent.closest("textarea")) continue;
      const range = document.createRange();
      range.selectNode(walker.currentNode);
      const text = { words: data.trim().slice(0, 40), lines: [...range.getClientRects()] };
      let isCut = false, loose = false;
      for (let each = parent; each; each = each.parentElement) {
        const style = getComputedStyle(each), box = each.getBoundingClientRect();
        if (style.clipPath === "inset(50%)" || box.bottom < 0) continue next;
        if (/auto|scroll/.test(style.overflowX)) {
          loose ||= !each.matches("dialog, .menu");
          text.layer ??= each;
        }
        if (/fixed|sticky/.test(style.position)) text.layer ??= each;
        const bounds = each.matches(`${BOXES}, html`) || /hidden|clip/.test(style.overflowX);
        isCut ||= bounds && !loose && text.lines.some((line) => spills(line, box));
        if (each === root) break;
      }
      if (isCut) faults.push(`cut off: ${text.words}`);
      found.push(text);
    }
    return found;
  }

  function overlap(a, b) {
    const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
    // A line's box is taller than its letters.
    return across > SLACK && down > Math.min(a.height, b.height) / 2;
  }

  function check(root) {
    const texts = textsIn(root);
    for (const [index, one] of texts.entries())
      for (const other of texts.slice(0, index).filter(({ layer }) => layer === one.layer))
        if (one.lines.some((a) => other.lines.some((b) => overlap(a, b))))
          faults.push(`overlap: ${other.words} / ${one.words}`);
    const pen = document.createElement("canvas").getContext("2d");
    for (const field of root.querySelectorAll("select, input[placeholder]")) {
      const { fontSize, fontFamily, paddingLeft, paddingRight } = getComputedStyle(field);
      const words = field.placeholder ?? field.selectedOptions[0]?.text ?? "";
      const cross = field.type === "search" ? parseFloat(fontSize) : 0;
      const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - cross;
      pen.font = `${fontSize} ${fontFamily}`;
      const isShown = field.checkVisibility({ opacityProperty: true });
      if (isShown && pen.measureText(words).width > room + SLACK) faults.push(`cut off: ${words}`);
    }
    for (const field of root.querySelectorAll("input[type=date]")) {
      const given = field.offsetWidth;
      field.style.minWidth = "max-content";
      if (field.offsetWidth > given + SLACK) faults.push(`cut off: the date ${field.name}`);
      field.style.minWidth = "";
    }
  }

  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) faults.push("the page scrolls sideways");
  const open = [...document.querySelectorAll("dialog[open]")];
  for (const dialog of open) dialog.close();
  check(document.documentElement);
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.showModal();
    check(dialog);
    dialog.close();
  }
  const menu = document.getElementById("menu-button");
  if (menu) {
    menu.ariaExpanded = "true";
    check(document.getElementById("menu"));
    menu.ariaExpanded = "false";
  }
  return faults;
}"""


def misfits(page):
    """In the page, its menu and each of its dialogs."""
    return page.evaluate(_MISFITS)
