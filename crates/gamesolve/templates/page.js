// Shows the elements whose range of steps holds the current one.
const last = Number(document.body.dataset.turns);
const timed = document.querySelectorAll("[data-from]");
let step = 0;

function show(wanted) {
  step = Math.max(0, Math.min(last, wanted));
  for (const element of timed) {
    const { from, until } = element.dataset;
    element.classList.toggle("away", step < Number(from) || step >= Number(until));
  }
  document.getElementById("position").value = step < last ? `${step + 1} of ${last}` : "end";
  for (const id of ["first", "back"]) document.getElementById(id).disabled = step === 0;
  for (const id of ["next", "last"]) document.getElementById(id).disabled = step === last;
}

const targets = { first: () => 0, back: () => step - 1, next: () => step + 1, last: () => last };
const keys = { Home: "first", ArrowLeft: "back", ArrowRight: "next", End: "last" };

for (const [id, target] of Object.entries(targets)) {
  document.getElementById(id).addEventListener("click", () => show(target()));
}
document.addEventListener("keydown", (event) => {
  if (!(event.key in keys) || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  show(targets[keys[event.key]]());
});
show(0);
