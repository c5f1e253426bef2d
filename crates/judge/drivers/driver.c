// Follows a bare solution in C or C++. The functions that it calls stand in the prelude.
#undef int
#undef main

// This runs before the solution's own globals are set up. So they find standard input empty too, and
// a crash before the first reply is never the solution's doing.
__attribute__((constructor(101))) static void gamesolve_first(void) { gamesolve_start(); }

int main(void) {
    while (gamesolve_has_case()) {
        ONE_CASE
    }
    return 0;
}
