/* global element */
/* exported Engine, Refusal */

// The shapes below are those of `src/protocol.rs`.

/** @typedef {{game: string, options: Record<string, string>}} Setting */
/** @typedef {{name: string, isUsers: boolean}} Made */
/** @typedef {{setting: Setting, case: string, seat: string, moves: Made[]}} Position */
/** @typedef {"show" | "undo" | "finish" | {play: string}} Action */

/**
 * @typedef {object} Offer
 * @property {string[]} names Its name, and then its aliases.
 * @property {string} title
 * @property {string} source The judge and the number.
 * @property {string} rules HTML.
 * @property {[string, string][]} seats The value and the name of each, or none for one player.
 * @property {string} sizes The sizes that can be dealt in a sentence, or nothing if the game has no judge.
 * @property {[string, string, boolean][]} options The name and the help of each, and whether it is a flag.
 */

/**
 * One position of a game, in HTML.
 * @typedef {object} Frame
 * @property {string} board
 * @property {string} facts
 * @property {string} moves
 * @property {string} advice How to move, in plain text.
 * @property {string} hint The best move and the reason, in plain text.
 * @property {string} announcement Plain text.
 * @property {number[]} lastMove The keys of the spots of the move that led here.
 */

/**
 * @typedef {object} View
 * @property {Position} position
 * @property {Frame[]} passed The positions on the way, in which the solver moved.
 * @property {Frame} frame
 * @property {string} answer
 * @property {boolean} hasTables
 * @property {boolean} canUndo
 * @property {boolean} isOver
 */

/**
 * @typedef {object} Pasted
 * @property {string} case
 * @property {number} count How many cases the paste has.
 * @property {string[]} answers Those of all its cases, if there are several and the first was asked for.
 * @property {string} answer
 * @property {string} objection What is wrong with the answer that the paste states, or nothing.
 * @property {string} note
 */

/**
 * A reply has one of these.
 * @typedef {object} Reply
 * @property {Position} dealt
 * @property {Pasted} pasted
 * @property {View} view
 * @property {string} text
 * @property {{message: string, place: [number, number] | null, meant: string | null}} [refusal]
 */

/** Why a request was not met. One without a message was only overtaken by another. */
class Refusal extends Error {
  /**
   * @param {string} message
   * @param {[number, number] | null} [place] The part of a pasted text that is at fault.
   * @param {string | null} [meant] The game that the pasted text was meant for.
   */
  constructor(message, place = null, meant = null) {
    super(message);
    this.place = place;
    this.meant = meant;
  }
}

/** The library, in a worker of its own, so that the page never waits for it. */
class Engine {
  #library = Engine.#compile();
  #source = URL.createObjectURL(
    new Blob([element("#worker", HTMLElement).textContent], { type: "text/javascript" }),
  );
  /** @type {Worker | undefined} */
  #worker;
  /**
   * The requests that await a reply, oldest first.
   * @type {{resolve: (reply: Reply) => void, reject: (why: Refusal) => void}[]}
   */
  #waiting = [];
  #onProgress;

  /** @param {(share: number) => void} onProgress */
  constructor(onProgress) {
    this.#onProgress = onProgress;
  }

  /**
   * Sends a request. The library takes them in order.
   * @param {unknown} request
   * @returns {Promise<Reply>} It fails with a `Refusal`.
   */
  async ask(request) {
    const library = await this.#library.catch(() => {
      throw new Refusal("This browser is too old to run the solver. Please try a current one.");
    });
    const worker = (this.#worker ??= this.#start(library));
    /** @type {Reply} */
    const reply = await new Promise((resolve, reject) => {
      this.#waiting.push({ resolve, reject });
      worker.postMessage(JSON.stringify(request));
    });
    const { refusal } = reply;
    if (refusal) throw new Refusal(refusal.message, refusal.place, refusal.meant);
    return reply;
  }

  /**
   * Ends the requests that are under way, if there are any, together with their worker.
   * @param {string} message What they fail with.
   */
  stop(message) {
    if (this.#waiting.length === 0) return;
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const { reject } of this.#waiting.splice(0)) reject(new Refusal(message));
  }

  /** @param {WebAssembly.Module} library */
  #start(library) {
    const worker = new Worker(this.#source);
    worker.onerror = (event) => {
      event.preventDefault();
      this.stop("The solver broke off, most likely for lack of memory. Try a smaller case.");
    };
    worker.onmessage = (/** @type {MessageEvent<number | string>} */ { data }) => {
      if (worker !== this.#worker) return;
      if (typeof data === "number") this.#onProgress(data);
      else this.#waiting.shift()?.resolve(JSON.parse(data));
    };
    worker.postMessage(library);
    return worker;
  }

  /** The page holds the library compressed, in Base64. */
  static async #compile() {
    const text = atob(element("#wasm", HTMLElement).textContent);
    const packed = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
    const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
    return WebAssembly.compile(await new Response(stream).arrayBuffer());
  }
}
