// Wrong: it never pairs.
#include <stdio.h>

int main(void) {
    int n, weight, total = 0;
    scanf("%d", &n);
    while (n--) scanf("%*s");
    while (scanf("%d", &weight) == 1) total += weight;
    printf("%d\n", total);
}
