/** Opens the masthead's menu, and closes it or a dialog when the player presses outside. */

import { all, byId, onClick } from "../lib/dom.js";

// A private site's strangers have no menu.
for (const button of all("#menu-button")) wireMenu(button, byId("menu"));

/**
 * @param {HTMLElement} button
 * @param {HTMLElement} menu
 */
function wireMenu(button, menu) {
  const isOpen = () => button.ariaExpanded === "true";

  /** @param {boolean} shown */
  function show(shown) {
    // The focus must not be left on something hidden.
    if (isOpen() && !shown && menu.contains(document.activeElement)) button.focus();
    button.ariaExpanded = String(shown);
  }

  /** @param {Event} event */
  function closeIfOutside({ target }) {
    if (target instanceof Node && !menu.contains(target) && !button.contains(target)) show(false);
  }

  button.addEventListener("click", () => show(!isOpen()));
  menu.addEventListener("click", () => show(false));
  document.addEventListener("pointerdown", closeIfOutside, true);
  document.addEventListener("focusin", closeIfOutside);
  // On the window, so that the board sees the menu still open and leaves this key alone.
  addEventListener("keydown", ({ key }) => key === "Escape" && show(false));
}

onClick("language", async (code) => {
  const { chooseLanguage } = await import("./language.js");
  chooseLanguage(code);
});

// Safari ignores `closedby`. A press on the backdrop reaches the dialog, outside its box.
for (const dialog of /** @type {HTMLDialogElement[]} */ (all('dialog[closedby="any"]'))) {
  /** @param {MouseEvent} event */
  const isOnBackdrop = ({ target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    return target === dialog && (x < left || x > right || y < top || y > bottom);
  };
  let beganOnBackdrop = false;
  dialog.addEventListener("pointerdown", (event) => (beganOnBackdrop = isOnBackdrop(event)));
  dialog.addEventListener("click", (event) => {
    if (beganOnBackdrop && isOnBackdrop(event)) dialog.close();
    beganOnBackdrop = false;
  });
}
