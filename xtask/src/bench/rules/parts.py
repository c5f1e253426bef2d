"""Cross out three neighbouring cells of a strip."""
INPUT = "n: 1..5000"

def start(n):
    return n

def moves(cells):
    for left in range(cells - 2):
        yield dict(parts=[left, cells - 3 - left])


# The baseline, as a contestant would write it for these rules.
if __name__ == "__main__":
    import sys
    from functools import cache

    sys.setrecursionlimit(10**6)

    @cache
    def grundy(cells):
        reached = {grundy(move["parts"][0]) ^ grundy(move["parts"][1]) for move in moves(cells)}
        return next(least for least in range(len(reached) + 1) if least not in reached)

    print(1 if grundy(int(input())) else -1)
