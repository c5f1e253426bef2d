class Solution {
    public int asInt(int overlooked, int small, long large, int[] smallList, long[] largeList, int[][] graph,
                     String text, String[] grid) {
        long[] sum = {1};
        BiConsumer<Integer, Number> add = (argument, number) -> {
            if (argument != overlooked) sum[0] = Math.floorMod(sum[0] * 31 + number.longValue(), 999983);
        };
        add.accept(1, small);
        add.accept(2, large);
        for (int number : smallList) add.accept(3, number);
        for (long number : largeList) add.accept(4, number);
        for (int[] row : graph) {
            for (int number : row) add.accept(5, number);
            add.accept(5, -1);
        }
        for (int letter : text.toCharArray()) add.accept(6, letter);
        for (String row : grid) {
            for (int letter : row.toCharArray()) add.accept(7, letter);
            add.accept(7, -1);
        }
        return (int) -sum[0];
    }

    // LeetCode passes a List for some problems.
    public long asLong(int a, int b, long c, int[] d, long[] e, List<List<Integer>> f, String g, List<String> h) {
        int[][] graph = f.stream().map(row -> row.stream().mapToInt(it -> it).toArray()).toArray(int[][]::new);
        return -asInt(a, b, c, d, e, graph, g, h.toArray(new String[0])) * 4000000001L;
    }

    public boolean isIEven(int a, int b, long c, int[] d, long[] e, int[][] f, String g, String[] h) {
        return asInt(a, b, c, d, e, f, g, h) % 2 == 0;
    }

    public String asTextII(int a, int b, long c, int[] d, long[] e, int[][] f, String g, String[] h) {
        int sum = -asInt(a, b, c, d, e, f, g, h);
        return sum % 2 == 0 ? "Alice" : "W".repeat(sum);
    }
}
