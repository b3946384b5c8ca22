/** Tells a guest's open pages that a duel or a race may call them, so that they start to listen. */

const NAME = "duel-pending";

export function announcePending() {
  const channel = new BroadcastChannel(NAME);
  channel.postMessage(null);
  channel.close();
}

/** @param {() => void} listener Called once at most. */
export function onPending(listener) {
  const channel = new BroadcastChannel(NAME);
  channel.onmessage = () => {
    channel.close();
    listener();
  };
}
