"""Loads what every match needs once, and forks a process for each match.

No code of a bot's or a game's runs before the fork. app/host/ForkServer.h
is the other end.
"""
from __future__ import annotations

import gc
import importlib
import importlib.machinery
import os
import re
import signal
import sys
import warnings

import sitecustomize
from ringside_channel import HERE, ROOT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SUPERVISOR = 102
# Importing these does nothing that depends on the match.
PRELOADED = ("abc bisect collections copy dataclasses decimal enum fractions "
             "functools heapq itertools json math numpy queue random "
             "statistics string time typing").split()
MAX_SOURCE_BYTES = 1_000_000


def read_sources() -> dict[str, bytes]:
    sources = {}
    room = MAX_SOURCE_BYTES
    for folder, _, names in sorted(os.walk(ROOT)):
        for name in sorted(names):
            path = os.path.join(folder, name)
            if folder != HERE and name.endswith(".py"):
                fits = os.path.getsize(path) <= room
                with open(path, "rb") as file:
                    sources[path] = file.read() if fits else b""
                room -= len(sources[path])
    return sources


def preload(sources: dict[str, bytes]) -> None:
    own = {part for path in sources
           for part in os.path.relpath(path, ROOT)[:-3].split(os.sep)}
    # A file of the same name would take a module's place.
    if own & {"numpy", *getattr(sys, "stdlib_module_names", own)}:
        return
    lines = re.findall(rb"(?m)^[ \t]*(?:import|from) .*",
                       b"\n".join(sources.values()))
    words = set(re.findall(r"\w+", b" ".join(lines).decode("latin-1")))
    names = [name for name in PRELOADED if name in words]
    if "numpy" in names:
        names.append("numpy.random")
    # Each match seeds them for itself.
    sys.meta_path.remove(sitecustomize.SEED_ON_IMPORT)
    for name in names:
        try:
            importlib.import_module(name)
        except Exception:
            pass  # The bot's own import will report it.
    sys.meta_path.insert(0, sitecustomize.SEED_ON_IMPORT)


def precompile(sources: dict[str, bytes]) -> None:
    compiled = {}
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        for path, source in sources.items():
            try:
                compiled[path, source] = compile(source, path, "exec",
                                                 dont_inherit=True)
            except Exception:
                pass  # Each match compiles it, and logs what is wrong.
    loader: Any = importlib.machinery.SourceFileLoader
    original = loader.source_to_code

    def source_to_code(self: Any, data: Any, path: Any, *rest: Any,
                       **options: Any) -> Any:
        known = isinstance(data, bytes) and compiled.get((path, data))
        return known or original(self, data, path, *rest, **options)

    loader.source_to_code = source_to_code


def await_match() -> str:
    """Returns the seed, in a new process.

    The loop keeps nothing, so each match's objects get the same addresses,
    and a set of them the same order.
    """
    request = [bytearray(16)]
    child_ended = (int(signal.SIGCHLD),)
    # The public functions make objects, in Python.
    plain: Any = sys.modules["_signal"]
    sigwait, set_handler, default = plain.sigwait, plain.signal, plain.SIG_DFL
    signal.pthread_sigmask(signal.SIG_BLOCK, child_ended)
    while os.readv(SUPERVISOR, request):
        try:
            if os.fork() == 0:
                signal.pthread_sigmask(signal.SIG_UNBLOCK, child_ended)
                return request[0].partition(b"\n")[0].decode()
        except OSError:
            os.write(SUPERVISOR, b"-1")
            break
        sigwait(child_ended)
        os.set_blocking(SUPERVISOR, False)
        try:
            # The supervisor says so first if it has killed the process.
            os.readv(SUPERVISOR, request)
        except BlockingIOError:
            # The supervisor inherits the process, and sees how it ended.
            break
        os.set_blocking(SUPERVISOR, True)
        os.waitpid(-1, 0)
        # This drops a second signal that may be waiting.
        set_handler(child_ended[0], default)
        os.write(SUPERVISOR, b"0")
    os._exit(0)


def fork_for_each_match() -> None:
    if not os.path.exists(f"/proc/self/fd/{SUPERVISOR}"):
        return
    sources = read_sources()
    preload(sources)
    precompile(sources)
    # These folders are made anew for each match.
    for folder in list(sys.path_importer_cache):
        if folder.startswith(ROOT):
            del sys.path_importer_cache[folder]
    # The collector would otherwise make each match copy every page.
    gc.freeze()
    seed = await_match()
    os.setsid()
    os.chdir(ROOT)
    os.write(SUPERVISOR, b"%d" % os.getpid())
    os.close(SUPERVISOR)
    sitecustomize.seed_loaded_modules(seed)
