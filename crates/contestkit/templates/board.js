/* exported Board, element, keepAddress */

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
 * Keeps the page's address up to date. Firefox and Safari refuse a page that changes its address
 * too often, so of many changes in quick succession only the first and the last are made.
 */
const keepAddress = (() => {
  const PAUSE = 400;
  /** @type {string | undefined} */
  let waiting;
  let isPausing = false;
  const flush = () => {
    const hash = waiting;
    waiting = undefined;
    try {
      if (hash !== undefined) history.replaceState(null, "", hash);
    } catch {
      waiting = hash; // The browser's allowance is used up, so it is tried again after the pause.
    }
  };
  const write = () => {
    isPausing = waiting !== undefined;
    flush();
    if (isPausing) setTimeout(write, PAUSE);
  };
  // What is still waiting belongs to the entry of the history that has just been left.
  addEventListener("popstate", () => (waiting = undefined));
  addEventListener("click", ({ target }) => target instanceof Element && target.closest("a") && flush(), true);
  return (/** @type {string} */ hash) => {
    waiting = hash;
    if (!isPausing) write();
  };
})();

// Choosing an entry of a table marks the entries that it is worked out from.
document.addEventListener("focusin", ({ target }) => {
  if (!(target instanceof HTMLTableCellElement)) return;
  for (const cell of document.querySelectorAll("td.entry, td.source")) cell.className = "";
  target.className = "entry";
  for (const place of target.dataset.sources?.split(" ") ?? []) {
    const [row = 0, column = 0] = place.split(".").map(Number);
    target.closest("tbody")?.rows[row]?.cells[column]?.classList.add("source");
  }
});

/**
 * A move of the turn that is shown.
 * @typedef {object} Move
 * @property {HTMLLIElement} row Its row in the list of moves.
 * @property {string[]} spots The keys of the spots that a player touches to make it.
 * @property {string[]} run The keys of further spots that light up with it.
 * @property {string[]} twins Those of its run that belong to no other move, and so make this one too.
 */

/**
 * Ties the rows of a turn's moves to their spots on the board. It knows no game: the rows say which
 * spots a move touches, and the picture says where those are.
 */
class Board {
  /** @type {Move[]} */
  moves = [];
  /** The spots that the player has picked, towards a move that touches several. @type {string[]} */
  picked = [];
  #showsValues = false;
  /** The spots that stand for several, for which the board has no room. @type {SVGRectElement[]} */
  #standIns = [];

  /** @param {HTMLElement} main Holds the board's figure and the lists of moves. */
  constructor(main) {
    this.figure = element("figure", HTMLElement, main);
    main.addEventListener("click", ({ target }) => this.#light(target));
    // After a tap, the page puts a new board under the finger and moves the focus. Neither points at a move.
    main.addEventListener("pointerover", ({ target, pointerType }) => pointerType === "mouse" && this.#light(target));
    main.addEventListener("focusin", ({ target }) => {
      if (target instanceof Element && target.matches(":focus-visible")) this.#light(target);
    });
    // A finger leaves as soon as it is lifted, and what it has tapped should stay lit.
    main.addEventListener("pointerleave", ({ pointerType }) => pointerType === "mouse" && this.#light(null));
  }

  /**
   * Takes up the moves in `panel`, and scrolls the board to them.
   * @param {ParentNode} panel
   */
  show(panel) {
    const rows = [...panel.querySelectorAll("li")].filter((row) => "move" in row.dataset);
    const keys = (text = "") => this.#drawn(text.match(/\d+/g) ?? []);
    this.#standIns = this.spots().filter((spot) => spot.dataset.lastKey);
    const moves = rows.map((row) => ({ row, spots: keys(row.dataset.spots), run: keys(row.dataset.run) }));
    /** How many moves each spot belongs to. @type {Map<string, number>} */
    const uses = new Map();
    for (const key of moves.flatMap((move) => [...move.spots, ...move.run])) uses.set(key, (uses.get(key) ?? 0) + 1);
    this.moves = moves.map((move) => ({ ...move, twins: move.run.filter((key) => uses.get(key) === 1) }));
    for (const { row, spots } of moves) row.dataset.spots = spots.join(" ");
    this.picked = [];
    this.#light(null);
    this.paint();
    const played = this.moves.filter((move) => move.row.classList.contains("played"));
    const listed = played.length > 0 ? played : this.moves.filter((move) => !move.row.hidden);
    this.mark("played", played.flatMap((move) => [...move.spots, ...move.run]));
    this.scrollTo(listed.flatMap((move) => [...move.spots, ...move.run]));
  }

  /** @param {boolean} showsValues Whether each move's worth is to stand on the board. */
  showValues(showsValues) {
    this.#showsValues = showsValues;
    this.paint();
  }

  /** The spots of the position that is shown. */
  spots() {
    return [...this.figure.querySelectorAll("rect")].filter((rect) => rect.matches(".spot:not(.away)"));
  }

  /**
   * The moves that touch all of `keys`.
   * @param {string[]} keys
   */
  through(keys) {
    return this.moves.filter((move) => keys.every((key) => move.spots.includes(key) || move.twins.includes(key)));
  }

  /**
   * Gives a class to the spots with these keys, and to no others.
   * @param {string} name
   * @param {string[]} keys
   */
  mark(name, keys) {
    for (const spot of this.spots()) spot.classList.toggle(name, keys.includes(spot.dataset.key ?? ""));
  }

  /** Marks the spots that have been picked, and puts the worth of the best move beside each spot. */
  paint() {
    for (const badge of this.figure.querySelectorAll(".badge")) badge.remove();
    this.mark("picked", this.picked);
    if (!this.#showsValues) return;
    for (const spot of this.spots()) {
      const key = spot.dataset.key ?? "";
      const endsHere = (/** @type {Move} */ move) => move.spots.length === this.picked.length;
      const [best] = this.through([...this.picked, key])
        .filter((move) => !move.row.hidden && (!this.picked.includes(key) || endsHere(move)))
        .sort((one, other) => Number(one.row.dataset.rank) - Number(other.row.dataset.rank));
      if (best) spot.ownerSVGElement?.append(Board.#badge(spot, best.row));
    }
  }

  /**
   * Scrolls a board that is larger than its frame to these spots, or to their start if they do not
   * all fit. The page stays put.
   * @param {string[]} keys
   */
  scrollTo(keys) {
    const MARGIN = 24;
    const scroller = element(".scroller", HTMLElement, this.figure);
    const spots = this.spots().filter((spot) => keys.includes(spot.dataset.key ?? ""));
    const boxes = spots.map((spot) => spot.getBoundingClientRect());
    if (boxes.length === 0) return;
    const frame = scroller.getBoundingClientRect();
    /** @type {(start: "top" | "left", end: "bottom" | "right") => number} */
    const shift = (start, end) => {
      const toStart = Math.min(...boxes.map((box) => box[start])) - frame[start] - MARGIN;
      const toEnd = Math.max(...boxes.map((box) => box[end])) - frame[end] + MARGIN;
      return Math.min(toStart, Math.max(toEnd, 0));
    };
    scroller.scrollBy(shift("left", "right"), shift("top", "bottom"));
  }

  /**
   * The keys of the spots that are drawn for these `keys`.
   * @param {string[]} keys
   */
  #drawn(keys) {
    /** @type {(key: string) => string} */
    const drawn = (key) =>
      this.#standIns.find(({ dataset }) => Number(dataset.key) <= +key && +key <= Number(dataset.lastKey))?.dataset.key ?? key;
    return [...new Set(keys.map(drawn))];
  }

  /**
   * Lights the row or the spot that is pointed at, and all that belongs to it.
   * @param {EventTarget | null} target
   */
  #light(target) {
    const key = target instanceof SVGRectElement ? target.dataset.key : undefined;
    const pointed = this.moves.filter((move) => target instanceof Node && move.row.contains(target));
    const moves = key === undefined ? pointed : this.through([key]);
    const [only] = moves.length === 1 ? moves : [];
    for (const move of this.moves) move.row.classList.toggle("lit", moves.includes(move));
    this.mark("lit", only ? [...only.spots, ...only.run] : moves.length > 0 ? [key ?? ""] : []);
  }

  /**
   * The worth of the move in `row`: its mark, and its number if the spot has room for every digit.
   * @param {SVGRectElement} spot
   * @param {HTMLLIElement} row
   */
  static #badge(spot, row) {
    /** @type {(name: string, attributes: Record<string, string | number>) => SVGElement} */
    const make = (name, attributes) => {
      const made = document.createElementNS("http://www.w3.org/2000/svg", name);
      for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, String(value));
      return made;
    };
    const { mark = "", number = "", grade = "" } = row.dataset;
    const widthOf = (/** @type {string} */ digits) => 17 + 7 * digits.length;
    const digits = widthOf(number) <= spot.width.baseVal.value ? number : "";
    const width = widthOf(digits);
    const text = make("text", {});
    text.textContent = mark + digits;
    const badge = make("g", {
      class: `badge ${grade}`,
      transform: `translate(${spot.dataset.badge})`,
      "data-for": row.dataset.move ?? "",
      "aria-hidden": "true",
    });
    badge.append(make("rect", { x: -width / 2, y: -7, width, height: 14, rx: 7 }), text);
    return badge;
  }
}
