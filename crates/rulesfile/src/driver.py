"""Runs a rules file for gamesolve: it lists moves and numbers positions, and values nothing.

Each request is a line of JSON: the name of a method of `Rules`, and its arguments. Each reply is a
line of JSON with one key: `ok`, `mistake` or `too_large`.
"""

import ast
import copy
import gc
import inspect
import json
import os
import select
import signal
import sys
import traceback
from array import array
from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import chain, repeat
from operator import index, itemgetter
from types import CodeType, FrameType, ModuleType
from typing import Any

FUNCTIONS = ["start", "moves", "end", "answer", "valid"]
SETTINGS = ["INPUT", "METHOD", "REFERENCE", "TIME_LIMIT", "MEMORY_LIMIT"]
KEYS = frozenset(["to", "points", "again", "name", "parts"])

# A move is sent as the number of its next position, with these flags. graph.rs has the details.
AGAIN, PART, AFTER_PARTS = 1 << 31, 1 << 30, (1 << 30) - 1

# Moves are sent in slices, which grow to about this many numbers.
LARGEST_SLICE = 100_000

# Checking all the moves of a position at once pays only if there are more than this.
FEW_MOVES = 2

Case = list[Any]


class MistakeError(Exception):
    """A mistake in the file. `place` is a line, or the name of a function or a setting."""

    def __init__(self, place: int | str, cause: str) -> None:
        self.place, self.cause = place, cause


def shown(value: object, longest: int = 200) -> str:
    text = " ".join(repr(value).split())
    return text if len(text) <= longest else text[: longest - 3] + "..."


def frozen(value: Any) -> Any:
    return tuple(map(frozen, value)) if isinstance(value, list) else value


def packed(words: list[int]) -> str:
    """`words` in hexadecimal, which is several times as quick to write as JSON's numbers."""
    return array("I", words).tobytes().hex()


def nearest(word: str, words: Iterable[str]) -> str | None:
    """The one of `words` that `word` may be a slip for."""
    import difflib

    by_letters = {other.lower(): other for other in words}
    close = difflib.get_close_matches(word.lower(), by_letters, n=1, cutoff=0.66)
    close += [part for part in word.lower().split("_") if part in by_letters]
    return by_letters[close[0]] if close else None


def is_whole(number: Any) -> bool:
    return hasattr(number, "__index__") and abs(index(number)) < 1 << 63


def position_fault(position: object) -> str | None:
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
        """Raises TypeError or KeyError if `move_fault` would find something."""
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


class Rules:
    """The requests. A list of values, in the order of INPUT, stands for a case."""

    def __init__(self, send: Callable[[str, object], None]) -> None:
        self.send = send
        self.names: dict[str, Any] = {}
        self.path = self.text = self.result = ""
        self.fields: list[str] = []
        self.parameters: dict[str, list[str]] = {}
        self.numbers = Numbering()
        # The global variables that `start` can reach, as they were before its first call.
        self.first_globals: dict[str, object] = {}
        # The function that is at work, and what it was given.
        self.at_work: tuple[str, object] | None = None

    def load(self, path: str, text: str) -> None:
        self.path, self.text = path, text
        module = sys.modules["rules"] = ModuleType("rules")
        module.__file__, self.names = path, vars(module)
        sys.path.append(os.path.dirname(os.path.abspath(path)))
        exec(compile(text, path, "exec", dont_inherit=True), self.names)  # noqa: S102
        for name in self.names.keys() & FUNCTIONS:
            if not callable(self.names[name]):
                raise MistakeError(name, f"`{name}` must be a function: give this variable another name")
        # A cache would hand out a generator that has been used up, and we ask only once anyway.
        if hasattr(self.names.get("moves"), "cache_info"):
            self.names["moves"] = self.names["moves"].__wrapped__

    def outline(self) -> dict[str, object]:
        """What the file defines. A name that nothing uses may be a misspelt one of ours."""
        lines = self.lines()
        nodes = ast.walk(ast.parse(self.text))
        used = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)}
        for name in sorted((lines.keys() & self.names.keys()) - used - {*FUNCTIONS, *SETTINGS}):
            is_function = callable(self.names[name])
            missing = [ours for ours in (FUNCTIONS if is_function else SETTINGS) if ours not in self.names]
            if meant := nearest(name, missing):
                raise MistakeError(name, f"nothing uses `{name}`: did you mean `{meant}`?")
            if is_function:
                print(f"warning: nothing calls `{name}`. The functions of a rules file are {', '.join(FUNCTIONS)}")
        settings = {name: self.names[name] for name in SETTINGS if name in self.names}
        for name, value in settings.items():
            if name.endswith("LIMIT") and not (isinstance(value, int | float) and 0 < value < 1e6):
                unit = "seconds" if name == "TIME_LIMIT" else "MiB"
                raise MistakeError(name, f"{name} must be a number of {unit}, and is {shown(value)}")
            if not name.endswith("LIMIT") and not isinstance(value, str):
                raise MistakeError(name, f"{name} must be a string, and is {shown(value)}")
        functions = [name for name in FUNCTIONS if name in self.names]
        rules = inspect.cleandoc(str(self.names["__doc__"] or ""))
        return {**settings, "RULES": rules, "FUNCTIONS": functions, "LINES": lines}

    def lines(self) -> dict[str, int]:
        """Where each name of the file's top level is defined."""
        found = {}
        for node in ast.parse(self.text).body:
            if isinstance(node, ast.FunctionDef):
                found[node.name] = node.lineno
            elif isinstance(node, ast.Assign):
                found |= {name.id: node.lineno for name in node.targets if isinstance(name, ast.Name)}
        return found

    def bind(self, fields: list[str], result: str) -> None:
        """Takes the names of the fields, and the kind of result that METHOD names, if any."""
        self.fields, self.result = fields, result
        for name in self.names.keys() & {"start", "answer", "valid"}:
            offered = ["value", *fields] if name == "answer" and "moves" in self.names else fields
            self.parameters[name] = []
            for parameter in inspect.signature(self.names[name]).parameters.values():
                if parameter.kind == parameter.VAR_KEYWORD:
                    self.parameters[name] = offered
                elif parameter.name in offered:
                    self.parameters[name].append(parameter.name)
                elif parameter.default is parameter.empty:
                    cause = f"`{name}` asks for `{parameter.name}`, but it can have only: {', '.join(offered)}"
                    raise MistakeError(name, cause)
        for name in self.names.keys() & {"moves", "end"}:
            try:
                inspect.signature(self.names[name]).bind(None)
            except TypeError:
                cause = f"`{name}` gets one argument, the position. Put all that it needs into a tuple"
                raise MistakeError(name, cause) from None
        self.first_globals = copy.deepcopy(self.globals_of(self.names.get("start"), set()))

    def globals_of(self, function: object, seen: set[str]) -> dict[str, object]:
        """The plain data that `function` can reach by name, also through other functions."""
        found: dict[str, object] = {}
        codes: list[CodeType] = [function.__code__] if inspect.isfunction(function) else []
        for code in codes:
            codes += [inner for inner in code.co_consts if isinstance(inner, CodeType)]
            for name in set(code.co_names) - seen:
                seen.add(name)
                value = self.names.get(name)
                if inspect.isfunction(value):
                    found |= self.globals_of(value, seen)
                elif isinstance(value, int | float | str | tuple | list | dict | set | frozenset | None):
                    found[name] = value
        return found

    def call(self, name: str, case: Case, **more: int) -> Any:
        given = dict(zip(self.fields, map(frozen, case), strict=True), **more)
        wanted = {parameter: given[parameter] for parameter in self.parameters[name]}
        self.at_work = name, wanted
        return self.names[name](**wanted)

    def valid(self, case: Case) -> bool:
        verdict = self.call("valid", case)
        if verdict is None:
            raise MistakeError("valid", "`valid` must return True or False, and has returned nothing")
        return bool(verdict)

    def start(self, cases: list[Case]) -> dict[str, object]:
        """Each case's first position as a move that leads to it, and whether a global variable is changed."""
        self.numbers.fresh.clear()
        starts, sets_globals = Slice(), False
        for case in cases:
            first = self.call("start", case)
            fault = move_fault(first, has_end=True)
            if isinstance(first, dict) and first.keys() - {"to", "parts"}:
                fault = "a dict cannot be a position: `start` may return only dict(parts=...)"
            elif first is None:
                fault = "`start` must return the first position, and has returned nothing"
            if fault:
                [(_, line)] = with_lines(self.names["start"], lambda: [self.call("start", case)])  # noqa: B023
                raise MistakeError(line, fault)
            starts.add([first], self.numbers, has_end=True)
            sets_globals |= any(self.names.get(name) != old for name, old in self.first_globals.items())
        return {"words": packed(starts.words), "sets_globals": sets_globals}

    def moves_of(self, position: Hashable) -> Iterable[Any]:
        found = self.names["moves"](position)
        if isinstance(found, str | dict) or not isinstance(found, Iterable):
            cause = f"`moves` must yield positions or return a list of them, and has returned {shown(found)}"
            raise MistakeError("moves", cause)
        return found

    def explore(self) -> None:
        """Sends the moves of every new position in slices, and then nothing."""
        moves, end, number_of = self.names["moves"], self.names.get("end"), self.numbers.__getitem__
        if not inspect.isgeneratorfunction(moves):
            moves = self.moves_of
        part, size, are_plain, position = Slice(), 100, True, None
        try:
            # The list grows while we go through it, so this is a breadth-first search.
            for position in self.numbers.fresh:
                found, words, stops = list(moves(position)), part.words, part.stops
                if not found and end:
                    part.ends.append(self.worth(end(position)))
                elif are_plain:
                    try:
                        words += map(number_of, found)
                    except TypeError:
                        del words[stops[-1] if stops else 0 :]
                        are_plain = False
                if not are_plain:
                    try:
                        part.add(found, self.numbers, end is not None)
                    except (TypeError, KeyError):
                        self.find_fault(position)
                        raise
                stops.append(len(words))
                if len(words) + len(stops) > size:
                    self.send("ok", part.message(position))
                    part, size = Slice(), min(2 * size, LARGEST_SLICE)
        except BaseException:
            self.at_work = "position", position
            raise
        self.send("ok", part.message(position))

    def worth(self, value: Any) -> int:
        if isinstance(value, bool) or not is_whole(value):
            cause = f"`end` must return a whole number, such as 1 for a win and -1 for a loss, and not {shown(value)}"
            raise MistakeError("end", cause)
        return index(value)

    def find_fault(self, position: Hashable) -> None:
        for move, line in with_lines(self.names["moves"], lambda: self.moves_of(position)):
            if fault := move_fault(move, "end" in self.names):
                raise MistakeError(line, fault)

    def describe(self, place: int) -> dict[str, object]:
        """The position at this `place` among the new ones, with the name and the line of each move."""
        position, part = self.numbers.fresh[place], Slice()
        moves, names = with_lines(self.names["moves"], lambda: self.moves_of(position)), []
        for given, _ in moves:
            move = given if isinstance(given, dict) else {"to": given}
            if "parts" in move:
                move = move | {"parts": list(move["parts"])}
            part.add([move], self.numbers, has_end=True)
            after = " + ".join(shown(one, 60) for one in move.get("parts", [move.get("to")]))
            names.append(" ".join(str(move.get("name", "")).split()) or f"to {after or 'nothing'}")
        lines = [line if isinstance(line, int) else None for _, line in moves]
        return {"text": shown(position), "words": packed(part.words), "names": names, "lines": lines}

    def answer(self, cases: list[Case], values: list[int] | None) -> list[str]:
        if values is None:
            return [self.written(self.call("answer", case)) for case in cases]
        return [self.written(self.call("answer", case, value=value)) for case, value in zip(cases, values, strict=True)]

    def written(self, answer: Any) -> str:
        """An answer as the judge writes it."""
        kind = "bool" if isinstance(answer, bool) else "string" if isinstance(answer, str) else "int"
        if isinstance(answer, list | tuple) and not self.result:
            return " ".join(map(self.written, answer))
        if kind == "int" and not hasattr(answer, "__index__"):
            cause = f"`answer` must return a whole number, a string, True or False, and not {shown(answer)}"
            raise MistakeError("answer", cause)
        if self.result.replace("long", "int") not in ("", kind):
            raise MistakeError("answer", f"METHOD promises {self.result}, and `answer` returns {shown(answer)}")
        return json.dumps(answer) if kind == "bool" else str(answer).strip()

    def forget(self) -> None:
        # The two tables refer to each other, so they would otherwise wait for the garbage collector.
        self.numbers.of_parts.clear()
        self.numbers.fresh.clear()
        self.numbers.clear()
        self.numbers = Numbering()

    def report(self, error: BaseException) -> None:
        """Replies with the user's own line and the cause of an `error`."""
        lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == self.path]
        place: int | str | None = lines[-1] if lines else None
        cause = f"{type(error).__name__}: {error}".removesuffix(": ")
        if isinstance(error, MistakeError):
            place, cause = error.place, error.cause
        elif isinstance(error, SyntaxError) and error.filename == self.path:
            place, cause = error.lineno, f"{type(error).__name__}: {error.msg}"
        elif isinstance(error, NameError) and error.name in self.fields:
            cause += ". `start`, `answer` and `valid` get a field by naming it as a parameter, and `moves` and `end` "
            cause += "see only the position"
        elif isinstance(error, EOFError | SystemExit):
            cause = "a rules file neither reads input nor exits: gamesolve calls its functions"
        if isinstance(place, str):
            place = self.lines().get(place)
        kind = "too_large" if isinstance(error, RecursionError | MemoryError) else "mistake"
        self.send(kind, {"line": place, "cause": cause, "given": self.given()})

    def given(self) -> str | None:
        match self.at_work:
            case "position", position:
                return f"the position {shown(position)}"
            case _, dict(fields) if fields:
                return ", ".join(f"{name} = {shown(value, 80)}" for name, value in fields.items())
        return None


def end_with_gamesolve(requests: int, replies: int) -> None:
    """Starts a guard that ends our process group when gamesolve is gone, even if that was killed.
    A thread would not do, since the user's code can keep every other thread waiting."""
    if sys.platform != "win32" and os.fork() == 0:
        os.close(replies)
        watch = select.poll()
        watch.register(requests, select.POLLHUP)
        watch.poll()
        os.killpg(0, signal.SIGKILL)


def serve() -> None:
    # The file finds standard input empty, and what it prints goes to standard error.
    requests, replies = os.dup(0), os.dup(1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    end_with_gamesolve(requests, replies)
    sys.setrecursionlimit(500_000)
    # Positions live long and seldom form cycles, so looking for those would only cost time.
    gc.set_threshold(1_000_000)

    with open(requests, encoding="utf-8") as lines, open(replies, "w", encoding="utf-8") as out:

        def send(kind: str, content: object) -> None:
            print(json.dumps({kind: content}, separators=(",", ":"), check_circular=False), file=out, flush=True)

        send("ok", None)
        rules = Rules(send)
        each: Iterator[list[Any]] = map(json.loads, lines)
        for name, *arguments in each:
            try:
                send("ok", getattr(rules, name)(*arguments))
            except BaseException as error:  # noqa: BLE001
                rules.report(error)


serve()
