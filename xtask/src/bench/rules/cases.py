"""Take a square number of stones."""
INPUT = """
cases: 1..1e5
n: 1..1e5
"""

def start(n):
    return n

def moves(heap):
    return [heap - side * side for side in range(1, int(heap**0.5) + 1)]


# The baseline, as a contestant would write it for these rules.
if __name__ == "__main__":
    import sys
    from functools import cache

    sys.setrecursionlimit(10**6)

    @cache
    def value(position):
        return -min(map(value, moves(position)), default=1)

    print(*[value(int(line)) for line in sys.stdin.read().split()[1:]], sep="\n")
