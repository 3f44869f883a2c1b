"""Reads what a game says of itself, so that it need not be run to be opened.

engine/games/python/GameDescription.cpp reads the result.
"""
from __future__ import annotations

import ast
import inspect
import sys
from collections.abc import Iterator
from types import ModuleType
from typing import Any

from ringside_arguments import is_hidden_from_bots
from ringside_errors import is_authors

MAX_SEATS = 64


def seat_range(game: ModuleType) -> list[int]:
    seats = getattr(game, "seats", 2)
    counts = range(seats, seats + 1) if isinstance(seats, int) else seats
    if not (isinstance(counts, range) and counts and counts.step == 1
            and 2 <= counts[0] and counts[-1] <= MAX_SEATS):
        raise ValueError(f"seats must be a number from 2 to {MAX_SEATS}, or a "
                         f"range such as range(2, 9), not {seats!r}")
    return [counts[0], counts[-1]]


def settings_of(game: ModuleType) -> Iterator[dict[str, str]]:
    if not callable(getattr(game, "play", None)):
        raise ValueError("it must define a function play(players)")
    parameters = list(inspect.signature(game.play).parameters.values())
    if not parameters:
        raise ValueError("play() must take the list of players")
    for parameter in parameters[1:]:
        if parameter.kind in (parameter.VAR_KEYWORD, parameter.VAR_POSITIONAL):
            continue
        if parameter.default is parameter.empty:
            raise ValueError(f"{parameter.name} of play() needs a default "
                             "value. The players all come in one list")
        if type(parameter.default) in (bool, int, float, str):
            yield {"name": parameter.name,
                   "type": type(parameter.default).__name__,
                   "default": setting_text(parameter.default)}


def setting_text(value: Any) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(value)


def variable(game: ModuleType, name: str, kind: Any, default: Any) -> Any:
    value = getattr(game, name, default)
    if not isinstance(value, kind):
        raise ValueError(f"{name} must be a {type(default).__name__}, "
                         f"not {value!r:.80}")
    return value


def answer_classes(game: ModuleType) -> list[type]:
    classes = list(variable(game, "answers", (list, tuple, set), []))
    for kind in classes:
        if not isinstance(kind, type) or is_hidden_from_bots(kind):
            raise ValueError("answers must list classes that bots can import, "
                             f"such as those in support/, not {kind!r}")
    return classes


def syntax_nodes() -> Iterator[ast.AST]:
    """Of the game's own modules, which have been imported."""
    for module in list(sys.modules.values()):
        path = getattr(module, "__file__", None) or ""
        if is_authors(path) and path.endswith(".py"):
            with open(path, "rb") as source:
                yield from ast.walk(ast.parse(source.read()))


def used_names() -> tuple[set[str], set[str]]:
    """What the game uses of ringside, and of anything else."""
    nodes = list(syntax_nodes())
    imports = [alias for node in nodes if isinstance(node, ast.Import)
               for alias in node.names]
    modules = {alias.asname or alias.name: alias.name for alias in imports}
    ours = {alias.name for node in nodes if isinstance(node, ast.ImportFrom)
            and node.module == "ringside" for alias in node.names}
    others = set()
    for node in nodes:
        if "*" in ours and isinstance(node, ast.Name):
            ours.add(node.id)
        if not isinstance(node, ast.Attribute):
            continue
        owner = node.value.id if isinstance(node.value, ast.Name) else ""
        if modules.get(owner) == "ringside":
            ours.add(node.attr)
        elif owner not in modules and owner != "self":
            others.add(node.attr)
    return ours, others


def describe(game: ModuleType) -> dict[str, Any]:
    title, _, rules = (inspect.getdoc(game) or "").partition("\n")
    answer_classes(game)
    functions, attributes = used_names()
    defaults = variable(game, "defaults", dict, {})
    return {
        "title": title.strip().rstrip("."),
        "rules": rules.strip(),
        "seats": seat_range(game),
        "settings": list(settings_of(game)),
        "entry": variable(game, "entry", str, ""),
        "nameVariable": variable(game, "name", str, ""),
        "defaults": {str(name).replace("_", "-"): setting_text(value)
                     for name, value in defaults.items()},
        "functions": sorted(functions),
        "attributes": sorted(attributes),
    }
