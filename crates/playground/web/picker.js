/* global element */
/* exported Picker */

/** A second tap within this many milliseconds of a move is half of a double tap. */
const DOUBLE_TAP = 300;

/** Turns clicks, taps and keys on the board and in the list of moves into moves. */
class Picker {
  #choices = element("#choices", HTMLElement);
  #board;
  #page;
  #movedAt = -Infinity;
  #isFinger = false;
  /** The spot of the last click, if it was on one. @type {string | undefined} */
  #lastKey;

  /**
   * @param {HTMLElement} main
   * @param {Board} board
   * @param {object} page
   * @param {() => boolean} page.isReady Whether it is the user's turn.
   * @param {(move: string) => void} page.play
   * @param {(spots: string[]) => void} page.explain Says why these spots are no move.
   * @param {() => void} page.onPick Is told when the picked spots change.
   */
  constructor(main, board, page) {
    this.#board = board;
    this.#page = page;
    main.addEventListener("pointerdown", ({ pointerType }) => (this.#isFinger = pointerType === "touch"));
    main.addEventListener("click", (event) => this.#click(event));
    board.figure.addEventListener("keydown", (event) => this.#press(event));
    addEventListener("keydown", ({ key }) => key === "Escape" && board.picked.length > 0 && this.#letGo());
  }

  /** Makes buttons of the spots that lead to a move, and offers what the picked ones could mean. */
  refresh() {
    const board = this.#board;
    const buttons = [];
    for (const spot of board.spots()) {
      const key = spot.dataset.key ?? "";
      // A move that is not worth listing gets no outline, but the keyboard must still reach it.
      const moves = board.through([...board.picked, key]);
      const isOpen = moves.some((move) => !move.row.hidden) || board.picked.includes(key);
      spot.classList.toggle("open", isOpen);
      for (const name of ["role", "aria-label", "aria-pressed"]) spot.removeAttribute(name);
      if (!isOpen && moves.length === 0) {
        spot.removeAttribute("tabindex");
        continue;
      }
      const names = moves.slice(0, 4).map((move) => move.row.dataset.label);
      spot.setAttribute("role", "button");
      spot.setAttribute("aria-label", names.join(", or ") || "The piece that you picked");
      if (board.picked.length > 0) spot.setAttribute("aria-pressed", String(board.picked.includes(key)));
      buttons.push(spot);
    }
    // The board is one stop for Tab, and the arrow keys move within it.
    const first = buttons.find((spot) => spot === document.activeElement) ?? buttons.find((spot) => spot.matches(".open"));
    for (const spot of buttons) spot.setAttribute("tabindex", spot === first ? "0" : "-1");
    this.#offerChoices();
  }

  #offerChoices() {
    const { picked } = this.#board;
    const exact = this.#board.through(picked).filter((move) => move.spots.length === picked.length);
    const buttons = exact.map(({ row }) => {
      const button = Object.assign(document.createElement("button"), { className: "primary" });
      button.textContent = row.dataset.offer ?? "";
      button.dataset.choice = row.dataset.move;
      return button;
    });
    const cancel = Object.assign(document.createElement("button"), { id: "let-go", textContent: "Cancel" });
    this.#choices.replaceChildren(...(picked.length > 0 ? [...buttons, cancel] : []));
  }

  /** @param {MouseEvent} event */
  #click({ target, detail, timeStamp }) {
    const isQuick = detail > 1 || (this.#isFinger && detail > 0 && timeStamp - this.#movedAt < DOUBLE_TAP);
    // A quick tap on another spot of the board is meant as a move of its own.
    const key = target instanceof SVGRectElement ? target.dataset.key : undefined;
    const isDouble = isQuick && (key === undefined || this.#lastKey === undefined || key === this.#lastKey);
    this.#lastKey = key;
    if (!(target instanceof Element) || isDouble || !this.#page.isReady()) return;
    const button = target.closest("button");
    const move = button?.dataset.choice ?? button?.closest("li")?.dataset.move;
    if (move !== undefined) this.#play(move);
    else if (button?.id === "let-go") this.#letGo();
    else if (key) this.#touch(key);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { target: spot, key } = event;
    if (!(spot instanceof SVGRectElement) || event.altKey || event.ctrlKey || event.metaKey) return;
    const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[key];
    if (step) {
      const next = this.#neighbour(spot, step, key === "ArrowUp" || key === "ArrowDown");
      spot.setAttribute("tabindex", "-1");
      next.setAttribute("tabindex", "0");
      next.focus();
    } else if (key === "Enter" || key === " ") {
      if (!event.repeat && this.#page.isReady()) this.#touch(spot.dataset.key ?? "");
    } else {
      return;
    }
    event.preventDefault();
  }

  /**
   * Left and right go through all spots with a move in reading order. Up and down go to the nearest one.
   * @param {SVGRectElement} spot
   * @param {number} step
   * @param {boolean} isVertical
   */
  #neighbour(spot, step, isVertical) {
    const x = (/** @type {SVGRectElement} */ it) => it.x.baseVal.value - spot.x.baseVal.value;
    const y = (/** @type {SVGRectElement} */ it) => it.y.baseVal.value - spot.y.baseVal.value;
    const open = this.#board.spots().filter((it) => it.hasAttribute("tabindex"));
    open.sort((one, other) => y(one) - y(other) || x(one) - x(other));
    if (!isVertical) return open.at((open.indexOf(spot) + step) % open.length) ?? spot;
    const beyond = open.filter((it) => y(it) * step > 0);
    return beyond.sort((one, other) => Math.hypot(x(one), y(one)) - Math.hypot(x(other), y(other)))[0] ?? spot;
  }

  /**
   * Picks a spot or lets go of it. If the picked spots can mean only one move, that is made.
   * @param {string} key
   */
  #touch(key) {
    const { picked } = this.#board;
    if (picked.includes(key)) return this.#pick(picked.filter((other) => other !== key));
    const keys = [...picked, key];
    const [move, ...others] = this.#board.through(keys);
    if (!move) return this.#page.explain(keys);
    const isPlain = others.length === 0 && !move.row.hidden && !("confirm" in move.row.dataset);
    if (isPlain && move.spots.length === keys.length) this.#play(move.row.dataset.move ?? "");
    else this.#pick(keys);
  }

  /** @param {string[]} keys */
  #pick(keys) {
    this.#board.picked = keys;
    this.#board.paint();
    this.refresh();
    this.#page.onPick();
  }

  #letGo() {
    const hadFocus = this.#choices.contains(document.activeElement);
    this.#pick([]);
    if (hadFocus) this.#board.spots().find((spot) => spot.getAttribute("tabindex") === "0")?.focus();
  }

  /** @param {string} move */
  #play(move) {
    this.#movedAt = performance.now();
    this.#page.play(move);
  }
}
