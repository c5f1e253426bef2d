"""Take the first or the last number of a fixed row, and score it."""
INPUT = "n: 1..2000"
ROW = [place * place % 101 for place in range(2000)]

def start(n):
    return 0, n

def moves(stretch):
    first, stop = stretch
    if first < stop:
        yield dict(to=(first + 1, stop), points=ROW[first])
        yield dict(to=(first, stop - 1), points=ROW[stop - 1])

def end(stretch):
    return 0


# The baseline, as a contestant would write it for these rules.
if __name__ == "__main__":
    import sys
    from functools import cache

    sys.setrecursionlimit(10**6)

    @cache
    def value(position):
        return max([move["points"] - value(move["to"]) for move in moves(position)], default=0)

    print(value(start(int(input()))))
