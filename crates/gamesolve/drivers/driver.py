"""Runs the bare Solution in the file named first, with the names that LeetCode supplies."""
import json
import sys
import traceback

PRELUDE = """
from string import *
from re import *
from collections import *
from heapq import *
from bisect import *
from copy import *
from math import *
from random import *
from itertools import *
from functools import *
from operator import *
from sys import *
from builtins import *
from typing import *
from collections import Counter, OrderedDict, ChainMap
import string, re, collections, heapq, bisect, copy, math, random, itertools, functools, operator, sys
try:
    from sortedcontainers import *
except ImportError:
    pass
"""


def answer(Solution, arguments):
    return Solution().METHOD(*arguments)


def main(path, *flags):
    sys.setrecursionlimit(20_000)
    names = {"__name__": "solution"}
    exec(PRELUDE, names)
    with open(path, encoding="utf-8") as source:
        exec(compile(source.read(), path, "exec"), names)
    if not hasattr(names.get("Solution"), "METHOD"):
        sys.exit("there is no Solution.METHOD; give a whole program after -- in place of --source")
    if "--check" not in flags:
        arguments = [json.loads(line) for line in sys.stdin]
        print(f"\n{answer(names['Solution'], arguments)}")


try:
    main(*sys.argv[1:])
except Exception as error:
    frames = error.__traceback__
    while frames and frames.tb_frame.f_globals is globals():
        frames = frames.tb_next
    traceback.print_exception(type(error), error, frames)
    sys.exit(1)
