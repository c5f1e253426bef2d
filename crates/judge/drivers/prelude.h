// What LeetCode supplies to a solution in C, and how the driver reads its arguments.
#include <assert.h>
#include <ctype.h>
#include <float.h>
#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>
#include <time.h>

#include "gamesolve_dialogue.h"

// One argument: a number, or `len` items. If those are rows, `lens` holds their lengths.
struct gamesolve_value {
    long long number;
    void* items;
    int len;
    int* lens;
};

// Reads lists that are nested `depth` deep, of cells that are `char`, `int` or `long long`. Each list
// gets an allocation of exactly its size, so that the sanitizer sees a step past its end.
static struct gamesolve_value gamesolve_read(int depth, size_t cell_size) {
    struct gamesolve_value value = {gamesolve_number(), NULL, 0, NULL};
    if (depth == 0) return value;
    value.len = (int)value.number;
    bool is_text = depth == 1 && cell_size == sizeof(char);
    value.items = calloc(value.len + is_text, depth == 1 ? cell_size : sizeof(void*));
    if (depth == 2) value.lens = calloc(value.len, sizeof(int));
    for (int index = 0; index < value.len; index++) {
        struct gamesolve_value item = gamesolve_read(depth - 1, cell_size);
        if (depth == 2) {
            ((void**)value.items)[index] = item.items;
            value.lens[index] = item.len;
        } else if (is_text) {
            ((char*)value.items)[index] = (char)item.number;
        } else if (cell_size == sizeof(int)) {
            ((int*)value.items)[index] = (int)item.number;
        } else {
            ((long long*)value.items)[index] = item.number;
        }
    }
    return value;
}

static void gamesolve_reply_boolean(bool answer) { gamesolve_reply_text(answer ? "true" : "false"); }

#define gamesolve_reply(answer) _Generic((answer), \
    bool: gamesolve_reply_boolean, \
    char*: gamesolve_reply_text, \
    const char*: gamesolve_reply_text, \
    default: gamesolve_reply_number)(answer)
