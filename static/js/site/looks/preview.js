/** The small table in Settings, on which the chosen deck, back and table are seen together. */

import { all, byId } from "../../lib/dom.js";
import { prefersLargeFaces } from "../../lib/preferences.js";

const SVG = "http://www.w3.org/2000/svg";
const CARDS = ["7D", "JC", "QH", "KS"];

/**
 * @param {Element} parent
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function draw(parent, tag, attributes) {
  const element = parent.appendChild(document.createElementNS(SVG, tag));
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

export function showPreview() {
  const stage = byId("look-preview");
  if (stage.firstChild) return;
  const art = draw(stage, "svg", { class: "card-art", viewBox: "-45 -21 570 210" });
  // Not the board's own back, which a page without cards does not have.
  const back = draw(art, "g", { transform: "translate(12 14)" });
  draw(back, "rect", { class: "art-back", width: 100, height: 140, rx: 7 });
  const box = { x: 9, y: 9, width: 82, height: 122, preserveAspectRatio: "none" };
  draw(back, "image", { class: "back-picture", ...box });
  const faces = CARDS.map((_, at) => {
    const transform = `translate(${130 + at * 78} 15) rotate(${(at - 1.5) * 3} 50 140)`;
    return draw(art, "use", { width: 100, height: 140, transform });
  });
  const paint = () => {
    const face = prefersLargeFaces() ? "large" : "card";
    faces.forEach((use, at) => use.setAttribute("href", `#${face}-${CARDS[at]}`));
  };
  paint();
  document.addEventListener("preferences", paint);

  for (const { dataset, parentElement } of all('#looks [name="back"]'))
    parentElement?.style.setProperty("--swatch", `url("${dataset.file}") center / cover`);
}
