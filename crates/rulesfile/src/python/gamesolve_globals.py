"""Notices a `start` that keeps a part of its case in a global variable.

The same position then means something else in each case, so the cases must not share their work.
"""

import copy
import inspect
from types import CodeType
from typing import Any

PLAIN_DATA = (int, float, str, tuple, list, dict, set, frozenset, type(None))


class Globals:
    """The variables that a function can reach by name, as they were before its first call."""

    def __init__(self, names: dict[str, Any], function: object) -> None:
        self.names = names
        self.watched: set[str] = set()
        self.watch(function)
        self.first = {name: state(names.get(name), copied=True) for name in self.watched}

    def watch(self, function: object) -> None:
        codes: list[CodeType] = [function.__code__] if inspect.isfunction(function) else []
        for code in codes:
            codes += [inner for inner in code.co_consts if isinstance(inner, CodeType)]
            for name in set(code.co_names) - self.watched:
                self.watched.add(name)
                value = self.names.get(name)
                for reached in [value, *getattr(value, "__dict__", {}).values()]:
                    self.watch(reached)

    def have_changed(self) -> bool:
        return any(state(self.names.get(name)) != first for name, first in self.first.items())


def state(value: Any, copied: bool = False) -> object:
    """What to compare in order to see whether `value` has changed."""
    if isinstance(value, PLAIN_DATA):
        return copy.deepcopy(value) if copied else value
    attributes = {} if inspect.ismodule(value) else getattr(value, "__dict__", {})
    return repr((value, dict(attributes)))
