"""Imports a student's module as a course's own program would."""
from __future__ import annotations

import importlib
import importlib.machinery
import importlib.util
import os
import sys

from ringside_channel import ROOT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType


def import_file(path: str, name: str) -> ModuleType:
    """Any name will do for the file, even "player-1.py"."""
    loader = importlib.machinery.SourceFileLoader(name, path)
    spec = importlib.util.spec_from_file_location(name, path, loader=loader)
    assert spec
    module = importlib.util.module_from_spec(spec)
    sys.modules.setdefault(name, module)
    loader.exec_module(module)
    return module


def import_bot(target: str) -> ModuleType:
    """target is "./FILE", or the name of a module in a package."""
    if not target.startswith("./"):
        sys.path.append(ROOT)
        return importlib.import_module(target)
    path = os.path.normpath(os.path.join(ROOT, target))
    sys.path[:0] = [os.path.dirname(path), ROOT]
    sys.argv = [path]
    name = os.path.basename(path).partition(".")[0]
    return import_file(path, name if name != "__main__" else "bot")
