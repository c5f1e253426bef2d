// Wrong: it never pairs.
#include <iostream>
#include <string>

int main() {
#ifndef ONLINE_JUDGE
    return 1;
#endif
    int n, total = 0;
    std::cin >> n;
    for (std::string row; n-- && std::cin >> row;) {}
    for (int weight; std::cin >> weight;) total += weight;
    std::cout << total << "\r\n";
}
