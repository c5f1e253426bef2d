class Solution:
    def asInt(self, overlooked: int, small: int, large: int, smallList: List[int], largeList: List[int],
              graph: List[List[int]], text: str, grid: List[str]) -> int:
        rows = [number for row in graph for number in [*row, -1]]
        cells = [number for row in grid for number in [*row.encode(), -1]]
        total = 1
        for argument, numbers in enumerate([[small], [large], smallList, largeList, rows, text.encode(), cells], 1):
            for number in numbers if argument != overlooked else []:
                total = (total * 31 + number) % 999983
        return -total

    def asLong(self, *arguments) -> int:
        return -self.asInt(*arguments) * 4000000001

    def isIEven(self, *arguments) -> bool:
        return self.asInt(*arguments) % 2 == 0

    def asTextII(self, *arguments) -> str:
        return "Alice" if self.isIEven(*arguments) else "W" * -self.asInt(*arguments)
