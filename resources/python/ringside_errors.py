"""Words an exception as its author would see it without Ringside."""
from __future__ import annotations

import os

from ringside_channel import HERE, ROOT


def is_ours(path: str) -> bool:
    return os.path.dirname(path) == HERE or path.startswith("<frozen ")


def is_authors(path: str) -> bool:
    return path.startswith(ROOT + os.sep) and not is_ours(path)


def place(path: str, line: int | None) -> str:
    return f"{os.path.relpath(path, ROOT)}, line {line}"


def summary(error: BaseException) -> str:
    """One line, such as "KeyError: 3 (player.py, line 5)"."""
    import traceback
    lines = traceback.format_exception_only(type(error), error)
    text = next((line for line in lines if line[0] != " "), lines[-1])
    places = [(frame.f_code.co_filename, line)
              for frame, line in traceback.walk_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno or 0))
    own = [place(*where) for where in places if is_authors(where[0])]
    return " ".join(text.split())[:300] + (f" ({own[-1]})" if own else "")


def full_text(error: BaseException) -> str:
    """The traceback, without Ringside's own frames."""
    import traceback
    report = traceback.TracebackException.from_exception(error)
    part: traceback.TracebackException | None = report
    while part:
        part.stack[:] = [frame for frame in part.stack
                         if not is_ours(frame.filename)]
        part = part.__cause__ or part.__context__
    return "".join(report.format()).replace(ROOT + os.sep, "")
