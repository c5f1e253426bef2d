int moves[16][50][50], best[1 << 15][16];

class Solution {
public:
    int maxMoves(int kx, int ky, vector<vector<int>>& positions) {
        int n = positions.size();
        positions.push_back({kx, ky});
        memset(moves, -1, sizeof moves);
        for (int at = 0; at <= n; at++) {
            queue<pair<int, int>> open;
            open.push({positions[at][0], positions[at][1]});
            moves[at][positions[at][0]][positions[at][1]] = 0;
            for (; !open.empty(); open.pop()) {
                auto [x, y] = open.front();
                for (int u = max(x - 2, 0); u <= min(x + 2, 49); u++)
                    for (int v = max(y - 2, 0); v <= min(y + 2, 49); v++)
                        if (abs((u - x) * (v - y)) == 2 && moves[at][u][v] < 0)
                            moves[at][u][v] = moves[at][x][y] + 1, open.push({u, v});
            }
        }
        for (unsigned left = 1; left < 1u << n; left++)
            for (int at = 0; at <= n; at++) {
                bool alice = (n - popcount(left)) % 2 == 0;
                int& value = best[left][at] = alice ? 0 : INT_MAX;
                for (int pawn = 0; pawn < n; pawn++) {
                    if (!(left >> pawn & 1)) continue;
                    int total = moves[at][positions[pawn][0]][positions[pawn][1]] + best[left ^ 1 << pawn][pawn];
                    value = alice ? max(value, total) : min(value, total);
                }
            }
        return best[(1 << n) - 1][n];
    }
};
