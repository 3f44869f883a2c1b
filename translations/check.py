"""Fails if a text of the source is untranslated, or has lost a placeholder."""

import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

PLACEHOLDER = re.compile(r"%L?[\dn]|%[vmp]\b|\{\w+\}|\*\.\w+")
MNEMONIC = re.compile(r"&[^&\s]")


def problems_of(message: ElementTree.Element) -> Iterator[str]:
    source = message.findtext("source", "")
    translation = message.find("translation")
    if translation is None or translation.get("type") == "unfinished":
        yield f"untranslated: {source}"
        return
    for form in translation.findall("numerusform") or [translation]:
        text = form.text or ""
        wanted = set(PLACEHOLDER.findall(source))
        if not text or set(PLACEHOLDER.findall(text)) != wanted:
            yield f"other placeholders than in: {source}"
        if bool(MNEMONIC.search(text)) != bool(MNEMONIC.search(source)):
            yield f"a shortcut lost or gained in: {source}"


def main() -> int:
    here = Path(__file__).parent
    with tempfile.TemporaryDirectory() as scratch:
        for path in here.glob("*.ts"):
            shutil.copy(path, scratch)
        subprocess.run([here / "update", scratch], check=True)
        problems = [
            f"{path.name}: {problem}"
            for path in sorted(Path(scratch).glob("*.ts"))
            for message in ElementTree.parse(path).iter("message")
            for problem in problems_of(message)
        ]
    for problem in problems:
        print(problem, file=sys.stderr)
    return 1 if problems else 0


sys.exit(main())
