// The driver's side of the dialogue, for C and C++. It stands before the solution, whose macros
// therefore cannot change it.
#include <stdio.h>
#include <stdlib.h>

static void gamesolve_reply_text(const char* answer) {
    const char* mark = getenv("GAMESOLVE_MARK");
    fflush(stdout);
    fprintf(stderr, "%s%s\n", mark, answer);
    fflush(stderr);
}

static void gamesolve_reply_number(long long answer) {
    char digits[24];
    snprintf(digits, sizeof digits, "%lld", answer);
    gamesolve_reply_text(digits);
}

static void gamesolve_start(void) {
    // What the solution prints before a crash must not be lost in a buffer.
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    gamesolve_reply_text("");
}

static int gamesolve_has_case(void) {
    char first;
    return scanf(" %c", &first) == 1 && ungetc(first, stdin) != EOF;
}

static long long gamesolve_number(void) {
    long long number = 0;
    scanf("%lld", &number);
    return number;
}

// A main that is left over from testing at home is not the one to run.
#define main solutions_own_main
