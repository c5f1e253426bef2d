// Follows a bare Solution, and calls it on the numbers of standard input.
#line 1 "the driver that calls your Solution"
#undef int
#undef main
static long long gamesolve_answer(std::vector<int> numbers) {
    CALL
}

int main() {
    std::vector<int> numbers;
    for (int number; std::scanf("%*[^0-9]"), std::scanf("%d", &number) == 1;) numbers.push_back(number);
    const long long answer = gamesolve_answer(numbers);
    std::cout.flush();
    std::printf("\n%lld\n", answer);
}
