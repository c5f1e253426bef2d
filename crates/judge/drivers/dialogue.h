// The driver's side of the dialogue, for C and C++. It stands before the solution, so that the
// solution's macros cannot change it.
#include <stdio.h>
#include <stdlib.h>
#ifdef _WIN32
#include <io.h>
#endif

static FILE* gamesolve_cases;

static void gamesolve_reply_text(const char* answer) {
    const char* mark = getenv("GAMESOLVE_MARK");
    fflush(stdout);
    fprintf(stderr, "%s%s\n", mark, answer ? answer : "null");
    fflush(stderr);
}

static void gamesolve_reply_number(long long answer) {
    char digits[24];
    snprintf(digits, sizeof digits, "%lld", answer);
    gamesolve_reply_text(digits);
}

static void gamesolve_start(void) {
#ifdef _WIN32
    gamesolve_cases = _fdopen(_dup(0), "r");
    freopen("NUL", "r", stdin);
#else
    gamesolve_cases = fopen("/dev/stdin", "r");
    freopen("/dev/null", "r", stdin);
#endif
    // What the solution prints before a crash must not be lost in a buffer.
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    gamesolve_reply_text("");
}

static int gamesolve_has_case(void) {
    char first;
    return fscanf(gamesolve_cases, " %c", &first) == 1 && ungetc(first, gamesolve_cases) != EOF;
}

static long long gamesolve_number(void) {
    long long number = 0;
    fscanf(gamesolve_cases, "%lld", &number);
    return number;
}

// A main that is left over from testing at home is not the one to run.
#define main solutions_own_main
