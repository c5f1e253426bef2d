"""No game at all: the largest sum of a stretch of neighbours, where the list holds no 0."""
INPUT = """
n: 1..2e5
a[n]: -1e9..1e9
"""
TIME_LIMIT = 1

def valid(a):
    return 0 not in a

def answer(n, a):
    return max(sum(a[i:j]) for i in range(n) for j in range(i + 1, n + 1))
