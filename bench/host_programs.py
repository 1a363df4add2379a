#!/usr/bin/env python3
"""Counts the instructions that stb and the JSON library execute, with and without Attune.

Needs valgrind. Out-argument conversion is Attune's only transform for host code.
"""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from benchlib.llvm_tools import DEFAULT_PLUGIN, ROOT, ToolFailure, llvm, run

FLAVOURS = {"O3": ["-O3"], "noinline": ["-O2", "-fno-inline-functions"]}


def execute(source: Path, flags: list[str], data: Path) -> tuple[int, bytes]:
    """The instructions that the program executes on this input, and what it prints."""
    with tempfile.TemporaryDirectory() as folder:
        code, program = Path(folder, "code.o"), Path(folder, "program")
        run(llvm("clang"), "-w", "-c", "-DNDEBUG", f"-I{ROOT}/bench/corpus", *flags, source,
            "-o", code)
        run(llvm("clang++"), code, "-o", program)
        counter = ["valgrind", "--tool=cachegrind", "--cache-sim=no",
                   f"--cachegrind-out-file={folder}/counts"]
        done = subprocess.run([*counter, program], input=data.read_bytes(), capture_output=True)
    count = re.search(rb"I\s+refs:\s+([\d,]+)", done.stderr)
    if done.returncode or not count:
        sys.exit(f"error: {source.name} failed on {data}\n{done.stderr.decode()}")
    return int(count[1].replace(b",", b"")), done.stdout


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("image", type=Path, help="a PNG or JPEG file")
    parser.add_argument("document", type=Path, help="a JSON file")
    parser.add_argument("--plugin", type=Path, default=DEFAULT_PLUGIN)
    args = parser.parse_args()
    if not shutil.which("valgrind"):
        parser.error("valgrind is not on PATH")

    programs = {
        "stb": (ROOT / "test/differential/c/decode-image.c", args.image),
        "json": (ROOT / "bench/corpus/json.cpp", args.document),
    }
    print(f"{'program':16}{'stock':>14}{'Attune':>14}{'ratio':>8}")
    for name, (source, data) in programs.items():
        for flavour, flags in FLAVOURS.items():
            stock, expected = execute(source, flags, data)
            ours, actual = execute(source, [*flags, f"-fpass-plugin={args.plugin}"], data)
            if actual != expected:
                sys.exit(f"error: {name}.{flavour} prints something else with Attune")
            print(f"{name + '.' + flavour:16}{stock:14,}{ours:14,}{ours / stock:8.4f}", flush=True)


if __name__ == "__main__":
    try:
        main()
    except (OSError, ToolFailure) as error:
        sys.exit(f"error: {error}")
