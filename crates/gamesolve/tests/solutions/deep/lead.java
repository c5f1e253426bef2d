class Solution {
    public int stoneGameVIII(int[] stones) {
        Arrays.parallelPrefix(stones, Integer::sum);
        return lead(stones, 1);
    }

    int lead(int[] sums, int at) {
        if (at == sums.length - 1) return sums[at];
        int later = Optional.of(sums).map(it -> lead(it, at + 1)).get();
        return Math.max(later, sums[at] - later);
    }
}
