class Solution {
    int best[101][102];

public:
    int stoneGameII(vector<int>& piles) {
        int n = piles.size(), suffix = 0;
        for (int i = n - 1; i >= 0; i--) {
            suffix += piles[i];
            for (int m = 1; m <= n; m++)
                for (int x = 1; x <= 2 * m && i + x <= n; x++)
                    best[i][m] = max(best[i][m], suffix - best[i + x][max(m, x)]);
        }
        return best[0][1];
    }
};

int main() { return 1; }
