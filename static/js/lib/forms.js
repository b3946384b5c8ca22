/** Keeps a double click from sending a form twice. */

/** After this a form can be sent again, since the player may have stopped the page loading. */
const TIMEOUT_MS = 10_000;

export function sendFormsOnce() {
  /** @type {Set<EventTarget | null>} The buttons pressed. One form may have many. */
  const pressed = new Set();

  // On the window, so that it hears last, and passes over forms that a script has taken.
  addEventListener("submit", (event) => {
    const { target, submitter, defaultPrevented } = event;
    if (defaultPrevented || /** @type {HTMLFormElement} */ (target).method !== "post") return;
    const button = submitter ?? target;
    if (pressed.has(button)) return event.preventDefault();
    pressed.add(button);
    setTimeout(() => pressed.delete(button), TIMEOUT_MS);
  });

  // A page brought back by the Back button is as it was left.
  addEventListener("pageshow", ({ persisted }) => persisted && pressed.clear());
}
