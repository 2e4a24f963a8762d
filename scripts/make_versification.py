"""Builds resources/versification/schemes.json from the six tables in SIL's machine.py.

pip install --no-deps --target FOLDER sil-machine==1.9.2
python scripts/make_versification.py FOLDER
"""

import json
import sys
from collections import defaultdict
from pathlib import Path

import resources
from engine.scripture.versification import SCHEMES, Versification

# Differences of numbering that the published English table leaves out.
MISSING = {"eng": "2CO 13:13-14 = 2CO 13:12-13\nISA 64:1 = ISA 63:19"}


def _table(scheme: Versification) -> dict[str, object]:
    mappings: dict[str, list[list[int]]] = defaultdict(list)
    excluded = defaultdict(list)
    for (book, *place), originals in scheme.to_original.items():
        mappings[book] += [[*place, *original[1:]] for original in dict.fromkeys(originals)]
    for book, *place in sorted(scheme.excluded):
        excluded[book].append(place)
    lengths = {book: list(chapters.items()) for book, chapters in scheme.lengths.items()}
    return {"lengths": lengths, "mappings": mappings, "excluded": excluded}


def main(folder: Path) -> None:
    tables = {}
    for name in SCHEMES:
        text = next(folder.glob(f"machine/**/{name}.vrs*")).read_text("utf-8-sig")
        tables[name] = _table(Versification().amended(text, name).amended(MISSING.get(name, "")))
    output = resources.FOLDER / "versification" / "schemes.json"
    output.write_text(json.dumps(tables, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
