/* global Board, Engine, Refusal, Setup, element, readAddress, writeAddress */

/** Work that ends sooner, in milliseconds, shows no progress bar. */
const PATIENCE = 200;

/** The page. It passes what the user does to the library, and shows what comes back. */
class Playground {
  #main = element("main", HTMLElement);
  #panel = element("section", HTMLElement);
  #progress = element("progress", HTMLProgressElement);
  #board = new Board(this.#main, (play) => this.#act({ play }));
  #engine = new Engine((share) => (this.#progress.value = share));
  #setup = new Setup([]);
  /** What is shown. @type {View | undefined} */
  #view;
  /** How many tasks have been started. Only the last may finish. */
  #tasks = 0;

  async start() {
    await this.#run(async () => {
      this.#setup = new Setup((await this.#engine.ask("games")).games);
      this.#listenToSetup();
      this.#listenToGame();
      await this.#followAddress();
    });
  }

  #listenToSetup() {
    const setup = this.#setup;
    /** @type {(selector: string, type: string, task: () => Promise<void>) => void} */
    const on = (selector, type, task) =>
      element(selector, HTMLElement).addEventListener(type, (event) => {
        event.preventDefault();
        void this.#run(task);
      });
    on("#game", "change", () => {
      setup.choose({ game: setup.game.value, options: {} });
      return this.#draw(null);
    });
    on("#draw", "submit", () => this.#draw(setup.size.valueAsNumber));
    on("#paste", "submit", async () => {
      const read = { setting: setup.setting(), text: setup.text.value };
      setup.offerCases((await this.#engine.ask({ read })).cases);
      await this.#begin(setup.cases.value);
    });
    on("#cases", "change", () => this.#begin(setup.cases.value));
    // The position stays, so that the user can change sides in the middle of a game.
    on("#seat", "change", async () => {
      if (this.#view) await this.#go({ ...this.#view.position, seat: setup.seat.value }, "show");
    });
    addEventListener("hashchange", () => void this.#run(() => this.#followAddress()));
  }

  #listenToGame() {
    /** @type {(selector: string, act: () => void) => void} */
    const onClick = (selector, act) => {
      const button = element(selector, HTMLElement);
      button.addEventListener("click", () => button.ariaDisabled === "true" || act());
    };
    onClick("#undo", () => this.#act("undo"));
    onClick("#finish", () => this.#act("finish"));
    onClick("#restart", () => this.#act("show", []));
    onClick("#stop", () => this.#engine.stop("the solve was stopped"));
    const move = element("#move", HTMLInputElement);
    element("#typing", HTMLElement).addEventListener("submit", (event) => {
      event.preventDefault();
      this.#act({ play: move.value });
    });
    const values = element("#values", HTMLInputElement);
    const showValues = () => {
      document.body.classList.toggle("with-values", values.checked);
      this.#board.showValues(values.checked);
    };
    values.addEventListener("change", showValues);
    showValues();
    // On a phone the rules would push the board off the first screen.
    element(".rules", HTMLDetailsElement).open = matchMedia("(min-width: 50rem)").matches;
  }

  /** Shows the position in the address. If that is refused, there is still a game to play. */
  async #followAddress() {
    const position = readAddress();
    this.#setup.choose(position.setting);
    if (!position.case) return this.#draw(null);
    try {
      await this.#go(position, "show");
      this.#setup.text.value = position.case;
    } catch (error) {
      if (!(error instanceof Refusal) || !error.message) throw error;
      this.#setup.choose({ game: position.setting.game, options: {} });
      await this.#draw(null);
      throw new Refusal(`the position in the address was not opened: ${error.message}`);
    }
  }

  /** @param {number | null} size Without one, the case is small. */
  async #draw(size) {
    const draw = { setting: this.#setup.setting(), seed: Math.floor(Math.random() * 2 ** 32), size };
    this.#setup.offerCases((await this.#engine.ask({ draw })).cases);
    this.#setup.text.value = this.#setup.cases.value;
    await this.#begin(this.#setup.cases.value);
  }

  /** @param {string} text A case in the judge's form. */
  async #begin(text) {
    const [setting, seat] = [this.#setup.setting(), this.#setup.seat.value];
    await this.#go({ setting, case: text, seat, moves: [] }, "show");
  }

  /**
   * Does something in the game that is shown, unless the solver is still at work.
   * @param {Action} action
   * @param {Made[]} [moves] Takes the place of the moves so far.
   */
  #act(action, moves = this.#view?.position.moves ?? []) {
    const position = this.#view?.position;
    if (!position || this.#main.ariaBusy === "true") return;
    void this.#run(() => this.#go({ ...position, moves }, action));
  }

  /**
   * @param {Position} position
   * @param {Action} action
   */
  async #go(position, action) {
    this.#show((await this.#engine.ask({ act: { position, action } })).view);
  }

  /** @param {View} view */
  #show(view) {
    const { position, scene } = (this.#view = view);
    const hadFocus = this.#main.contains(document.activeElement);
    const figure = element("figure", HTMLElement);
    const { scrollLeft = 0, scrollTop = 0 } = figure.firstElementChild ?? {};
    const tables = element("#tables", HTMLElement);
    const wereOpen = Boolean(tables.querySelector("details[open]"));
    // The library wrote this HTML, and escaped all text in it.
    figure.innerHTML = scene.board;
    this.#panel.innerHTML = scene.panel;
    tables.innerHTML = scene.tables;
    tables.querySelector("details")?.toggleAttribute("open", wereOpen);
    figure.firstElementChild?.scrollTo(scrollLeft, scrollTop);
    this.#board.show(this.#panel);
    // From the heading, one press of Tab leads to the first move.
    if (hadFocus) element("h2", HTMLElement, this.#panel).focus({ preventScroll: true });

    element("#announcer", HTMLElement).textContent = scene.announcement;
    element("#conclusion", HTMLElement).textContent = view.answer;
    element("#undo", HTMLElement).ariaDisabled = String(!view.canUndo);
    element("#finish", HTMLElement).ariaDisabled = String(view.isOver);
    element("#move", HTMLInputElement).value = "";
    this.#setup.choose(position.setting);
    this.#setup.seat.value = position.seat;
    this.#setup.size.value = String(view.size);
    writeAddress(position);
  }

  /**
   * Runs a task that asks the library. A slow one gets a progress bar and can be stopped, and a
   * refusal is shown with its place.
   * @param {() => Promise<void>} task
   */
  async #run(task) {
    const number = ++this.#tasks;
    const [busy, refusal] = [element("#busy", HTMLElement), element("#refusal", HTMLElement)];
    refusal.textContent = "";
    this.#main.ariaBusy = "true";
    this.#progress.removeAttribute("value");
    const timer = setTimeout(() => {
      busy.hidden = false;
      this.#main.classList.add("slow");
    }, PATIENCE);
    try {
      await task();
    } catch (error) {
      const message = error instanceof Error ? error.message : String(error);
      if (number === this.#tasks) refusal.textContent = `${message}.`;
      if (error instanceof Refusal && error.place) this.#setup.blame(error.place);
    }
    clearTimeout(timer);
    if (number !== this.#tasks) return;
    busy.hidden = true;
    this.#main.classList.remove("slow");
    this.#main.ariaBusy = "false";
  }
}

void new Playground().start();
