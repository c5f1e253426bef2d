"""Numbers positions, and writes moves as words. graph.rs reads them."""

from array import array
from collections.abc import Hashable, Iterable
from itertools import chain, repeat
from operator import index, itemgetter
from typing import Any

from gamesolve_mistakes import KEYS, shown

# A move is sent as the number of its next position, with these flags.
AGAIN, PART, AFTER_PARTS = 1 << 31, 1 << 30, (1 << 30) - 1

# Checking all the moves of a position at once pays only if there are more than this.
FEW_MOVES = 2


def packed(words: list[int]) -> str:
    """`words` in hexadecimal, which is several times as quick to write as JSON's numbers."""
    return array("I", words).tobytes().hex()


class Numbering(dict[Hashable, int]):
    """The number of each position. One that is looked up for the first time gets the next."""

    def __init__(self) -> None:
        self.fresh: list[Hashable] = []
        self.of_parts = PartWords(self)

    def __missing__(self, position: Hashable) -> int:
        self[position] = number = len(self)
        self.fresh.append(position)
        return number


class PartWords(dict[Hashable, int]):
    """The word for each position as one part of several. `CLOSE` stands for the end of the parts."""

    CLOSE = object()

    def __init__(self, numbers: Numbering) -> None:
        self.numbers, self[self.CLOSE] = numbers, AFTER_PARTS

    def __missing__(self, position: Hashable) -> int:
        self[position] = word = self.numbers[position] | PART
        return word


class Slice:
    """The moves of some positions."""

    def __init__(self) -> None:
        self.words: list[int] = []
        # For each position, how many words there are up to its last.
        self.stops: list[int] = []
        # The places of the words that score, and their points.
        self.scoring: list[int] = []
        self.points: list[int] = []
        # What `end` says of each position without moves.
        self.ends: list[int] = []

    def add(self, moves: list[Any], numbers: Numbering, has_end: bool) -> None:
        """This must be quick, so at a bad move it only raises TypeError or KeyError. `move_fault` says why."""
        words, number_of = self.words, numbers.__getitem__
        if len(moves) > FEW_MOVES and set(map(type, moves)) == {dict} and set().union(*moves) <= {"parts", "name"}:
            self.add_parts(map(itemgetter("parts"), moves), numbers)
            return
        for move in moves:
            if not isinstance(move, dict):
                words.append(number_of(move))
            elif not KEYS.issuperset(move):
                raise KeyError
            elif "parts" in move:
                if "to" in move or move.get("points") or move.get("again"):
                    raise KeyError
                self.add_parts([move["parts"]], numbers)
            else:
                if "points" in move:
                    points = index(move["points"])
                    if not has_end or points.bit_length() > 63:
                        raise KeyError
                    self.scoring.append(len(words))
                    self.points.append(points)
                words.append(number_of(move["to"]) | AGAIN if move.get("again") else number_of(move["to"]))

    def add_parts(self, moves: Iterable[Iterable[Hashable]], numbers: Numbering) -> None:
        """A game of parts has many moves, so this leaves all the looping to the standard library."""
        closed = chain.from_iterable(zip(moves, repeat([PartWords.CLOSE])))
        self.words += map(numbers.of_parts.__getitem__, chain.from_iterable(closed))

    def message(self, latest: Hashable) -> dict[str, object]:
        return vars(self) | {"words": packed(self.words), "latest": shown(latest, 80)}
