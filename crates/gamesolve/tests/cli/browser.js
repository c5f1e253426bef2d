// Steps through the page as a reader would, and leaves what was shown in the page's title.
const visible = (selector) => [...document.querySelectorAll(selector)].filter((it) => it.getClientRects().length);
const press = (key) => document.dispatchEvent(new KeyboardEvent("keydown", { key }));
const click = (id) => document.getElementById(id).click();
const look = () => ({
  headings: visible("h2").map((it) => it.textContent),
  values: visible("tbody tr").map((row) => Number(row.cells[1].textContent)),
  played: visible("tr.played").length,
  marks: visible("svg :is(.route.now, .removing)").length + Math.min(1, visible("svg .taking").length),
  fits: document.body.scrollWidth <= document.body.clientWidth,
});

document.body.style.width = "344px";
const steps = [look()];
for (let turn = 0; turn < Number(document.body.dataset.turns); turn++) {
  turn % 2 ? press("ArrowRight") : click("next");
  steps.push(look());
}
const moves = [() => press("ArrowRight"), () => click("back"), () => press("ArrowLeft"), () => press("Home"), () => click("last")];
const jumps = moves.map((move) => (move(), look()));
document.title = JSON.stringify({ steps, jumps, fetched: performance.getEntriesByType("resource").length });
