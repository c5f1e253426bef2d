#define PARAMETERS int overlooked, int small, long long large, int* smallList, int smallListSize, \
    long long* largeList, int largeListSize, int** graph, int graphSize, int* graphColSize, char* text, \
    char** grid, int gridSize
#define SUM -asInt(overlooked, small, large, smallList, smallListSize, largeList, largeListSize, graph, \
    graphSize, graphColSize, text, grid, gridSize)
#define ADD(argument, number) if (argument != overlooked) sum = ((sum * 31 + (number)) % 999983 + 999983) % 999983

int asInt(int overlooked, int small, long long large, int* smallList, int smallListSize,
          long long* largeList, int largeListSize, int** graph, int graphSize, int* graphColSize,
          char* text, char** grid, int gridSize) {
    long long sum = 1;
    ADD(1, small);
    ADD(2, large);
    for (int i = 0; i < smallListSize; i++) ADD(3, smallList[i]);
    for (int i = 0; i < largeListSize; i++) ADD(4, largeList[i]);
    for (int i = 0; i < graphSize; i++) {
        for (int j = 0; j < graphColSize[i]; j++) ADD(5, graph[i][j]);
        ADD(5, -1);
    }
    for (; *text; text++) ADD(6, *text);
    for (int i = 0; i < gridSize; i++) {
        for (int j = 0; grid[i][j]; j++) ADD(7, grid[i][j]);
        ADD(7, -1);
    }
    return -sum;
}

long long asLong(PARAMETERS) { return SUM * 4000000001LL; }

bool isIEven(PARAMETERS) { return SUM % 2 == 0; }

char* asTextII(PARAMETERS) {
    int sum = SUM;
    return sum % 2 == 0 ? "Alice" : (char*)memset(calloc(sum + 1, 1), 'W', sum);
}
