class Solution:
    def stoneGameVIII(self, stones):
        sums = list(accumulate(stones))

        @cache
        def lead(at):
            if at == len(sums) - 1:
                return sums[at]
            return max(lead(at + 1), sums[at] - lead(at + 1))

        return lead(1)
