/** A playable table: joins a game's session to the board, the player's input and the tally. */

import { byId } from "../lib/dom.js";
import { glideTime } from "./animate.js";
import { Pointer } from "./drag.js";
import { Finisher } from "./finish.js";
import { Hand } from "./hand.js";
import { Keyboard } from "./keyboard.js";
import { Marks, UNMARKED } from "./marks.js";
import { TROUBLES, refusalText } from "./refusals.js";
import { Board } from "./render.js";
import { Session } from "./session.js";
import { ShownGame } from "./shown.js";
import { sound } from "./sound.js";
import * as storage from "./storage.js";
import { showTally } from "./tally.js";
import { socketTransport } from "./transport.js";
import { announce, hush, notify, placeNotice, showConnection } from "./voice.js";
import { actionTaken, news } from "./words.js";

/** @import {Transport} from "./transport.js" */
/** @import {Act, Action, Refusal, Snapshot, Variant} from "./types.js" */

/**
 * Fires `change` when the view may have changed, `finish` once the server agrees that the game is
 * over, and `replaced` (with the new id as its detail) when another tab has started a new game.
 */
export class Table extends ShownGame {
  /** Resolves when a finished game's result may be shown: after a win, a moment later. */
  celebrated = Promise.resolve();
  #isFinished = false;
  #finisher;

  /**
   * @param {Variant} variant
   * @param {Snapshot} snapshot
   * @param {Transport} [transport]
   */
  constructor(variant, snapshot, transport = socketTransport) {
    super(variant, snapshot);
    /** For the next game that is loaded. */
    this.transport = transport;
    this.session = this.#open(variant, snapshot);
    this.view = this.session.state.view;
    const game = this;
    /** @type {Act} */
    const act = (action) => this.act(action);
    const board = (this.board = new Board(byId("board"), variant, game.piles));
    const marks = (this.marks = new Marks(board));
    const hand = (this.hand = new Hand({ game, board, marks, act }));
    this.pointer = new Pointer({ game, board, marks, hand, act });
    this.keyboard = new Keyboard({ game, board, hand, act });
    this.#finisher = new Finisher(game, (move) => !this.session.act(move));
    this.board.drawn = () => {
      this.marks.draw();
      this.keyboard.buttons.draw();
      this.pointer.redrawn();
      placeNotice();
    };
  }

  /** Lays the game out, once the page is listening. */
  start() {
    this.#isFinished = false;
    this.view = this.session.state.view;
    this.hand.held = null;
    this.hand.targets = [];
    this.keyboard.reset();
    this.marks.set(UNMARKED);
    const isNew = this.view.seq === 0 && this.isPlaying && this.session.isSaved;
    this.board.reset(this.variant, this.piles, isNew, this.view.turnovers);
    this.#update();
    this.#finisher.allow(true);
    this.session.flush();
  }

  /**
   * Moves on to another game.
   * @param {Variant} variant
   * @param {Snapshot} snapshot
   * @param {boolean} [isKept] Whether the game that it leaves goes on, in other tabs or later.
   */
  load(variant, snapshot, isKept = snapshot.id === this.session.id) {
    this.session.close(isKept ? undefined : snapshot.id);
    this.variant = variant;
    this.session = this.#open(variant, snapshot);
    hush();
    this.start();
  }

  /** Wins a game that needs only its last cards sent home, and says whether it was such a one. */
  winIfDecided() {
    return this.#finisher.hurry();
  }

  /**
   * A page's own reason to turn an action down, whatever the rules say. Empty if it has none.
   * @type {(action: Action | {type: "redo"}) => string}
   */
  objection() {
    return "";
  }

  /**
   * Takes an action, or tells the player why not.
   * @param {Action | {type: "redo"}} action
   */
  act(action) {
    const objection = this.objection(action);
    if (objection) {
      this.hand.hold(null);
      notify(objection);
      return false;
    }
    const { piles } = this;
    const { dragged } = this.board;
    // Dragged cards must be let go before the board draws them in their new place.
    this.board.release();
    const reason = this.session.act(action);
    if (reason) {
      if (dragged.length) this.hand.putBack();
      this.board.show(piles);
      this.#explain(action, reason);
      return false;
    }
    hush();
    this.hand.putBack();
    if (dragged.length) this.board.show(this.piles);
    announce(actionTaken(this.tables, piles, action));
    this.#finisher.allow(action.type !== "undo");
    sound(action.type !== "deal" ? "move" : this.tables.deal.waste ? "draw" : "deal");
    return true;
  }

  /**
   * @param {Action | {type: "redo"}} action
   * @param {Refusal} reason
   */
  #explain(action, reason) {
    const { dealer, zones } = this.board.layout;
    const pile = action.type === "move" ? action.to : action.type === "deal" ? dealer : "";
    notify(refusalText(reason), zones[pile] && this.board.rectOf({ pile, count: 1 }));
    if (reason.code === "deal_blocked") {
      const spaces = this.shape.rules.blockingSpaces(this.piles);
      this.marks.set({ hint: { cards: null, targets: spaces } });
    }
  }

  /**
   * @param {Variant} variant
   * @param {Snapshot} snapshot
   */
  #open(variant, snapshot) {
    return new Session(variant, snapshot, {
      transport: this.transport,
      storage,
      listener: {
        changed: () => this.#changed(),
        overruled: (reason) => {
          this.#finisher.allow(false);
          notify(refusalText(reason));
        },
        connection: (trouble) => showConnection(trouble && TROUBLES[trouble]),
        replaced: (detail) => this.dispatchEvent(new CustomEvent("replaced", { detail })),
      },
    });
  }

  #changed() {
    const before = this.view;
    this.view = this.session.state.view;
    this.hand.revalidate();
    if (JSON.stringify(before.piles) !== JSON.stringify(this.piles)) {
      this.board.show(this.piles, this.view.turnovers);
      this.marks.set({ hint: null, pointed: null });
      // After the words for the action itself, which `act` is about to say.
      const words = news(this.variant, before, this.view);
      queueMicrotask(() => announce(words));
      if (this.view.runs > before.runs) sound(this.view.status === "won" ? "win" : "run");
    }
    this.#update();
    this.#finisher.consider();
  }

  /** @param {string} id */
  async #celebrate(id) {
    const { celebrate } = await import("./celebrate.js");
    if (this.view.id === id) await celebrate(this.board);
  }

  #update() {
    const { view, session } = this;
    showTally(this);
    this.board.element.dataset.saved = String(session.isSaved);
    this.board.element.dataset.game = view.id;
    this.dispatchEvent(new Event("change"));

    if (session.state.saved.confirmed.status !== "playing" && !this.#isFinished) {
      this.#isFinished = true;
      this.marks.set({ hint: null });
      const celebrates = view.status === "won" && glideTime();
      // A celebration that cannot be fetched must not hold the result back.
      this.celebrated = celebrates ? this.#celebrate(view.id).catch(() => {}) : Promise.resolve();
      this.dispatchEvent(new Event("finish"));
    }
  }
}
