"""Take one or two cards from the top, and score them. Two equal cards earn another turn.

The answer is the first player's lead.
"""
INPUT = "cards[1..1000]: -100..100"
METHOD = "bestLead -> int"

def start(cards):
    return cards

def moves(cards):
    if cards:
        yield dict(to=cards[1:], points=cards[0], name="one")
    if len(cards) > 1:
        yield dict(to=cards[2:], points=cards[0] + cards[1], again=cards[0] == cards[1], name="two")

def end(cards):
    return 0
