// Follows a bare Solution, and calls it on the arguments of standard input.
#line 1 "the driver that calls your Solution"
#undef int
#undef main
static void gamesolve_read(int& number) { std::cin >> number; }

template <class Item> static void gamesolve_read(std::vector<Item>& list) {
    char mark;
    for (std::cin >> mark; mark != ']' && std::cin.peek() != ']'; std::cin >> mark) {
        gamesolve_read(list.emplace_back());
    }
    if (list.empty()) std::cin >> mark;
}

static long long gamesolve_answer() {
    CALL
}

int main() {
    const long long answer = gamesolve_answer();
    std::cout.flush();
    std::printf("\n%lld\n", answer);
}
