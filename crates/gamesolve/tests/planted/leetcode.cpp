// A right solution of each LeetCode problem in the catalogue, with two mistakes planted in it.
// The test cuts this file at each `// ==` line, and defines MISTAKE as 0, 1 or 2.

// == 292. 1: n + 1 overflows. 2: four stones count as a win.
class Solution {
public:
    bool canWinNim(int n) {
        if (n < (MISTAKE == 2 ? 5 : 4)) return true;
        return MISTAKE == 1 ? (n + 1) % 4 != 1 : n % 4 != 0;
    }
};

// == 294. 1: only counts the moves that fit. 2: the table has no room for 20 in a row.
class Solution {
public:
    bool canWin(string state) {
        vector<int> value(MISTAKE == 2 ? 20 : 21);
        for (int run = 2; run < (int)value.size(); run++) {
            set<int> seen;
            for (int left = 0; left + 2 <= run; left++) seen.insert(value[left] ^ value[run - 2 - left]);
            while (seen.count(value[run])) value[run]++;
        }
        int total = 0, run = 0;
        for (char sign : state + "-") {
            if (sign == '+') run++;
            else total ^= MISTAKE == 1 ? run / 2 % 2 : value[run], run = 0;
        }
        return total != 0;
    }
};

// == 375. 1: always guesses the middle. 2: the table is one row short.
class Solution {
public:
    int getMoneyAmount(int n) {
        vector<vector<int>> cost(MISTAKE == 2 ? 201 : 202, vector<int>(202));
        for (int low = n; low >= 1; low--)
            for (int high = low + 1; high <= n; high++) {
                cost[low][high] = INT_MAX;
                for (int x = low; x <= high; x++)
                    if (MISTAKE != 1 || x == (low + high) / 2)
                        cost[low][high] = min(cost[low][high], x + max(cost[low][x - 1], cost[x + 1][high]));
            }
        return cost[1][n];
    }
};

// == 464. 1: a total that needs every number counts as out of reach. 2: forgets a total of 0.
class Solution {
    vector<signed char> memo;
    bool wins(int most, int used, int left) {
        if (left <= 0) return false;
        if (memo[used] >= 0) return memo[used];
        for (int x = most; x >= 1; x--)
            if (!(used >> (x - 1) & 1) && !wins(most, used | 1 << (x - 1), left - x)) return (memo[used] = 1);
        return (memo[used] = 0);
    }
public:
    bool canIWin(int most, int total) {
        int sum = most * (most + 1) / 2;
        if (MISTAKE == 1 ? sum <= total : sum < total) return false;
        memo.assign(1 << most, -1);
        return (MISTAKE != 2 && total == 0) || wins(most, 0, total);
    }
};

// == 486. 1: a tie counts as a loss. 2: always takes the larger end.
class Solution {
public:
    bool predictTheWinner(vector<int>& nums) {
        vector<int> lead = nums;
        for (int i = nums.size() - 1; i >= 0; i--)
            for (int j = i + 1; j < (int)nums.size(); j++) {
                int left = nums[i] - lead[j], right = nums[j] - lead[j - 1];
                lead[j] = MISTAKE == 2 ? (nums[i] >= nums[j] ? left : right) : max(left, right);
            }
        return MISTAKE == 1 ? lead.back() > 0 : lead.back() >= 0;
    }
};

// == 773. 1: the gap wraps from one row to the next. 2: never checks whether the start is solved.
class Solution {
public:
    int slidingPuzzle(vector<vector<int>>& board) {
        string start;
        for (auto& row : board) for (int tile : row) start += '0' + tile;
        if (MISTAKE != 2 && start == "123450") return 0;
        map<string, int> moves{{start, 0}};
        for (queue<string> open({start}); !open.empty(); open.pop()) {
            int gap = open.front().find('0');
            for (int to : {gap - 3, gap + 3, gap - 1, gap + 1}) {
                if (to < 0 || to > 5 || (MISTAKE != 1 && abs(to - gap) == 1 && to / 3 != gap / 3)) continue;
                string next = open.front();
                swap(next[gap], next[to]);
                if (next == "123450") return moves[open.front()] + 1;
                if (moves.emplace(next, moves[open.front()] + 1).second) open.push(next);
            }
        }
        return -1;
    }
};

// == 877. 1: always takes the larger end. 2: the table is one row short.
class Solution {
public:
    bool stoneGame(vector<int>& piles) {
        int n = piles.size();
        vector<vector<int>> lead(MISTAKE == 2 ? 500 : 501, vector<int>(n + 1));
        for (int i = n - 1; i >= 0; i--)
            for (int end = i + 1; end <= n; end++) {
                int left = piles[i] - lead[i + 1][end], right = piles[end - 1] - lead[i][end - 1];
                lead[i][end] = MISTAKE == 1 ? (piles[i] >= piles[end - 1] ? left : right) : max(left, right);
            }
        return lead[0][n] > 0;
    }
};

// == 913. 1: Cat may enter the hole. 2: calls it a draw after 2n moves.
class Solution {
public:
    int catMouseGame(vector<vector<int>>& graph) {
        int n = graph.size(), winner[50][50][2] = {}, length[50][50][2] = {}, open[50][50][2];
        int firstCat = MISTAKE == 1 ? 0 : 1;
        queue<array<int, 3>> settled;
        for (int mouse = 0; mouse < n; mouse++)
            for (int cat = firstCat; cat < n; cat++) {
                open[mouse][cat][0] = graph[mouse].size();
                open[mouse][cat][1] = count_if(graph[cat].begin(), graph[cat].end(), [&](int to) { return to >= firstCat; });
                if (mouse == 0 || mouse == cat)
                    for (int turn : {0, 1}) winner[mouse][cat][turn] = mouse == cat ? 2 : 1, settled.push({mouse, cat, turn});
            }
        for (; !settled.empty(); settled.pop()) {
            auto [mouse, cat, turn] = settled.front();
            int won = winner[mouse][cat][turn], t = 1 - turn;
            for (int from : graph[t ? cat : mouse]) {
                int m = t ? mouse : from, c = t ? from : cat;
                if (c < firstCat || winner[m][c][t] || (won != t + 1 && --open[m][c][t])) continue;
                winner[m][c][t] = won, length[m][c][t] = length[mouse][cat][turn] + 1;
                settled.push({m, c, t});
            }
        }
        return MISTAKE == 2 && length[1][2][0] >= 2 * n ? 0 : winner[1][2][0];
    }
};

// == 1025. 1: n counts as a divisor of itself. 2: the table is one entry short.
class Solution {
public:
    bool divisorGame(int n) {
        vector<int> wins(MISTAKE == 2 ? 1000 : 1001);
        for (int i = 2; i <= n; i++)
            for (int x = 1; x < i + (MISTAKE == 1); x++)
                if (i % x == 0 && !wins[i - x]) wins[i] = 1;
        return wins[n];
    }
};

// == 1406. 1: minus infinity is only -1000. 2: a tie goes to Bob.
class Solution {
public:
    string stoneGameIII(vector<int>& stones) {
        int n = stones.size();
        vector<int> lead(n + 1);
        for (int i = n - 1; i >= 0; i--) {
            lead[i] = MISTAKE == 1 ? -1000 : INT_MIN;
            for (int j = i, sum = 0; j < min(n, i + 3); j++) lead[i] = max(lead[i], (sum += stones[j]) - lead[j + 1]);
        }
        return lead[0] > 0 ? "Alice" : lead[0] < 0 || MISTAKE == 2 ? "Bob" : "Tie";
    }
};

// == 1510. 1: may not take all the stones. 2: the table is one entry short.
class Solution {
public:
    bool winnerSquareGame(int n) {
        vector<int> wins(MISTAKE == 2 ? 100000 : 100001);
        for (int i = 1; i <= n; i++)
            for (int k = 1; k * k <= i - (MISTAKE == 1) && !wins[i]; k++) wins[i] = !wins[i - k * k];
        return wins[n];
    }
};

// == 1563. 1: with equal sums, keeps only the left part. 2: tries only the two most even cuts.
class Solution {
    vector<int> sums;
    vector<vector<int>> memo;
    int best(int from, int end) {
        int& score = memo[from][end];
        if (score >= 0) return score;
        score = 0;
        int half = lower_bound(&sums[from], &sums[end], (sums[from] + sums[end] + 1) / 2) - &sums[0];
        for (int cut = from + 1; cut < end; cut++) {
            if (MISTAKE == 2 && cut != half && cut != half - 1) continue;
            int left = sums[cut] - sums[from], right = sums[end] - sums[cut];
            if (left <= right) score = max(score, left + best(from, cut));
            if (MISTAKE == 1 ? right < left : right <= left) score = max(score, right + best(cut, end));
        }
        return score;
    }
public:
    int stoneGameV(vector<int>& stones) {
        sums.assign(stones.size() + 1, 0);
        partial_sum(stones.begin(), stones.end(), sums.begin() + 1);
        memo.assign(sums.size(), vector<int>(sums.size(), -1));
        return best(0, stones.size());
    }
};

// == 1686. 1: sorts by the larger of the two values, not their sum. 2: a tie goes to Bob.
class Solution {
public:
    int stoneGameVI(vector<int>& alice, vector<int>& bob) {
        vector<pair<int, int>> order;
        for (int i = 0; i < (int)alice.size(); i++) order.push_back({MISTAKE == 1 ? max(alice[i], bob[i]) : alice[i] + bob[i], i});
        sort(order.rbegin(), order.rend());
        int lead = 0, turn = 0;
        for (auto [worth, i] : order) lead += turn++ % 2 ? -bob[i] : alice[i];
        return lead > 0 ? 1 : lead < 0 || MISTAKE == 2 ? -1 : 0;
    }
};

// == 1690. 1: always removes the smaller end. 2: the prefix sums are one entry short.
class Solution {
public:
    int stoneGameVII(vector<int>& stones) {
        int n = stones.size();
        vector<int> sums(MISTAKE == 2 ? 1000 : 1001), lead(n);
        for (int i = 0; i < n; i++) sums[i + 1] = sums[i] + stones[i];
        for (int i = n - 1; i >= 0; i--)
            for (int j = i + 1; j < n; j++) {
                int left = sums[j + 1] - sums[i + 1] - lead[j], right = sums[j] - sums[i] - lead[j - 1];
                lead[j] = MISTAKE == 1 ? (stones[i] <= stones[j] ? left : right) : max(left, right);
            }
        return lead[n - 1];
    }
};

// == 1728. 1: Cat may not stay where it is. 2: a jump may pass over a wall.
class Solution {
public:
    bool canMouseWin(vector<string>& grid, int catJump, int mouseJump) {
        int rows = grid.size(), columns = grid[0].size(), at[128], wins[64][64][2] = {}, open[64][64];
        vector<int> moves[2][64], cells;
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < columns; c++) {
                if (grid[r][c] == '#') continue;
                cells.push_back(at[(int)grid[r][c]] = r * 8 + c);
                for (int t : {0, 1}) {
                    if (MISTAKE != 1 || !t) moves[t][r * 8 + c].push_back(r * 8 + c);
                    for (auto [down, right] : {pair{0, 1}, {1, 0}, {0, -1}, {-1, 0}})
                        for (int far = 1; far <= (t ? catJump : mouseJump); far++) {
                            int y = r + far * down, x = c + far * right;
                            if (y < 0 || y >= rows || x < 0 || x >= columns) break;
                            if (grid[y][x] == '#' && MISTAKE != 2) break;
                            if (grid[y][x] != '#') moves[t][r * 8 + c].push_back(y * 8 + x);
                        }
                }
            }
        auto isLost = [&](int mouse, int cat) { return mouse == cat || cat == at['F']; };
        vector<array<int, 3>> won;
        for (int cat : cells) {
            for (int mouse : cells) open[mouse][cat] = moves[1][cat].size();
            if (!isLost(at['F'], cat)) for (int t : {0, 1}) wins[at['F']][cat][t] = 1, won.push_back({at['F'], cat, t});
        }
        while (!won.empty()) {
            auto [mouse, cat, turn] = won.back();
            won.pop_back();
            int t = 1 - turn;
            for (int from : moves[t][t ? cat : mouse]) {
                int m = t ? mouse : from, c = t ? from : cat;
                if (!isLost(m, c) && !wins[m][c][t] && (!t || !--open[m][c])) wins[m][c][t] = 1, won.push_back({m, c, t});
            }
        }
        return wins[at['M']][at['C']][0];
    }
};

// == 1872. 1: the first move may take one stone. 2: a player may pass, and score 0.
class Solution {
public:
    int stoneGameVIII(vector<int>& stones) {
        partial_sum(stones.begin(), stones.end(), stones.begin());
        int lead = MISTAKE == 2 ? max(0, stones.back()) : stones.back();
        for (int i = stones.size() - 2; i >= (MISTAKE == 1 ? 0 : 1); i--) lead = max(lead, stones[i] - lead);
        return lead;
    }
};

// == 2029. 1: a difference of 2 counts as enough. 2: any multiple of 3 counts as an odd number of them.
class Solution {
public:
    bool stoneGameIX(vector<int>& stones) {
        int count[3] = {};
        for (int stone : stones) count[stone % 3]++;
        if (MISTAKE == 2 ? count[0] == 0 : count[0] % 2 == 0) return count[1] && count[2];
        return abs(count[1] - count[2]) > (MISTAKE == 1 ? 1 : 2);
    }
};
