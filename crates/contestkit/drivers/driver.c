// Follows a bare solution in C or C++. The functions that it calls stand in the prelude.
#line 1 "the driver that calls your solution"
#undef int
#undef main
int main(void) {
    gamesolve_start();
    while (gamesolve_has_case()) {
        CALL
    }
    return 0;
}
