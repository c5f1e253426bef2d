"""Runs a solution. The arguments are its file, and the folder of its helper files.

For a bare solution two more follow: its method's name, and a digit for each parameter that says how
deep its lists are nested.
"""

import io
import os
import sys
from collections.abc import Iterator
from types import ModuleType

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
    sys.exit(f"there is no Solution.{method}")


def read(numbers: Iterator[int], depth: int) -> object:
    first = next(numbers)
    return [read(numbers, depth - 1) for _ in range(first)] if depth else first


def reply(answer: object) -> None:
    text = str(answer).lower() if isinstance(answer, bool) else str(answer)
    if isinstance(answer, str) and answer.lstrip("-").isdigit():
        text = repr(answer)  # The judge takes no string for a number.
    sys.stdout.flush()
    sys.stderr.flush()
    os.write(2, f"{os.environ.get('GAMESOLVE_MARK')}{text}\n".encode())


def converse(path: str, folder: str, method: str, depths: str) -> None:
    sys.setrecursionlimit(20_000)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True)
    # The solution finds standard input empty, so it cannot take our cases from it.
    with os.fdopen(os.dup(0)) as cases:
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        solution = load(path, folder, method)
        reply("")
        for line in cases:
            numbers = map(int, line.split())
            reply(getattr(solution(), method)(*[read(numbers, int(depth)) for depth in depths]))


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
