/* global Board, CaseForm, Engine, Picker, Question, Refusal, Tabs, element, redraw, wantsMotion */
/* exported GamePage */

/** Work that ends sooner, in milliseconds, shows no progress bar. */
const PATIENCE = 250;

/** How long the solver waits before it shows its move, and then before it makes it. */
const PAUSE = 450;

/** @typedef {(isCurrent: () => boolean) => Promise<void>} Task */

/** The page of one game. It passes what the user does to the library, and shows what comes back. */
class GamePage {
  #main = element("#game", HTMLElement);
  #list = element("#list", HTMLElement);
  #refusal = element("#refusal", HTMLElement);
  #seat = element("#seat", HTMLSelectElement);
  #hint = element("#hint", HTMLButtonElement);
  #progress = element("progress", HTMLProgressElement);
  #engine = new Engine((share) => (this.#progress.value = share));
  #form = new CaseForm();
  #question = new Question();
  #tabs = new Tabs(() => void this.#fillTables());
  #board = new Board(this.#main);
  #picker = new Picker(this.#main, this.#board, {
    isReady: () => this.#main.getAttribute("aria-busy") === "false" && this.#view?.isOver === false,
    play: (play) => this.#act({ play }),
    explain: (spots) => this.#explain(spots),
    onPick: () => this.#advise(),
  });
  #site;
  /** @type {Offer | undefined} */
  #offer;
  /** What is shown. @type {View | undefined} */
  #view;
  /** What is on the board, which trails the view while the solver moves. @type {Frame | undefined} */
  #frame;
  /** The case whose tables are in their tab. */
  #tablesOf = "";
  /** How many tasks have been started. Only the last may go on. */
  #tasks = 0;
  /** The timer that shows the progress bar. */
  #patience = 0;

  /**
   * @param {object} site
   * @param {(position: Position, isNewEntry: boolean) => void} site.remember Keeps it in the address.
   * @param {(position: Position) => string} site.linkTo
   * @param {(name: string) => Offer | undefined} site.offerCalled
   * @param {(offer: Offer) => void} site.enter Makes a new entry in the history for another game.
   */
  constructor(site) {
    this.#site = site;
    /** @type {(selector: string, type: string, act: () => unknown) => void} */
    const on = (selector, type, act) => {
      const target = element(selector, HTMLElement);
      target.addEventListener(type, (event) => {
        event.preventDefault();
        if (target.getAttribute("aria-disabled") !== "true") act();
      });
    };
    const move = element("#move", HTMLInputElement);
    on("#new", "click", () =>
      this.#leave("New game", () => this.#run((it) => this.#deal(it, this.#view?.position.setting.options))),
    );
    on("#undo", "click", () => this.#act("undo"));
    on("#hint", "click", () => this.#showHints(this.#hint.getAttribute("aria-pressed") !== "true"));
    on("#copy", "click", () => this.#copyLink());
    on("#finish", "click", () => this.#act("finish"));
    on("#restart", "click", () => this.#leave("Start over", () => this.#act("show", { moves: [] })));
    on("#stop", "click", () => this.#engine.stop("The solve was cancelled."));
    on("#typing", "submit", () => this.#main.getAttribute("aria-busy") === "true" || this.#act({ play: move.value }));
    on("#seat", "change", () => this.#changeSeat());
    on("#paste", "submit", () => this.#paste(0));
    on("#cases", "change", () => this.#paste(this.#form.cases.selectedIndex));
    on("#deal", "submit", () =>
      this.#leave("Deal", () => this.#runInForm((it) => this.#deal(it, this.#form.options, this.#form.size.value))),
    );
  }

  /**
   * Shows a position, or deals a case if there is none. After a refusal there is still a game to play.
   * @param {Offer} offer
   * @param {Omit<Position, "case"> & {case: string | null}} wanted
   */
  open(offer, wanted) {
    this.#present(offer);
    this.#form.clearVerdict();
    const setting = { game: offer.names[0] ?? "", options: wanted.setting.options };
    const seat = offer.seats.some(([value]) => value === wanted.seat) ? wanted.seat : this.#seat.value;
    this.#seat.value = seat;
    void this.#run(async (isCurrent) => {
      const text = wanted.case;
      try {
        if (text === null || (!text && offer.sizes)) await this.#deal(isCurrent, setting.options);
        else await this.#go(isCurrent, { setting, case: text, seat, moves: wanted.moves }, "show");
      } catch (error) {
        if (!(error instanceof Refusal) || !error.message) throw error;
        await this.#deal(isCurrent);
        throw new Refusal(`The position in the link was not opened, so here is a new one. ${error.message}`);
      }
    });
  }

  /** Ends whatever is under way. */
  close() {
    this.#tasks++;
    this.#engine.stop("");
    this.#question.withdraw();
  }

  /** @param {Offer} offer */
  #present(offer) {
    document.title = `${offer.title}: play a perfect opponent`;
    if (offer === this.#offer) return;
    [this.#offer, this.#view] = [offer, undefined];
    element("#title", HTMLElement).textContent = offer.title;
    element("#source", HTMLElement).textContent = offer.source;
    // The library wrote this HTML, and escaped all text in it.
    element("#rules", HTMLElement).innerHTML = offer.rules;
    element("#seating", HTMLElement).hidden = offer.seats.length === 0;
    this.#seat.replaceChildren(...offer.seats.map(([value, name]) => new Option(`As ${name}`, value)));
    for (const part of ["figure", "#facts", "#list", "#advice", "#choices", "#current", "#answer"]) {
      element(part, HTMLElement, this.#main).replaceChildren();
    }
    this.#form.present(offer);
    this.#tabs.select("rules");
  }

  /**
   * @param {() => boolean} isCurrent
   * @param {Setting["options"]} [options] Those that are missing are chosen to suit a browser.
   * @param {string} [size] Without one, the case is small.
   */
  async #deal(isCurrent, options = {}, size = "") {
    const setting = { game: this.#offer?.names[0] ?? "", options };
    const seed = Math.floor(Math.random() * 2 ** 32);
    const { dealt } = await this.#engine.ask({ deal: { setting, seed, size, seat: this.#seat.value } });
    this.#form.clearVerdict();
    await this.#go(isCurrent, dealt, "show");
  }

  /** @param {number} index Which of the paste's cases. */
  #paste(index) {
    const setting = { game: this.#offer?.names[0] ?? "", options: this.#form.options };
    this.#runInForm(async (isCurrent) => {
      const { pasted } = await this.#engine.ask({ paste: { setting, text: this.#form.text.value, index } });
      this.#form.accept(pasted, index);
      this.#showHints(false); // The user may want to try the new case first.
      await this.#go(isCurrent, { setting, case: pasted.case, seat: this.#seat.value, moves: [] }, "show", true);
    });
  }

  /**
   * Runs a task of the case's tab, where its refusal is shown.
   * @param {Task} task
   */
  #runInForm(task) {
    const switchTo = (/** @type {Offer} */ offer) => {
      const button = Object.assign(document.createElement("button"), { type: "button" });
      button.textContent = `Open it in ${offer.title}, ${offer.source}`;
      button.addEventListener("click", () => {
        this.#site.enter(offer);
        this.#present(offer);
        this.#tabs.select("case");
        this.#paste(0);
      });
      return button;
    };
    this.#form.clearVerdict();
    void this.#run(task, (refusal) => {
      const meant = refusal.meant && this.#site.offerCalled(refusal.meant);
      this.#form.refuse(refusal, meant ? [switchTo(meant)] : []);
    });
  }

  /**
   * Does something in the game that is shown.
   * @param {Action} action
   * @param {Partial<Position>} [changes]
   */
  #act(action, changes) {
    const position = this.#view?.position;
    if (position) void this.#run((it) => this.#go(it, { ...position, ...changes }, action));
  }

  /** @param {string[]} spots */
  #explain(spots) {
    const position = this.#view?.position;
    void this.#run(async () => {
      throw new Refusal((await this.#engine.ask({ whyNot: { position, spots: spots.map(Number) } })).text);
    });
  }

  /** Whether the user has made a move in the game that is shown. */
  #hasPlayed() {
    return this.#view?.position.moves.some((move) => move.isUsers) ?? false;
  }

  /**
   * Does something that ends the game on the board. If the user has played in it, the page asks first.
   * @param {string} label
   * @param {() => unknown} go
   */
  async #leave(label, go) {
    const text = "The moves that you have made will be lost. To keep them, cancel and copy the link.";
    if (!this.#hasPlayed() || (await this.#question.ask("Leave this game?", text, { leave: label }))) go();
  }

  /** The game would start over, or the solver would move for the user at once, so the page asks first. */
  async #changeSeat() {
    const [seat, view] = [this.#seat.value, this.#view];
    if (!view) return;
    if (seat === "both") return this.#act("show", { seat });
    if (!this.#hasPlayed()) return this.#act("show", { seat, moves: [] });
    const [text, stay] = view.isOver
      ? ["If you start over, the moves and the review of this game will be lost.", "Keep this game"]
      : ["If you go on from here, the solver takes over your side and makes its next move.", "Go on from here"];
    const choice = await this.#question.ask("Change sides?", text, { restart: "Start over", continue: stay });
    if (choice) this.#act("show", choice === "restart" ? { seat, moves: [] } : { seat });
    else if (this.#view === view) this.#seat.value = view.position.seat;
  }

  /** @param {boolean} areShown */
  #showHints(areShown) {
    this.#hint.setAttribute("aria-pressed", String(areShown));
    document.body.classList.toggle("with-values", areShown);
    this.#board.showValues(areShown);
    if (areShown && this.#tabs.selected === "rules") this.#tabs.select("moves");
    if (areShown) element("#announcer", HTMLElement).textContent = this.#view?.frame.hint ?? "";
    if (this.#main.getAttribute("aria-busy") === "false") this.#advise();
  }

  async #copyLink() {
    if (!this.#view) return;
    const [button, link] = [element("#copy", HTMLElement), this.#site.linkTo(this.#view.position)];
    if (!new URLSearchParams(new URL(link).hash.slice(1)).has("case")) {
      this.#refusal.textContent = "This position is too long for a link, so the link opens the game alone.";
    }
    try {
      await navigator.clipboard.writeText(link);
      button.textContent = element("#announcer", HTMLElement).textContent = "Copied ✓";
      setTimeout(() => (button.textContent = "Copy link"), 1500);
    } catch {
      prompt("Copy this link:", link);
    }
  }

  /** Says under the board what the user can do. */
  #advise() {
    const { advice = "", hint = "" } = this.#view?.frame ?? {};
    const { picked } = this.#board;
    const canGoOn = this.#board.through(picked).some((move) => move.spots.length > picked.length);
    const plain = (this.#hint.getAttribute("aria-pressed") === "true" && hint) || advice;
    element("#advice", HTMLElement).textContent = picked.length === 0 ? plain : canGoOn ? "Pick another, or:" : "";
    this.#refusal.textContent = "";
  }

  async #fillTables() {
    const position = this.#view?.position;
    const wanted = JSON.stringify([position?.setting, position?.case]);
    if (this.#tabs.selected !== "tables" || wanted === this.#tablesOf) return;
    const tables = element("#tables", HTMLElement);
    this.#tablesOf = wanted;
    tables.replaceChildren();
    try {
      // The library wrote this HTML, and escaped all text in it.
      if (position) tables.innerHTML = (await this.#engine.ask({ tables: position })).text;
    } catch (error) {
      this.#tablesOf = "";
      if (error instanceof Refusal) tables.textContent = error.message;
    }
  }

  /**
   * Asks for the view after `action`, and shows the solver's moves on the way there one by one.
   * @param {() => boolean} isCurrent
   * @param {Position} position
   * @param {Action} action
   * @param {boolean} [isNewEntry] Whether Back should lead to the position before.
   */
  async #go(isCurrent, position, action, isNewEntry = false) {
    const { view } = await this.#engine.ask({ act: { position, action } });
    if (!isCurrent()) return;
    const old = this.#view?.position;
    let isNext = JSON.stringify([old?.setting, old?.case]) === JSON.stringify([view.position.setting, position.case]);
    const hadFocus = Boolean(document.activeElement?.closest("#stage, #list"));
    this.#site.remember(view.position, isNewEntry && old !== undefined);
    this.#adopt(view);

    const frames = wantsMotion() ? [...view.passed, view.frame] : [view.frame];
    const pause = () => new Promise((resolve) => setTimeout(resolve, action === "finish" ? PAUSE / 2 : PAUSE));
    for (const [index, frame] of frames.entries()) {
      this.#showFrame(frame, isNext);
      isNext = true;
      const next = frames[index + 1];
      if (!next) break;
      await pause();
      if (!isCurrent()) return;
      this.#board.mark("lit", next.lastMove.map(String));
      this.#board.scrollTo(next.lastMove.map(String));
      await pause();
      if (!isCurrent()) return;
    }
    this.#advise();
    element("#announcer", HTMLElement).textContent = view.frame.announcement;
    const hasSpots = this.#board.figure.querySelector(".spot.open");
    if (!hasSpots && this.#tabs.selected === "rules") this.#tabs.select("moves");
    if (hadFocus) this.#restoreFocus();
  }

  /**
   * Brings all but the board and its moves up to date.
   * @param {View} view
   */
  #adopt(view) {
    this.#view = view;
    this.#setSlow(false);
    element("#answer", HTMLElement).textContent = view.answer;
    element("#current", HTMLElement).textContent = view.position.case;
    element("#undo", HTMLElement).setAttribute("aria-disabled", String(!view.canUndo));
    element("#finish", HTMLElement).hidden = element("#typing", HTMLElement).hidden = view.isOver;
    element("#moves-tab", HTMLElement).textContent = view.isOver ? "Review" : "Moves";
    element("#move", HTMLInputElement).value = "";
    this.#seat.value = view.position.seat;
    this.#form.options = view.position.setting.options;
    element("#tables-tab", HTMLElement).hidden = !view.hasTables;
    if (!view.hasTables && this.#tabs.selected === "tables") this.#tabs.select("moves");
    if (view.isOver && view.canUndo) this.#tabs.select("moves");
    void this.#fillTables();
  }

  /**
   * @param {Frame} frame The library wrote its HTML, and escaped all text in it.
   * @param {boolean} isNext Whether the board shows the same case already.
   */
  #showFrame(frame, isNext) {
    this.#frame = frame;
    redraw(this.#board.figure, frame.board, isNext);
    element("#facts", HTMLElement).innerHTML = frame.facts;
    element("#advice", HTMLElement).textContent = "";
    this.#list.innerHTML = frame.moves;
    this.#board.show(this.#list);
    this.#board.mark("last", frame.lastMove.map(String));
    this.#picker.refresh();
  }

  /** A move replaces the element that had the focus, so its successor gets it. */
  #restoreFocus() {
    const places = ['.spot[tabindex="0"]', "#moves:not([hidden]) li:not([hidden]) button", "#facts h2"];
    const place = places.map((selector) => this.#main.querySelector(selector)).find(Boolean);
    const isLost = document.activeElement === document.body;
    if (isLost && (place instanceof HTMLElement || place instanceof SVGElement)) place.focus({ preventScroll: true });
  }

  /** @param {boolean} isSlow */
  #setSlow(isSlow) {
    clearTimeout(this.#patience);
    element("#busy", HTMLElement).hidden = !isSlow;
    element("#stage", HTMLElement).classList.toggle("slow", isSlow);
    if (isSlow) element("#busy", HTMLElement).scrollIntoView({ block: "nearest" });
  }

  /**
   * Runs a task in the place of any that is under way. A slow one gets a progress bar and can be
   * cancelled.
   * @param {Task} task
   * @param {(refusal: Refusal) => void} [refuse] Shows a refusal, by default under the board.
   */
  async #run(task, refuse = ({ message }) => (this.#refusal.textContent = message)) {
    // Ending the worker loses its tables, so that is done only to cut a slow solve short.
    if (!element("#busy", HTMLElement).hidden) this.#engine.stop("");
    const number = ++this.#tasks;
    const isCurrent = () => number === this.#tasks;
    this.#refusal.textContent = "";
    this.#main.setAttribute("aria-busy", "true");
    this.#progress.removeAttribute("value");
    this.#setSlow(false);
    this.#patience = setTimeout(() => this.#setSlow(true), PATIENCE);
    try {
      await task(isCurrent);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (isCurrent()) this.#catchUp();
      if (isCurrent()) refuse(error);
    } finally {
      if (isCurrent()) this.#setSlow(false);
      if (isCurrent()) this.#main.setAttribute("aria-busy", "false");
    }
  }

  /** A task that failed may have cut the solver's moves short, so the board is brought up to date. */
  #catchUp() {
    if (!this.#view) return;
    this.#seat.value = this.#view.position.seat;
    if (this.#frame !== this.#view.frame) this.#showFrame(this.#view.frame, true);
  }
}
