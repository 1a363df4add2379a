#!/usr/bin/env python3
"""Times the pass `attune` beside one of LLVM's, on a module after stock -O3."""

import argparse
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from llvm_tools import DEFAULT_PLUGIN, ToolFailure, llvm, run, target_flags

WALL_TIME = re.compile(r"Pass execution timing report.*?\(([\d.]+) wall clock\)", re.S)


def seconds_in_pass(module: Path, passes: str, flags: list[str]) -> float:
    """Wall time of the pass and of its analyses, without reading or verifying the module."""
    command = [llvm("opt"), *flags, f"-passes={passes}", "-time-passes", "-disable-verify",
               "-disable-output", str(module)]
    # On Cycles, opt aborts on its way out after LLVM's Attributor, with the time printed.
    report = subprocess.run(command, capture_output=True, text=True).stderr
    if not (seconds := WALL_TIME.search(report)):
        raise ToolFailure(f"opt -passes={passes} failed: {report[:200]}")
    return float(seconds[1])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("module", type=Path, help="an .ll or .bc file")
    add("--optimized", action="store_true", help="the module has been through -O3 already")
    add("--peer", default="attributor", help="the pass to compare with (default: attributor)")
    add("--options", default="", metavar="PARAMETERS", help="Attune's pass parameters")
    add("--repeat", type=int, default=3, metavar="N", help="take the best of N runs (default: 3)")
    add("--plugin", type=Path, default=DEFAULT_PLUGIN, help="default: build/lib/AttunePlugin.so")
    args = parser.parse_args()
    if args.repeat < 1:
        parser.error("--repeat must be at least 1")

    text = run(llvm("opt"), "-S", args.module).stdout
    flags = target_flags("".join(re.findall(r"^target triple = .*", text, re.M)))
    with tempfile.TemporaryDirectory() as scratch:
        module = args.module
        if not args.optimized:
            module = Path(scratch, "O3.bc")
            run(llvm("opt"), *flags, "-O3", args.module, "-o", module)
        flags.append(f"-load-pass-plugin={args.plugin.resolve()}")
        ours, theirs = (
            min(seconds_in_pass(module, passes, flags) for _ in range(args.repeat))
            for passes in (f"attune<{args.options}>", args.peer)
        )

    width = max(len("attune"), len(args.peer))
    print(f"{'attune':{width}}  {ours:8.3f} s")
    print(f"{args.peer:{width}}  {theirs:8.3f} s")
    if ours:
        print(f"{args.peer} takes {theirs / ours:.1f} times as long")


if __name__ == "__main__":
    try:
        main()
    except ToolFailure as failure:
        sys.exit(f"error: {failure}")
