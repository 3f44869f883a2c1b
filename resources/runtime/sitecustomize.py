"""Python runs this before a bot, which then starts as it would anywhere.

It seeds `random` and numpy from the seat's seed once the bot imports them,
and lets a bot in a subfolder import its other files.
"""
from __future__ import annotations

import os
import sys

# Importing typing would slow every start.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec
    from typing import Any

HERE = os.path.dirname(os.path.abspath(__file__))


class Seeds:
    """Stands in for the system's entropy. No two seeds of a match are equal,
    though a bot may be a new process at each move, or have workers."""

    def __init__(self) -> None:
        self.seat_seed = os.environ.get("RINGSIDE_SEED", "")
        self.prefix = ""
        self.count = 0

    def take(self) -> str:
        if not self.prefix:
            with open(os.path.join(HERE, "starts"), "ab", 0) as starts:
                starts.write(b".")
                self.prefix = f"{self.seat_seed}/{starts.tell()}"
        self.count += 1
        return f"{self.prefix}/{self.count}"

    def enter_child(self) -> None:
        self.prefix = self.take() + "/child"


SEEDS = Seeds()


def seed_random(module: Any) -> None:
    original = module.Random.seed

    def seed(self: Any, a: Any = None, version: int = 2) -> None:
        original(self, SEEDS.take() if a is None else a, version)

    module.Random.seed = seed
    module.seed = module.random.__self__.seed
    module.seed()
    os.register_at_fork(before=SEEDS.take, after_in_child=SEEDS.enter_child)
    os.register_at_fork(after_in_child=module.seed)


def seed_numpy(module: Any) -> None:
    import random

    # Where default_rng() and seed() get their entropy.
    module.bit_generator.randbits = lambda n: random.Random().getrandbits(n)
    module.seed()


class SeedOnImport:
    """A finder that leaves the finding to the others."""

    seeders = {"random": seed_random, "numpy.random": seed_numpy}

    def find_spec(self, name: str, path: Any = None,
                  target: Any = None) -> ModuleSpec | None:
        if name not in self.seeders:
            return None
        specs = (finder.find_spec(name, path, target)
                 for finder in sys.meta_path if finder is not self)
        spec: Any = next(filter(None, specs), None)
        # The bot may have a file of that name.
        if spec is None or not spec.has_location or os.path.abspath(
                spec.origin).startswith(os.path.dirname(HERE) + os.sep):
            return None
        execute = spec.loader.exec_module

        def execute_and_seed(module: Any) -> None:
            execute(module)
            self.seeders[name](module)

        spec.loader.exec_module = execute_and_seed
        found: ModuleSpec = spec
        return found


SEED_ON_IMPORT = SeedOnImport()


def seed_loaded_modules(seat_seed: str) -> None:
    """For a process that was forked for a match."""
    os.environ["RINGSIDE_SEED"] = SEEDS.seat_seed = seat_seed
    for name, seeder in SeedOnImport.seeders.items():
        if name in sys.modules:
            seeder(sys.modules[name])


def extend_import_path() -> None:
    """The file's first folder goes before Python's own, and the rest after."""
    listing = os.path.join(HERE, "import-path")
    if not os.path.exists(listing):
        return
    with open(listing, encoding="utf-8") as lines:
        first, *rest = [
            os.path.normpath(os.path.join(HERE, "..", line.rstrip("\n")))
            for line in lines]
    sys.path[:] = [first, *sys.path, *rest]


extend_import_path()
sys.meta_path.insert(0, SEED_ON_IMPORT)
# Pools have a worker for each processor. Python heeds this itself from 3.13.
os.cpu_count = lambda: int(os.environ.get("PYTHON_CPU_COUNT", "2"))
