var asInt = function (overlooked, small, large, smallList, largeList, graph, text, grid) {
  const codes = (row) => [...row].map((letter) => letter.charCodeAt(0));
  const rows = graph.flatMap((row) => [...row, -1]), cells = grid.flatMap((row) => [...codes(row), -1]);
  const all = [[small], [large], smallList, largeList, rows, codes(text), cells];
  const numbers = all.filter((_, index) => index + 1 !== overlooked).flat();
  return -numbers.reduce((sum, number) => (sum * 31 + (number % 999983) + 999983) % 999983, 1);
};

var asLong = (...all) => -asInt(...all) * 4000000001;

var isIEven = (...all) => asInt(...all) % 2 === 0;

var asTextII = (...all) => (isIEven(...all) ? "Alice" : "W".repeat(-asInt(...all)));
