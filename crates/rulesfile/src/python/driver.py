"""Runs a rules file for gamesolve: it lists moves and numbers positions, and values nothing.

Each request is a line of JSON: the name of a method of `Rules`, and its arguments. Each reply is a
line of JSON with one key: `ok`, `mistake` or `too_large`.
"""

import gc
import inspect
import json
import os
import select
import signal
import sys
import traceback
from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import islice
from operator import index
from types import ModuleType
from typing import Any

from gamesolve_globals import Globals
from gamesolve_mistakes import (
    FUNCTIONS,
    MistakeError,
    TooLargeError,
    is_whole,
    lines_of_names,
    move_fault,
    outline,
    shown,
    with_lines,
)
from gamesolve_moves import Numbering, Slice, packed

# Moves are sent in slices, which grow to about this many numbers.
LARGEST_SLICE = 100_000

# A position with this many moves is out of reach, and we say so before the memory is full.
MOST_MOVES = 5_000_000

Case = list[Any]


def frozen(value: Any) -> Any:
    return tuple(map(frozen, value)) if isinstance(value, list) else value


class Rules:
    """The requests. A list of values, in the order of INPUT, stands for a case."""

    def __init__(self, send: Callable[[str, object], None]) -> None:
        self.send = send
        self.names: dict[str, Any] = {}
        self.path = self.text = self.result = ""
        self.fields: list[str] = []
        self.parameters: dict[str, list[str]] = {}
        self.numbers = Numbering()
        self.globals = Globals({}, None)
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
        return outline(self.text, self.names)

    def bind(self, fields: list[str], result: str) -> list[str]:
        """Takes the names of the fields, and the kind of result that METHOD names, if any.
        Returns the fields that some function asks for."""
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
        self.globals = Globals(self.names, self.names.get("start"))
        return [field for field in fields if any(field in asked for asked in self.parameters.values())]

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
            if isinstance(first, dict) and isinstance(first.get("parts"), Iterator):
                first = first | {"parts": list(first["parts"])}
            fault = move_fault(first, has_end=True)
            if isinstance(first, dict) and first.keys() - {"to", "parts"}:
                fault = "a dict cannot be a position: `start` may return only dict(parts=...)"
            elif first is None:
                fault = "`start` must return the first position, and has returned nothing"
            if fault:
                [(_, line)] = with_lines(self.names["start"], lambda: [self.call("start", case)])  # noqa: B023
                raise MistakeError(line, fault)
            starts.add([first], self.numbers, has_end=True)
            sets_globals |= self.globals.have_changed()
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
                found, words, stops = list(islice(moves(position), MOST_MOVES)), part.words, part.stops
                if len(found) == MOST_MOVES:
                    raise TooLargeError("moves", f"a position has {MOST_MOVES:,} moves or more")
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
            place = lines_of_names(self.text).get(place)
        kind = "too_large" if isinstance(error, RecursionError | MemoryError | TooLargeError) else "mistake"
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
