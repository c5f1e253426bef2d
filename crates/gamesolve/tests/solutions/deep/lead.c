int lead(int* sums, int last, int at) {
    if (at == last) return sums[at];
    int options[32] = {lead(sums, last, at + 1)};
    options[1] = sums[at] - options[0];
    return options[options[1] > options[0]];
}

int stoneGameVIII(int* stones, int stonesSize) {
    for (int i = 1; i < stonesSize; i++) stones[i] += stones[i - 1];
    return lead(stones, stonesSize - 1, 1);
}
