/* global element */
/* exported Engine, Refusal */

// The shapes below are those of `src/protocol.rs`.

/** @typedef {{game: string, options: Record<string, string>}} Setting */
/** @typedef {{name: string, isUsers: boolean}} Made */
/** @typedef {{setting: Setting, case: string, seat: string, moves: Made[]}} Position */
/** @typedef {"show" | "undo" | "finish" | {play: string}} Action */
/** @typedef {{texts: string[], note: string}} Cases */

/**
 * @typedef {object} Offer
 * @property {string} name
 * @property {string} title
 * @property {string} rules HTML.
 * @property {boolean} hasTwoPlayers
 * @property {[number, number]} sizes
 * @property {[string, string][]} options
 */

/**
 * @typedef {object} View
 * @property {Position} position
 * @property {{board: string, panel: string, tables: string, announcement: string}} scene
 * @property {string} answer
 * @property {number} size
 * @property {boolean} canUndo
 * @property {boolean} isOver
 */

/**
 * A reply has one of these.
 * @typedef {object} Reply
 * @property {Offer[]} games
 * @property {Cases} cases
 * @property {View} view
 * @property {{message: string, place: [number, number] | null}} [refusal]
 */

/** Why a request was not met. */
class Refusal extends Error {
  /**
   * @param {string} message
   * @param {[number, number] | null} [place] The part of a pasted text that is at fault.
   */
  constructor(message, place) {
    super(message);
    this.place = place;
  }
}

/** The library, in a worker of its own, so that the page never waits for it. */
class Engine {
  #library = WebAssembly.compile(
    Uint8Array.from(atob(element("#wasm", HTMLElement).textContent), (byte) => byte.charCodeAt(0)),
  );
  #source = URL.createObjectURL(
    new Blob([element("#worker", HTMLElement).textContent], { type: "text/javascript" }),
  );
  /** @type {Worker | undefined} */
  #worker;
  /** Ends the request that is under way. @type {((why: Refusal) => void) | undefined} */
  #abandon;
  #onProgress;

  /** @param {(share: number) => void} onProgress */
  constructor(onProgress) {
    this.#onProgress = onProgress;
  }

  /**
   * Sends a request, which takes the place of any that is under way.
   * @param {unknown} request
   * @returns {Promise<Reply>} It fails with a `Refusal`.
   */
  async ask(request) {
    const library = await this.#library;
    this.stop("");
    if (!this.#worker) {
      this.#worker = new Worker(this.#source);
      this.#worker.postMessage(library);
    }
    const worker = this.#worker;
    /** @type {Reply} */
    const reply = await new Promise((resolve, reject) => {
      this.#abandon = reject;
      worker.onerror = ({ message }) => this.stop(`the solver broke off: ${message}`);
      worker.onmessage = (/** @type {MessageEvent<number | string>} */ { data }) => {
        if (typeof data === "number") return this.#onProgress(data);
        this.#abandon = undefined;
        resolve(JSON.parse(data));
      };
      worker.postMessage(JSON.stringify(request));
    });
    if (reply.refusal) throw new Refusal(reply.refusal.message, reply.refusal.place);
    return reply;
  }

  /**
   * Ends the request that is under way, if there is one, together with its worker.
   * @param {string} message What that request fails with.
   */
  stop(message) {
    if (!this.#abandon) return;
    this.#worker?.terminate();
    this.#abandon(new Refusal(message));
    this.#worker = this.#abandon = undefined;
  }
}
