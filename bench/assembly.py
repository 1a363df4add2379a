#!/usr/bin/env python3
"""Reads llc's AMDGPU or PTX assembly from standard input, and prints its figures as JSON."""

import argparse
import json
import sys
import tempfile
from dataclasses import asdict
from pathlib import Path

from benchlib import sass
from benchlib.assembly import measure
from benchlib.llvm_tools import ToolFailure


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ptxas", action="store_true",
                        help="assemble the PTX, and count its SASS if nvdisasm is on PATH")
    args = parser.parse_args()
    text = sys.stdin.read()
    figures = measure(text)
    if args.ptxas:
        with tempfile.TemporaryDirectory() as scratch:
            ptx = Path(scratch, "input.ptx")
            ptx.write_text(text)
            sass.add_to(figures, sass.describe(ptx))
    print(json.dumps(asdict(figures), indent=2, sort_keys=True))


if __name__ == "__main__":
    try:
        main()
    except (OSError, ToolFailure) as error:
        sys.exit(f"error: {error}")
