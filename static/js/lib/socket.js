/** A WebSocket that comes back by itself. */

/** A socket that has been quiet this long is asked for news, which also shows that it is alive. */
const QUIET_MS = 20_000;
const ANSWER_MS = 5000;

export class Socket {
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #timer = 0;
  #isPaused = false;

  /**
   * @param {string} path
   * @param {(message: any) => void} onMessage
   */
  constructor(path, onMessage) {
    this.url = `${location.origin.replace("http", "ws")}${path}`;
    this.onMessage = onMessage;
    this.#connect();
    // A phone closes the sockets of a page that it puts away.
    const wake = () => this.#socket || this.#isPaused || document.hidden || this.#connect();
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
  }

  get isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  /** @param {object} message Dropped if the socket is down. */
  send(message) {
    if (this.isOpen) this.#socket?.send(JSON.stringify(message));
  }

  /** Closes it until `resume`. */
  pause() {
    this.#isPaused = true;
    this.#close();
    clearTimeout(this.#timer);
  }

  resume() {
    this.#isPaused = false;
    if (!this.#socket) this.#connect();
  }

  #connect() {
    this.#socket = new WebSocket(this.url);
    this.#socket.onclose = () => this.#drop();
    this.#socket.onmessage = ({ data }) => {
      this.#failures = 0;
      this.#after(QUIET_MS, () => {
        this.send({ type: "ping" });
        this.#after(ANSWER_MS, () => this.#drop());
      });
      this.onMessage(JSON.parse(data));
    };
    this.#after(2 * ANSWER_MS, () => this.#drop());
  }

  #close() {
    if (this.#socket) this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket?.close();
    this.#socket = null;
  }

  #drop() {
    this.#close();
    // Spread out, so that a restarted server is not met by everyone at once.
    const delay = Math.min(250 * 2 ** this.#failures++, 4000) * (0.5 + Math.random());
    this.#after(delay, () => this.#connect());
  }

  /**
   * @param {number} delay
   * @param {() => void} action Takes the place of whatever was to happen next.
   */
  #after(delay, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }
}
