"""Runs a solution. The arguments are its file, and the folder of its helper files.

For a bare solution more follow: its method's name, the type of its answer, and the type of each
parameter, such as `int[][]` or `text`.

A whole program starts anew for every input, so slow imports wait until they are needed.
"""

import gc
import io
import os
import sys
import time
from types import ModuleType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

# Tells gamesolve that the solution does not have the method as the judge calls it.
WRONG_DECLARATION = "gamesolve_call"

# The bytes of stack that we have, and the most that one level of recursion takes of them.
STACK = int(os.environ["GAMESOLVE_STACK"])
FRAME = 512

# The recursion limit that LeetCode sets.
JUDGES_DEPTH = 550_000

# A case that takes longer than this may have left much garbage.
LARGE_CASE_SECONDS = 0.05

# A traceback shows only this many of its last frames.
SHOWN_FRAMES = 100

# What LeetCode supplies to a bare solution. Solutions use `array` both as the type and as its module.
PRELUDE = """
from string import *
from re import *
from datetime import *
from collections import *
from heapq import *
from bisect import *
from copy import *
from math import *
from random import *
from statistics import *
from itertools import *
from functools import *
from operator import *
from io import *
from sys import *
from json import *
from builtins import *
from typing import *
from collections import Counter, OrderedDict, ChainMap
import string, re, datetime, collections, heapq, bisect, copy, math, random, statistics
import itertools, functools, operator, io, sys, json, array
array = type("array", (array.array,), {"array": array.array})
try:
    from sortedcontainers import *
except ImportError:
    def SortedList(*_, **__): import sortedcontainers
    SortedSet = SortedDict = SortedKeyList = SortedList
"""


def guard_recursion(path: str) -> None:
    """Makes `sys.setrecursionlimit` grant what it is asked for, up to a million levels or what the
    stack can hold. An endless recursion then ends soon, and as an error that names it."""
    set_limit = sys.setrecursionlimit
    with open(path, encoding="utf-8") as source:
        may_use_cache = "cache" in source.read()

    def set_safe_limit(limit: int) -> None:
        limit = min(limit, STACK // FRAME, 2 * JUDGES_DEPTH)
        if may_use_cache:
            allow_calls_from_c(limit)
        set_limit(limit)

    sys.setrecursionlimit = set_safe_limit


def allow_calls_from_c(depth: int) -> None:
    """CPython 3.12 and 3.13 count calls that pass through C, as those of `@cache` do, against a
    small limit that cannot be set. Each call of this function of theirs raises it by one."""
    if sys.implementation.name == "cpython" and sys.version_info[:2] in [(3, 12), (3, 13)]:
        import ctypes

        leave = ctypes.pythonapi.Py_LeaveRecursiveCall
        leave.restype = None
        for _ in range(min(depth, JUDGES_DEPTH) * 2):
            leave()


def new_module(name: str, path: str, folder: str) -> ModuleType:
    """An empty module that can import the files in `folder`, also with a leading dot."""
    package = ModuleType("beside")
    package.__path__ = [folder]
    module = ModuleType(name)
    module.__package__, module.__file__ = package.__name__, path
    sys.modules.update({package.__name__: package, name: module})
    sys.path.append(folder)
    return module


def execute(module: ModuleType, path: str) -> None:
    with open(path, encoding="utf-8") as source:
        code = compile(source.read(), path, "exec")
    exec(code, vars(module))  # noqa: S102


def load(path: str, folder: str, method: str) -> type:
    """The class that has `method`, which need not be called Solution."""
    module = new_module("solution", path, folder)
    exec(PRELUDE, vars(module))  # noqa: S102
    try:
        execute(module, path)
    except (EOFError, SystemExit):
        pass  # The file's own tests come last, and they have asked for input or have ended.
    candidates = [vars(module).get("Solution"), *vars(module).values()]
    for candidate in candidates:
        if hasattr(candidate, method):
            return candidate if isinstance(candidate, type) else type(candidate)
    sys.exit(WRONG_DECLARATION)


def check_parameters(solution: type, method: str, count: int) -> None:
    """Ends the process if `method` cannot be called with `count` arguments."""
    import inspect

    bound = getattr(solution.__new__(solution), method)  # type: ignore[call-overload]
    try:
        inspect.signature(bound, follow_wrapped=False).bind(*range(count))
    except TypeError:
        sys.exit(WRONG_DECLARATION)
    except ValueError:
        pass  # A method under `@cache` does not tell its parameters.


def read(numbers: "Iterator[int]", kind: str) -> object:
    first = next(numbers)
    if kind.endswith("[]"):
        return [read(numbers, kind[:-2]) for _ in range(first)]
    return bytes(next(numbers) for _ in range(first)).decode() if kind == "text" else first


def written(answer: object, kind: str) -> str:
    """The answer as the judge sees it. A number will do for a boolean, but no string for either."""
    if isinstance(answer, bool) or (kind == "boolean" and isinstance(answer, int)):
        return "true" if answer else "false"
    if isinstance(answer, str) and kind != "text":
        return repr(answer) if kind == "boolean" or answer.lstrip("-").isdigit() else answer
    return str(answer)


def reply(text: str) -> None:
    sys.stdout.flush()
    sys.stderr.flush()
    with open(2, "wb", closefd=False) as replies:
        replies.write(f"{os.environ.get('GAMESOLVE_MARK')}{text}\n".encode())


def converse(path: str, folder: str, method: str, answer_kind: str, *kinds: str) -> None:
    sys.setrecursionlimit(JUDGES_DEPTH)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True)
    # The solution finds standard input empty, so it cannot take our cases from it.
    with os.fdopen(os.dup(0)) as cases:
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        solution = load(path, folder, method)
        check_parameters(solution, method, len(kinds))
        reply("")
        for line in cases:
            numbers = map(int, line.split())
            arguments = [read(numbers, kind) for kind in kinds]
            started = time.monotonic()
            reply(written(getattr(solution(), method)(*arguments), answer_kind))
            # A recursive function refers to itself, so its cache stays until cycles are looked for.
            if time.monotonic() - started > LARGE_CASE_SECONDS:
                gc.collect()


def print_traceback(error: Exception) -> None:
    import traceback

    frames = []
    frame = error.__traceback__
    while frame:
        if frame.tb_frame.f_globals is not globals():
            frames.append(frame)
        frame = frame.tb_next
    traceback.print_exception(type(error), error, next(iter(frames[-SHOWN_FRAMES:]), None))


def run(path: str, folder: str, *call: str) -> None:
    sys.argv = [path]
    guard_recursion(path)
    try:
        if call:
            converse(path, folder, *call)
        else:
            execute(new_module("__main__", path, folder), path)
    except Exception as error:  # noqa: BLE001
        print_traceback(error)
        sys.exit(1)


def run_on_large_stack(*arguments: str) -> None:
    """Only some systems let gamesolve enlarge the first thread's stack, so this starts another."""
    import threading

    exits: list[SystemExit] = []

    def run_and_keep_exit() -> None:
        try:
            run(*arguments)
        except SystemExit as ending:
            exits.append(ending)

    # Windows refuses 256 MiB or more.
    threading.stack_size(min(STACK, 255 << 20) if os.name == "nt" else STACK)
    thread = threading.Thread(target=run_and_keep_exit)
    thread.start()
    thread.join()
    if exits:
        raise exits[0]


if len(sys.argv) > 3:
    run_on_large_stack(*sys.argv[1:])
else:
    run(*sys.argv[1:])
