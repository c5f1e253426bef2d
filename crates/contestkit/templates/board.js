/* exported Board, element */

/**
 * The element that `selector` names, which the page must have.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} [within]
 * @returns {T}
 */
function element(selector, type, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`The page has no ${selector}.`);
  return found;
}

/**
 * A move of the turn that is shown.
 * @typedef {object} Move
 * @property {HTMLTableRowElement} row Its row in the table of moves.
 * @property {string[]} spots The keys of the places on the board that it touches.
 */

/**
 * Ties the rows of a turn's moves to their places on the board. It knows no game: the rows say
 * which places a move touches, and the picture says where those are.
 */
class Board {
  /** @type {Move[]} */
  #moves = [];
  /** The places that the player has pointed at, for a move that touches several. @type {string[]} */
  #picked = [];
  #showsValues = false;
  #figure;
  #play;

  /**
   * @param {HTMLElement} main Holds the board's figure and the turns' panels.
   * @param {(move: string) => void} [play] Makes a move, on a page where that can be done.
   */
  constructor(main, play) {
    this.#figure = element("figure", HTMLElement, main);
    this.#play = play;
    for (const type of ["pointerover", "focusin"]) {
      main.addEventListener(type, ({ target }) => this.#light(target));
    }
    main.addEventListener("pointerleave", () => this.#light(null));
    main.addEventListener("click", ({ target }) => this.#click(target));
  }

  /**
   * Takes up the moves of `panel`, and scrolls the board to them.
   * @param {ParentNode} panel
   */
  show(panel) {
    const rows = [...panel.querySelectorAll("tr")].filter((row) => "move" in row.dataset);
    this.#moves = rows.map((row) => ({ row, spots: row.dataset.spots?.match(/\d+/g) ?? [] }));
    this.#picked = [];
    this.#light(null);
    this.#paint();
    this.#scrollToMove();
  }

  /** @param {boolean} showsValues Whether each move's value is to stand on the board. */
  showValues(showsValues) {
    this.#showsValues = showsValues;
    this.#paint();
  }

  /** @returns {SVGRectElement[]} */
  #spots() {
    return [...this.#figure.querySelectorAll("rect")].filter((rect) => "key" in rect.dataset);
  }

  /**
   * The moves that touch all of `keys`.
   * @param {string[]} keys
   * @returns {Move[]}
   */
  #through(keys) {
    return this.#moves.filter((move) => keys.every((key) => move.spots.includes(key)));
  }

  /**
   * Lights the row or the place that is pointed at, and all that belongs to it.
   * @param {EventTarget | null} target
   */
  #light(target) {
    const key = target instanceof SVGRectElement ? target.dataset.key : undefined;
    const pointed = this.#moves.find((move) => target instanceof Node && move.row.contains(target));
    const moves = key === undefined ? [pointed] : this.#through([key]);
    const keys = pointed?.spots ?? (moves.length > 0 ? [key] : []);
    for (const move of this.#moves) move.row.classList.toggle("lit", moves.includes(move));
    for (const spot of this.#spots()) {
      spot.classList.toggle("lit", keys.some((lit) => lit === spot.dataset.key));
    }
  }

  /** @param {EventTarget | null} target */
  #click(target) {
    if (!this.#play) return;
    const key = target instanceof SVGRectElement ? target.dataset.key : undefined;
    const button = target instanceof Element ? target.closest("button") : null;
    const pressed = this.#moves.find((move) => move.row.contains(button));
    const move = key === undefined ? pressed : this.#pick(key);
    if (move) this.#play(move.row.dataset.move ?? "");
    else if (key === undefined) this.#picked = [];
    this.#paint();
  }

  /**
   * Adds a place to those picked, and returns the move that they stand for, if it is complete.
   * Where a longer move could follow, pointing at a picked place again completes it. So it does
   * for a move that is not listed, which is rarely meant.
   * @param {string} key
   * @returns {Move | undefined}
   */
  #pick(key) {
    const isAgain = this.#picked.includes(key);
    const extended = [...new Set([...this.#picked, key])];
    const picked = [extended, [key]].find((keys) => this.#through(keys).length > 0) ?? [];
    const moves = this.#through(picked);
    const exact = moves.find((move) => move.spots.length === picked.length);
    const isComplete = exact && (isAgain || (moves.length === 1 && !exact.row.hidden));
    this.#picked = isComplete ? [] : picked;
    return isComplete ? exact : undefined;
  }

  /** Marks the places that can be pointed at or have been, and puts the values beside them. */
  #paint() {
    for (const badge of this.#figure.querySelectorAll(".badge")) badge.remove();
    for (const spot of this.#spots()) {
      const key = spot.dataset.key ?? "";
      const isPicked = this.#picked.includes(key);
      spot.classList.toggle("open", Boolean(this.#play) && this.#through([key]).length > 0);
      spot.classList.toggle("picked", isPicked);
      // A place shows the best move through it, and a picked one the move that ends there.
      const [best] = this.#through([...this.#picked, key])
        .filter((move) => !move.row.hidden && (!isPicked || move.spots.length === this.#picked.length))
        .sort((one, other) => Number(one.row.dataset.rank) - Number(other.row.dataset.rank));
      if (this.#showsValues && best) spot.ownerSVGElement?.append(Board.#badge(spot, best.row));
    }
  }

  /**
   * The value of the move in `row`, at the place that the picture keeps for it beside `spot`.
   * @param {SVGRectElement} spot
   * @param {HTMLTableRowElement} row
   * @returns {SVGElement}
   */
  static #badge(spot, row) {
    /** @type {(name: string, attributes: Record<string, string | number>) => SVGElement} */
    const make = (name, attributes) => {
      const made = document.createElementNS("http://www.w3.org/2000/svg", name);
      for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, String(value));
      return made;
    };
    const text = make("text", {});
    text.textContent = row.dataset.value ?? "";
    const width = 7 * text.textContent.length + 6;
    const badge = make("g", {
      class: row.classList.contains("best") ? "badge best" : "badge",
      transform: `translate(${spot.dataset.badge})`,
    });
    badge.append(make("rect", { x: -width / 2, y: -7.5, width, height: 15 }), text);
    return badge;
  }

  /** A board that is larger than its frame is scrolled to the move, and the page stays put. */
  #scrollToMove() {
    const scroller = element(".scroller", HTMLElement, this.#figure);
    const listed = this.#moves.find((move) => !move.row.hidden);
    const spot = this.#spots().find((it) => it.dataset.key === listed?.spots[0]);
    if (!spot) return;
    const [place, frame] = [spot.getBoundingClientRect(), scroller.getBoundingClientRect()];
    if (place.top < frame.top || place.bottom + place.height > frame.bottom) {
      scroller.scrollTop += place.top - frame.top - frame.height / 3;
    }
    if (place.left < frame.left || place.right > frame.right) {
      scroller.scrollLeft += place.left - frame.left - frame.width / 2;
    }
  }
}
