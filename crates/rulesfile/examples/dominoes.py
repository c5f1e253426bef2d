"""Lay a domino on two free cells of a strip. Whoever cannot move loses."""
INPUT = """
cases: 1..1000
n: 1..1e9
"""

def start(n):
    return n

def moves(cells):
    for left in range(cells - 1):
        yield dict(parts=[left, cells - 2 - left], name=f"after {left}")

def answer(value):
    return "Alice" if value > 0 else "Bob"
