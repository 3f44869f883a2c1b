"""Mutates valid answers, and checks that the decoder only ever gives a value
of an allowed kind or raises BadAnswer, and is quick about it."""
import argparse
import collections
import dataclasses
import enum
import json
import pathlib
import random
import sys
import time

import numpy

sys.path.insert(0, str(pathlib.Path(__file__).parents[2] / "resources/python"))
import ringside_answers as answers  # noqa: E402

Colour = enum.Enum("Colour", "RED BLUE")
Sides = enum.Flag("Sides", "LEFT RIGHT")
Point = collections.namedtuple("Point", "x y")
Step = dataclasses.make_dataclass("Step", ["to", "colour"], frozen=True)


class Plan:
    def length(self):
        return 1


class Handle:
    def __init__(self, number, kind):
        pass


CLASSES = {answers.class_name(kind): kind
           for kind in (Colour, Sides, Point, Step, Plan)}
ALLOWED = {*CLASSES.values(), Handle, type(None), bool, int, float, complex,
           str, bytes, list, tuple, set, frozenset, dict, numpy.ndarray}
PLAN = Plan()
PLAN.steps = [1]
SAMPLES = [[None, True, -3, 0.5, 2j, "text", b"\0"], {(1, 2): {3}}, PLAN,
           Step(Point(1, 2), Colour.RED), Sides.LEFT | Sides.RIGHT, object(),
           numpy.eye(2), numpy.array(["ab"]), frozenset([Colour.BLUE])]
WORDS = [*CLASSES, *answers.COLLECTIONS, "dict", "bytes", "complex", "array",
         "handle", "enum", "named", "object", "os:system", "__class__",
         "length", "|O8", "<U999999999", "|V8", "", None, -1, 0, 10 ** 18,
         1e308, [], {}, [10 ** 9, 0], [[[]]]]


def mutated(plain, chance):
    if chance.random() < 0.08:
        return chance.choice(WORDS)
    if not isinstance(plain, list):
        return plain
    items = [mutated(item, chance) for item in plain]
    if items and chance.random() < 0.1:
        place = chance.randrange(len(items))
        items[place:place + 1] = [items[place]] * chance.choice([0, 2, 300])
    return items


def check(value):
    assert type(value) in ALLOWED, value
    if isinstance(value, numpy.ndarray):
        assert not value.dtype.hasobject
        value.tolist()
    elif isinstance(value, Plan):
        assert value.length() == 1
    elif isinstance(value, (list, tuple, set, frozenset, dict)):
        for item in value.items() if isinstance(value, dict) else value:
            check(item)


def is_accepted(data):
    started = time.process_time()
    try:
        check(answers.Decoder(CLASSES.get, Handle).decode(data))
        return True
    except answers.BadAnswer:
        return False
    except BaseException:
        print("The input was", data[:500], file=sys.stderr)
        raise
    finally:
        assert time.process_time() - started < 5, data[:500]


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--rounds", type=int, default=10 ** 12)
    parser.add_argument("--seconds", type=float, default=float("inf"))
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    chance = random.Random(options.seed)
    valid = [answers.Encoder(lambda kind: kind in CLASSES.values(),
                             lambda value: 0).encode(sample)
             for sample in SAMPLES]
    assert all(map(is_accepted, valid))
    colliding = ["set", *(n * (2 ** 61 - 1) for n in range(40_000))]
    assert not is_accepted(json.dumps(colliding).encode())

    end = time.monotonic() + options.seconds
    counts = collections.Counter()
    while sum(counts.values()) < options.rounds and time.monotonic() < end:
        plain = mutated(json.loads(chance.choice(valid)), chance)
        data = bytearray(json.dumps(plain).encode())
        if chance.random() < 0.2:
            data[chance.randrange(len(data))] = chance.randrange(256)
        counts[is_accepted(bytes(data))] += 1
    assert counts[True] and counts[False]
    print(f"{counts[True]} accepted, {counts[False]} refused")


main()
