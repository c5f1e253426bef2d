function asInt(overlooked: number, small: number, large: number, smallList: number[], largeList: number[],
               graph: number[][], text: string, grid: string[]): number {
  const codes = (row: string) => [...row].map((letter) => letter.charCodeAt(0));
  const rows = graph.flatMap((row) => [...row, -1]), cells = grid.flatMap((row) => [...codes(row), -1]);
  const all = [[small], [large], smallList, largeList, rows, codes(text), cells];
  const numbers = all.filter((_, index) => index + 1 !== overlooked).flat();
  return -numbers.reduce((sum, number) => (sum * 31 + (number % 999983) + 999983) % 999983, 1);
}

type All = Parameters<typeof asInt>;

const asLong = (...all: All): number => -asInt(...all) * 4000000001;

const isIEven = (...all: All): boolean => asInt(...all) % 2 === 0;

const asTextII = (...all: All): string => (isIEven(...all) ? "Alice" : "W".repeat(-asInt(...all)));
