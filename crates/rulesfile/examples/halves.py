"""Take at least one stone, and at most half of the heap. Whoever cannot move loses."""
INPUT = "n: 1..1e18"

def start(n):
    return n

def moves(heap):
    return [heap - take for take in range(1, heap // 2 + 1)]

def answer(value):
    return "First" if value > 0 else "Second"
