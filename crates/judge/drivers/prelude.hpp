// What LeetCode supplies to a solution in C++, and how the driver reads its arguments.
#include <bits/stdc++.h>

#include "gamesolve_dialogue.h"

template <class Number> void gamesolve_read(Number& number) { number = gamesolve_number(); }

static void gamesolve_read(std::string& text) {
    text = std::string(gamesolve_number(), ' ');
    for (char& letter : text) gamesolve_read(letter);
}

// Each list gets an allocation of exactly its size, so that the sanitizer sees a step past its end.
template <class Item> void gamesolve_read(std::vector<Item>& list) {
    list = std::vector<Item>(gamesolve_number());
    for (Item& item : list) gamesolve_read(item);
}

template <class Solution> std::unique_ptr<Solution> gamesolve_new() {
    return std::make_unique<Solution>();
}

template <class Answer> void gamesolve_reply(const Answer& answer) {
    std::cout.flush();
    if constexpr (std::is_same_v<Answer, bool>) {
        gamesolve_reply_text(answer ? "true" : "false");
    } else if constexpr (std::is_convertible_v<Answer, std::string>) {
        gamesolve_reply_text(std::string(answer).c_str());
    } else {
        gamesolve_reply_number(answer);
    }
}

using namespace std;
