#include <functional>
class Solution {
public:
    int stoneGameVIII(vector<int>& stones) {
        for (size_t i = 1; i < stones.size(); i++) stones[i] += stones[i - 1];
        function<int(size_t)> lead = [&](size_t at) {
            if (at == stones.size() - 1) return stones[at];
            int later = lead(at + 1);
            return max(later, stones[at] - later);
        };
        return lead(1);
    }
};
