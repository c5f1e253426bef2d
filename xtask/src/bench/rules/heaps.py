"""Take any number from one of three heaps. Whoever takes the last stone loses."""
INPUT = "a: 0..100, b: 0..100, c: 0..100"

def start(a, b, c):
    return a, b, c

def moves(heaps):
    a, b, c = heaps
    yield from ((left, b, c) for left in range(a))
    yield from ((a, left, c) for left in range(b))
    yield from ((a, b, left) for left in range(c))

def end(heaps):
    return 1


# The baseline, as a contestant would write it for these rules.
if __name__ == "__main__":
    import sys
    from functools import cache

    sys.setrecursionlimit(10**6)

    @cache
    def value(position):
        return -min(map(value, moves(position)), default=-1)

    print(value(tuple(map(int, input().split()))))
