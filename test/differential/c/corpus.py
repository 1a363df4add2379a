#!/usr/bin/env python3
"""Runs one of the corpus's host modules on a real input, before and after Attune.

usage: corpus.py stb IMAGE | corpus.py json DOCUMENT
"""

import json
import sys
import tempfile
from pathlib import Path

import host

HERE = Path(__file__).resolve().parent
CORPUS = HERE.parents[2] / "bench/corpus"
# Each source, and how to tell that it did its work.
PROGRAMS = {
    "stb": (HERE / "decode-image.c", lambda output: output.count(b"decoded") == 3),
    "json": (CORPUS / "json.cpp", lambda output: len(json.loads(output)) > 100),
}


def main(name, input_file):
    source, worked = PROGRAMS[name]
    with tempfile.TemporaryDirectory() as folder:
        flags = [*host.OPTIMIZED, "-DNDEBUG", f"-I{CORPUS}"]
        output, changed = host.compare(source, flags, folder, Path(input_file).read_bytes())
    if not worked(output):
        sys.exit(f"error: {name} printed {output[:200]!r}")
    print(f"{name}: the same {len(output)} bytes of output; code changed by Attune: {changed}")


if __name__ == "__main__":
    if len(sys.argv) != 3 or sys.argv[1] not in PROGRAMS:
        sys.exit(__doc__)
    main(*sys.argv[1:])
