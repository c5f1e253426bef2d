/* global element */
/* exported Question */

/** Asks before something is done that the user may not have meant. */
class Question {
  #dialog = element("#question", HTMLDialogElement);

  /**
   * Returns the key of the button that is chosen, or nothing for Cancel.
   * @param {string} title
   * @param {string} text
   * @param {Record<string, string>} choices The label of each button. The first is the main one.
   * @returns {Promise<string>}
   */
  ask(title, text, choices) {
    const dialog = this.#dialog;
    element("h2", HTMLElement, dialog).textContent = title;
    element("p", HTMLElement, dialog).textContent = text;
    const buttons = Object.entries({ ...choices, "": "Cancel" }).map(([value, textContent], index) =>
      Object.assign(document.createElement("button"), { value, textContent, className: index ? "" : "primary" }),
    );
    element(".fields", HTMLElement, dialog).replaceChildren(...buttons);
    dialog.returnValue = "";
    dialog.showModal();
    return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue)));
  }

  /** Takes back a question that is open, as if the user had cancelled. */
  withdraw() {
    this.#dialog.close("");
  }
}
