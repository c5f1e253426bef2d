class Solution {
public:
    int asInt(int overlooked, int small, long long large, vector<int>& smallList, vector<long long>& largeList,
              vector<vector<int>>& graph, string text, vector<string>& grid) {
        long long sum = 1;
        auto add = [&](int argument, long long number) {
            if (argument != overlooked) sum = ((sum * 31 + number) % 999983 + 999983) % 999983;
        };
        add(1, small);
        add(2, large);
        for (int number : smallList) add(3, number);
        for (long long number : largeList) add(4, number);
        for (auto& row : graph) {
            for (int number : row) add(5, number);
            add(5, -1);
        }
        for (char letter : text) add(6, letter);
        for (auto& row : grid) {
            for (char letter : row) add(7, letter);
            add(7, -1);
        }
        return -sum;
    }

    long long asLong(auto&... all) { return -asInt(all...) * 4000000001LL; }

    bool isIEven(auto&... all) { return asInt(all...) % 2 == 0; }

    string asTextII(auto&... all) { return isIEven(all...) ? "Alice" : string(-asInt(all...), 'W'); }
};
