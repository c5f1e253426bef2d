"""Take 1, 3 or 4 stones from a heap. Whoever cannot move loses."""

# One line for each line of the judge's input, with its limits. More examples:
#   cases: 1..100     a[n]: 1..1e9     s[n]: "ab"     edges[n-1][2]: 1..n tree
INPUT = """
n: 1..1e18
"""
# For LeetCode, name the method too:  METHOD = "canWin -> bool"


def start(n):
    # The first position, from any fields of INPUT. It must hold all that `moves` needs:
    # numbers, strings, tuples and frozensets, but no list.
    return n


def moves(heap):
    # The position after each move. A move can also say more:
    #   yield dict(to=heap - take, points=take, again=False, name=f"take {take}")
    #   yield dict(parts=[left, right])    # two games that go on side by side
    for take in 1, 3, 4:
        if take <= heap:
            yield heap - take


def end(heap):
    # What a position without moves is worth to the player whose turn it is.
    return -1


def answer(value):
    # The judge's answer, from the first player's value and any fields of INPUT.
    return "First" if value > 0 else "Second"
