/* exported redraw, wantsMotion */

/** How long a piece takes to move, to appear or to go, in milliseconds. */
const MOTION = 380;

const wantsMotion = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * Puts a new board in the place of the old one. It compares the two pictures, and so needs to know
 * no game: pieces slide to their new places, new shapes fade in or fall, and old ones fade out.
 * @param {HTMLElement} figure
 * @param {string} board HTML that the library wrote, with all text escaped.
 * @param {boolean} isNext Whether this is another position of the same case.
 */
function redraw(figure, board, isNext) {
  const shapesOf = () =>
    [...figure.querySelectorAll("svg > :not(.spot, .badge, .ghost)")]
      .filter((shape) => shape instanceof SVGGraphicsElement)
      .map((shape) => ({ shape, markup: shape.outerHTML, piece: shape.dataset.piece }));
  const before = shapesOf();
  const places = new Map(before.filter((it) => it.piece).map((it) => [it.piece + it.shape.tagName, centre(it.shape)]));
  const { scrollLeft = 0, scrollTop = 0 } = figure.querySelector(".scroller") ?? {};
  figure.innerHTML = board;
  if (!isNext) return;
  figure.querySelector(".scroller")?.scrollTo(scrollLeft, scrollTop);
  if (!wantsMotion()) return;

  const after = shapesOf();
  const [old, kept] = [before, after].map((shapes) => new Set(shapes.map((it) => it.markup)));
  const timing = { duration: MOTION, easing: "ease-in-out" };
  for (const { shape, piece } of after.filter((it) => !old?.has(it.markup))) {
    const [from, to] = [places.get(piece + shape.tagName), centre(shape)];
    const start = shape.classList.contains("falls") ? { x: to.x, y: -20 } : from;
    const slides = start && Math.hypot(start.x - to.x, start.y - to.y) > 1;
    if (slides) shape.animate({ transform: [`translate(${start.x - to.x}px, ${start.y - to.y}px)`, "none"] }, timing);
    else shape.animate({ opacity: [0, 1] }, timing);
  }
  const isGone = (/** @type {(typeof before)[number]} */ it) => !it.piece && !kept?.has(it.markup);
  for (const { shape } of before.filter((it) => isGone(it) && !it.shape.matches(".ground"))) {
    shape.classList.add("ghost");
    figure.querySelector("svg")?.append(shape);
    shape.animate({ opacity: [1, 0] }, timing).onfinish = () => shape.remove();
  }
}

/** @param {SVGGraphicsElement} shape */
function centre(shape) {
  const { x, y, width, height } = shape.getBBox();
  return { x: x + width / 2, y: y + height / 2 };
}
