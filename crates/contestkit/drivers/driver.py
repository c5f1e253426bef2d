"""Runs a solution. The arguments are its file, and the folder of its helper files.

For a bare solution more follow: its method's name, the type of its answer, and the type of each
parameter, such as `int[][]` or `text`.
"""

import inspect
import io
import os
import sys
from collections.abc import Iterator
from types import ModuleType

# Tells gamesolve that the solution does not have the method as the judge calls it.
WRONG_DECLARATION = "gamesolve_call"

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
    pass
"""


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
    bound = getattr(solution.__new__(solution), method)  # type: ignore[call-overload]
    try:
        inspect.signature(bound, follow_wrapped=False).bind(*range(count))
    except TypeError:
        sys.exit(WRONG_DECLARATION)
    except ValueError:
        pass  # A method under `@cache` does not tell its parameters.


def read(numbers: Iterator[int], kind: str) -> object:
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
    sys.setrecursionlimit(20_000)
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
            reply(written(getattr(solution(), method)(*arguments), answer_kind))


def main(path: str, folder: str, *call: str) -> None:
    sys.argv = [path]
    if call:
        converse(path, folder, *call)
    else:
        execute(new_module("__main__", path, folder), path)


try:
    main(*sys.argv[1:])
except Exception as error:  # noqa: BLE001
    import traceback

    frames = error.__traceback__
    while frames and frames.tb_frame.f_globals is globals():
        frames = frames.tb_next
    traceback.print_exception(type(error), error, frames)
    sys.exit(1)
