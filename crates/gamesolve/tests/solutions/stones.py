class Solution:
    def stoneGameII(self, piles: List[int]) -> int:
        print("debugging", len(piles))
        suffix = list(accumulate(reversed(piles), initial=0))

        @cache
        def best(left, m):
            if left <= 2 * m:
                return suffix[left]
            return suffix[left] - min(best(left - x, max(m, x)) for x in range(1, 2 * m + 1))

        return best(len(piles), 1)
