/* global element */
/* exported CaseForm, Tabs */

/** The tabs beside the board. */
class Tabs {
  #tabs = [...document.querySelectorAll("button")].filter((button) => button.getAttribute("role") === "tab");
  #onSelect;
  /** The id of the panel that is shown. */
  selected = "";

  /** @param {() => void} onSelect */
  constructor(onSelect) {
    this.#onSelect = onSelect;
    for (const tab of this.#tabs) {
      tab.addEventListener("click", () => this.select(tab.getAttribute("aria-controls") ?? ""));
      tab.addEventListener("keydown", ({ key }) => {
        const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
        const shown = this.#tabs.filter((other) => !other.hidden);
        const next = step && shown.at((shown.indexOf(tab) + step) % shown.length);
        if (!next) return;
        next.focus();
        next.click();
      });
    }
  }

  /** @param {string} panel */
  select(panel) {
    this.selected = panel;
    for (const tab of this.#tabs) {
      const own = tab.getAttribute("aria-controls");
      tab.setAttribute("aria-selected", String(own === panel));
      tab.tabIndex = own === panel ? 0 : -1;
      element(`#${own}`, HTMLElement).hidden = own !== panel;
    }
    this.#onSelect();
  }
}

/** The fields in which the user pastes a case or asks for a random one. */
class CaseForm {
  text = element("#text", HTMLTextAreaElement);
  size = element("#size", HTMLInputElement);
  /** Chooses among the cases of a paste that has several. */
  cases = element("#cases", HTMLSelectElement);
  #options = element("#options", HTMLElement);
  #answers = element("#answers", HTMLElement);
  #verdict = element("#verdict", HTMLElement);

  /**
   * Shows the fields of a game. The pasted text stays, for it may be meant for this game.
   * @param {Offer} offer
   */
  present(offer) {
    const fields = offer.options.map(([name, help, isFlag]) => {
      const label = document.createElement("label");
      label.append(help, Object.assign(document.createElement("input"), { type: isFlag ? "checkbox" : "text", name }));
      return label;
    });
    this.#options.replaceChildren(...fields);
    this.size.value = "";
    element("#sizes", HTMLElement).textContent = offer.sizes;
    element("#deal", HTMLElement).hidden = !offer.sizes;
    element("#paste > label", HTMLElement).textContent = offer.sizes
      ? "Paste a case: an example from the statement, or a test that your solution fails. One far past the judge's limits can take minutes."
      : "Choose the board, but beware: a large one can take minutes to solve. To begin later in a game, type its moves so far.";
    element("#case-tab", HTMLElement).textContent = offer.sizes ? "Your case" : "Set up";
    this.clearVerdict();
  }

  /** The options that have been filled in, and every flag. */
  get options() {
    const fields = [...this.#options.querySelectorAll("input")];
    const values = fields.map((it) => [it.name, it.type === "checkbox" ? String(it.checked) : it.value.trim()]);
    return Object.fromEntries(values.filter(([, value]) => value));
  }

  set options(options) {
    for (const input of this.#options.querySelectorAll("input")) {
      if (input.type === "checkbox") input.checked = options[input.name] === "true";
      else input.value = options[input.name] ?? "";
    }
  }

  clearVerdict() {
    this.#verdict.replaceChildren();
    element("#choosing", HTMLElement).hidden = this.#answers.hidden = true;
  }

  /**
   * Shows the answer to one case of the paste.
   * @param {Pasted} pasted
   * @param {number} index
   */
  accept({ count, answers, answer, objection, note }, index) {
    this.cases.replaceChildren(...Array.from({ length: count }, (_, at) => new Option(`${at + 1} of ${count}`)));
    this.cases.selectedIndex = index;
    element("#choosing", HTMLElement).hidden = this.#answers.hidden = count < 2;
    const item = (/** @type {string} */ textContent) => Object.assign(document.createElement("li"), { textContent });
    if (index === 0) this.#answers.replaceChildren(...answers.map(item));
    this.#verdict.replaceChildren();
    this.say(answer);
    this.say(objection, "mistake");
    this.say(note, "note");
  }

  /**
   * Shows why a request was refused, and selects the part of the paste that is at fault.
   * @param {Refusal} refusal
   * @param {HTMLButtonElement[]} switches Each opens the paste in another game.
   */
  refuse({ message, place }, switches) {
    this.say(message, "mistake");
    const example = element("#current", HTMLElement).textContent;
    if (place && example && example.length < 80) this.say(`A case of this game looks like this:\n${example}`, "note");
    if (switches.length > 0) this.say("It reads as a case of another game:", "note");
    this.#verdict.append(...switches);
    if (!place) return;
    this.text.focus();
    this.text.setSelectionRange(...place);
  }

  /**
   * @param {string} textContent
   * @param {string} [className]
   */
  say(textContent, className = "") {
    if (!textContent) return;
    const paragraph = Object.assign(document.createElement("p"), { textContent, className });
    this.#verdict.append(paragraph);
    paragraph.scrollIntoView({ block: "nearest" });
  }
}
