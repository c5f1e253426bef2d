"""The chaser starts on node 1 of a graph, and the runner on node n. Each in turn stays or follows an edge.

The chaser moves first, and wins when both stand on one node.
"""
INPUT = """
n: 2..50, m: 0..100
edges[m][2]: 1..n graph
"""

def start(n, edges):
    return 1, n, "chaser", edges

def moves(position):
    chaser, runner, turn, edges = position
    if chaser != runner:
        here = chaser if turn == "chaser" else runner
        for there in [here] + [a + b - here for a, b in edges if here in (a, b)]:
            after = (there, runner, "runner") if turn == "chaser" else (chaser, there, "chaser")
            yield dict(to=(*after, edges), name=f"to {there}")

def end(position):
    return 1 if position[2] == "chaser" else -1

def answer(value):
    return "Caught" if value > 0 else "Free"
