"""Finds the mistakes in a rules file, and the lines where they stand."""

import ast
import inspect
import sys
from collections.abc import Callable, Iterable, Iterator
from operator import index
from types import FrameType
from typing import Any

FUNCTIONS = ["start", "moves", "end", "answer", "valid"]
SETTINGS = ["INPUT", "METHOD", "REFERENCE", "TIME_LIMIT", "MEMORY_LIMIT"]
KEYS = frozenset(["to", "points", "again", "name", "parts"])


class MistakeError(Exception):
    """A mistake in the file. `place` is a line, or the name of a function or a setting."""

    def __init__(self, place: int | str, cause: str) -> None:
        self.place, self.cause = place, cause


class TooLargeError(MistakeError):
    """The file may be right, but this case is too large for it."""


def shown(value: object, longest: int = 200) -> str:
    """`value` on one line, and with its sets in plain braces."""
    text = " ".join(repr(value).split())
    if "frozenset(" in text:
        text = text.replace("frozenset({", "{").replace("})", "}").replace("frozenset()", "{}")
    return text if len(text) <= longest else text[: longest - 3] + "..."


def nearest(word: str, words: Iterable[str], likeness: float = 0.66) -> str | None:
    """The one of `words` that `word` may be a slip for."""
    import difflib

    by_letters = {other.lower(): other for other in words}
    close = difflib.get_close_matches(word.lower(), by_letters, n=1, cutoff=likeness)
    close += [part for part in word.split("_") if part in by_letters]
    return by_letters[close[0]] if close else None


def is_whole(number: Any) -> bool:
    return hasattr(number, "__index__") and abs(index(number)) < 1 << 63


def position_fault(position: object) -> str | None:
    if isinstance(position, Iterator):
        return f"{shown(position)} cannot be a position: make a tuple of it"
    try:
        hash(position)
    except TypeError:
        return f"{shown(position)} cannot be a position: use a tuple for a list, and a frozenset for a set"
    return None


def move_fault(move: Any, has_end: bool) -> str | None:
    """What is wrong with something that `moves` has given."""
    if not isinstance(move, dict):
        return position_fault(move)
    for key in move.keys() - KEYS:
        meant = nearest(str(key), KEYS)
        advice = f"did you mean `{meant}`?" if meant else "it may have to, points, again, name and parts"
        return f"a move has no key `{key}`: {advice}"
    if ("to" in move) == ("parts" in move):
        return "a move that is a dict needs either `to` or `parts`"
    if "parts" in move:
        if move.get("points") or move.get("again"):
            return "a move with `parts` cannot have `points` or `again`"
        if not isinstance(move["parts"], Iterable):
            return f"`parts` must be a list of positions, and is {shown(move['parts'])}"
        return next(filter(None, map(position_fault, move["parts"])), None)
    if not is_whole(move.get("points", 0)):
        return f"`points` must be a whole number of 64 bits, and is {shown(move['points'])}"
    if "points" in move and not has_end:
        return "moves have `points`, so the file needs `end`. Most often it is: def end(position): return 0"
    return position_fault(move["to"])


def with_lines(function: Callable[..., Any], call: Callable[[], Iterable[Any]]) -> list[tuple[Any, int | str]]:
    """Each item that `call` gives, with the line at which `function` has yielded or returned it."""
    line: int | str = function.__name__

    def note(frame: FrameType, event: str, _: object) -> None:
        nonlocal line
        if event == "return" and frame.f_code is getattr(function, "__code__", None):
            line = frame.f_lineno

    sys.setprofile(note)
    try:
        return [(item, line) for item in call()]
    finally:
        sys.setprofile(None)


def outline(text: str, names: dict[str, Any]) -> dict[str, object]:
    """What the file defines. A name that nothing uses may be a misspelt one of ours."""
    lines = lines_of_names(text)
    nodes = ast.walk(ast.parse(text))
    used = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)}
    for name in sorted((lines.keys() & names.keys()) - used - {*FUNCTIONS, *SETTINGS}):
        is_function = callable(names[name])
        missing = [ours for ours in (FUNCTIONS if is_function else SETTINGS) if ours not in names]
        # Templates leave constants such as MOD unused, so only a very near one counts.
        if meant := nearest(name, missing, 0.66 if is_function else 0.85):
            raise MistakeError(name, f"nothing uses `{name}`: did you mean `{meant}`?")
        if is_function:
            print(f"warning: nothing calls `{name}`. The functions of a rules file are {', '.join(FUNCTIONS)}")
    settings = {name: names[name] for name in SETTINGS if name in names}
    for name, value in settings.items():
        if name.endswith("LIMIT") and not (isinstance(value, int | float) and 0 < value < 1e6):
            unit = "seconds" if name == "TIME_LIMIT" else "MiB"
            raise MistakeError(name, f"{name} must be a number of {unit}, and is {shown(value)}")
        if not name.endswith("LIMIT") and not isinstance(value, str):
            raise MistakeError(name, f"{name} must be a string, and is {shown(value)}")
    functions = [name for name in FUNCTIONS if name in names]
    rules = inspect.cleandoc(str(names["__doc__"] or ""))
    return {**settings, "RULES": rules, "FUNCTIONS": functions, "LINES": lines}


def lines_of_names(text: str) -> dict[str, int]:
    """Where each name of the file's top level is defined."""
    found = {}
    for node in ast.parse(text).body:
        if isinstance(node, ast.FunctionDef):
            found[node.name] = node.lineno
        elif isinstance(node, ast.Assign):
            found |= {name.id: node.lineno for name in node.targets if isinstance(name, ast.Name)}
    return found
