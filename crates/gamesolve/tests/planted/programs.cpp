// A right program for each CSES and AtCoder problem in the catalogue, with two mistakes planted in it.
// The test cuts this file at each `// ==` line, puts this first part before every other, and defines
// MISTAKE as 0, 1 or 2.
#include <algorithm>
#include <cstdio>
#include <type_traits>
#include <vector>
using namespace std;

int read_int() {
    int value = 0;
    return scanf("%d", &value) == 1 ? value : 0;
}

vector<int> read_list(int count) {
    vector<int> values(count);
    for (int& value : values) value = read_int();
    return values;
}

// == cses-1097. 1: the total overflows 32 bits. 2: always takes the larger end.
int main() {
    vector<int> row = read_list(read_int());
    vector<long long> lead(row.begin(), row.end());
    conditional_t<MISTAKE == 1, int, long long> total = 0;
    for (int i = row.size() - 1; i >= 0; total += row[i--])
        for (int j = i + 1; j < (int)row.size(); j++) {
            long long left = row[i] - lead[j], right = row[j] - lead[j - 1];
            lead[j] = MISTAKE == 2 ? (row[i] >= row[j] ? left : right) : max(left, right);
        }
    printf("%lld\n", (total + lead.back()) / 2);
}

// == cses-1729. 1: may not take all the sticks. 2: takes the moves to be sorted.
int main() {
    int n = read_int();
    vector<int> moves = read_list(read_int());
    vector<char> wins(n + 1);
    for (int i = 1; i <= n; i++) {
        for (int move : moves) {
            if (move > i && MISTAKE == 2) break;
            if (move <= i - (MISTAKE == 1) && !wins[i - move]) { wins[i] = 1; break; }
        }
        putchar(wins[i] ? 'W' : 'L');
    }
}

// == cses-1730. 1: looks only at the parity of the sticks. 2: keeps the xor from the case before.
int main() {
    for (int cases = read_int(), total = 0; cases--;) {
        if (MISTAKE != 2) total = 0;
        for (int heap : read_list(read_int())) total ^= MISTAKE == 1 ? heap % 2 : heap;
        puts(total ? "first" : "second");
    }
}

// == cses-1098. 1: adds the remainders, in place of their xor. 2: takes remainders of 3.
int main() {
    for (int cases = read_int(); cases--;) {
        int total = 0;
        for (int heap : read_list(read_int())) total = MISTAKE == 1 ? (total + heap) % 4 : total ^ heap % (MISTAKE == 2 ? 3 : 4);
        puts(total ? "first" : "second");
    }
}

// == cses-1099. 1: counts the stairs from the top. 2: takes every stair but the first as a heap.
int main() {
    for (int cases = read_int(); cases--;) {
        vector<int> balls = read_list(read_int());
        int n = balls.size(), total = 0;
        for (int i = 1; i < n; i++)
            if (MISTAKE == 2 || (MISTAKE == 1 ? n - i : i) % 2) total ^= balls[i];
        puts(total ? "first" : "second");
    }
}

// == cses-2208. 1: two odd heaps cancel. 2: stops reading a case at its first odd heap.
int main() {
    for (int cases = read_int(); cases--;) {
        int odd = 0;
        for (int n = read_int(); n-- > 0 && !(MISTAKE == 2 && odd);) odd += read_int() % 2;
        puts((MISTAKE == 1 ? odd % 2 : odd) ? "first" : "second");
    }
}

// == cses-2207. 1: takes the last losing heap to be winning. 2: a heap may split into equal halves.
int main() {
    vector<int> value(MISTAKE == 1 ? 1222 : 1223);
    for (int heap = 1; heap < (int)value.size(); heap++) {
        vector<char> seen(2048);
        for (int part = 1; 2 * part < heap + (MISTAKE == 2); part++) seen[value[part] ^ value[heap - part]] = 1;
        while (seen[value[heap]]) value[heap]++;
    }
    for (int n : read_list(read_int())) puts(n >= (int)value.size() || value[n] ? "first" : "second");
}

// == dp_k. 1: may not take all the stones. 2: always makes the largest move that fits.
int main() {
    int count = read_int(), stones = read_int();
    vector<int> moves = read_list(count), wins(stones + 1);
    for (int i = 1; i <= stones; i++)
        for (int move : moves)
            if (move <= i - (MISTAKE == 1)) wins[i] = (MISTAKE != 2 && wins[i]) || !wins[i - move];
    puts(wins[stones] ? "First" : "Second");
}

// == dp_l. 1: the lead overflows 32 bits. 2: always takes the larger end.
int main() {
    vector<int> row = read_list(read_int());
    vector<conditional_t<MISTAKE == 1, int, long long>> lead(row.begin(), row.end());
    for (int i = row.size() - 1; i >= 0; i--)
        for (int j = i + 1; j < (int)row.size(); j++) {
            auto left = row[i] - lead[j], right = row[j] - lead[j - 1];
            lead[j] = MISTAKE == 2 ? (row[i] >= row[j] ? left : right) : max(left, right);
        }
    printf("%lld\n", (long long)lead.back());
}
