/* global element */
/* exported Setup */

/** The fields that choose the game, the seat and the case. */
class Setup {
  game = element("#game", HTMLSelectElement);
  seat = element("#seat", HTMLSelectElement);
  size = element("#size", HTMLInputElement);
  text = element("#text", HTMLTextAreaElement);
  /** Chooses among the cases of a paste that has several. */
  cases = element("#cases", HTMLSelectElement);
  #options = element("#options", HTMLElement);
  #offers;
  #shownGame = "";

  /** @param {Offer[]} offers */
  constructor(offers) {
    this.#offers = offers;
    this.game.replaceChildren(...offers.map((offer) => new Option(offer.title, offer.name)));
  }

  /**
   * The chosen game, with the options that have been filled in.
   * @returns {Setting}
   */
  setting() {
    const filled = [...this.#options.querySelectorAll("input")].filter((it) => it.value.trim());
    const options = Object.fromEntries(filled.map((input) => [input.name, input.value]));
    return { game: this.game.value, options };
  }

  /**
   * Shows the rules and the fields of a game. An unknown name stands for the first game.
   * @param {Setting} setting
   */
  choose({ game, options }) {
    const offer = this.#offers.find((it) => it.name === game) ?? this.#offers[0];
    if (!offer) return;
    this.game.value = offer.name;
    if (offer.name !== this.#shownGame) this.#present(offer);
    for (const input of this.#options.querySelectorAll("input")) {
      input.value = options[input.name] ?? "";
    }
  }

  /** @param {Cases} cases */
  offerCases({ texts, note }) {
    this.cases.replaceChildren(...texts.map((text, index) => new Option(`${index + 1}`, text)));
    element("#choosing", HTMLElement).hidden = texts.length < 2;
    element("#note", HTMLElement).textContent = note;
  }

  /**
   * Selects the part of the pasted text that was refused.
   * @param {[number, number]} place
   */
  blame([start, end]) {
    this.text.focus();
    this.text.setSelectionRange(start, end);
  }

  /** @param {Offer} offer */
  #present(offer) {
    this.#shownGame = offer.name;
    // The library wrote this HTML, and escaped all text in it.
    element("#rules", HTMLElement).innerHTML = offer.rules;
    element("#seating", HTMLElement).hidden = !offer.hasTwoPlayers;
    element("#sizes", HTMLElement).textContent = `The judge sets ${offer.sizes.join(" to ")}.`;
    this.size.min = String(offer.sizes[0]);
    const fields = offer.options.map(([name, help]) => {
      const label = document.createElement("label");
      label.append(help, Object.assign(document.createElement("input"), { type: "text", name }));
      return label;
    });
    this.#options.replaceChildren(...fields);
    this.offerCases({ texts: [], note: "" });
  }
}
