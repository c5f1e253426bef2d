/* global Board, element, keepAddress */

// Steps through the turns of the replay page. The address holds the turn, counted from 1.
{
  const main = element("main", HTMLElement);
  const slider = element("#slider", HTMLInputElement);
  const values = element("#values", HTMLInputElement);
  const back = element("#back", HTMLButtonElement);
  const next = element("#next", HTMLButtonElement);
  const panels = [...main.querySelectorAll("section")];
  const timed = [...main.querySelectorAll("[data-from]")];
  const board = new Board(main);
  let turn = 0;

  /** @type {(wanted: number) => void} */
  const show = (wanted) => {
    const panel = panels[Math.max(0, Math.min(panels.length, wanted) - 1)];
    if (!panel) return;
    turn = Number(panel.dataset.turn);
    // Each turn has two moments in the picture, and its move is marked in the second.
    const moment = 2 * turn - 1;
    for (const shape of timed) {
      const [from, until] = [shape.getAttribute("data-from"), shape.getAttribute("data-until")];
      shape.classList.toggle("away", moment < Number(from) || moment >= Number(until));
    }
    for (const other of panels) other.hidden = other !== panel;
    board.show(panel);
    slider.value = String(turn);
    slider.setAttribute("aria-valuetext", element("h2", HTMLElement, panel).textContent);
    // A button that is disabled outright would drop the keyboard's focus.
    back.setAttribute("aria-disabled", String(turn === 1));
    next.setAttribute("aria-disabled", String(turn === panels.length));
    element("#announcer", HTMLElement).textContent = panel.dataset.announcement ?? "";
  };

  /** @type {(wanted: number) => void} */
  const go = (wanted) => {
    show(wanted);
    keepAddress(`#turn-${turn}`);
  };

  /** @type {() => void} */
  const followAddress = () => {
    const wanted = Number(/^#turn-(\d+)$/.exec(location.hash)?.[1] ?? 1);
    if (wanted !== turn) show(wanted);
  };

  back.addEventListener("click", () => go(turn - 1));
  next.addEventListener("click", () => go(turn + 1));
  slider.addEventListener("input", () => go(slider.valueAsNumber));
  values.addEventListener("change", () => board.showValues(values.checked));
  // After Back, a browser restores the box and the slider without an event of their own.
  addEventListener("pageshow", () =>
    setTimeout(() => {
      board.showValues(values.checked);
      slider.value = String(turn);
    }),
  );
  addEventListener("hashchange", followAddress);
  document.addEventListener("keydown", (event) => {
    /** @type {Record<string, number>} */
    const targets = { Home: 1, ArrowLeft: turn - 1, ArrowRight: turn + 1, End: panels.length };
    const wanted = targets[event.key];
    const isInTable = event.target instanceof Element && event.target.closest(".tables");
    if (wanted === undefined || isInTable || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    go(wanted);
  });

  main.classList.add("live");
  element("nav", HTMLElement).hidden = false;
  // The rules would push the board off the first screen.
  element(".rules", HTMLDetailsElement).open = false;
  board.showValues(values.checked);
  followAddress();
}
