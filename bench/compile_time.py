#!/usr/bin/env python3
"""Times a plugin's pass `attune` beside one of LLVM's, on a module after stock -O3.

A short form of attune-bench, which docs/performance.md describes.
"""

import argparse
import sys
import tempfile
from pathlib import Path

from benchlib.llvm_tools import DEFAULT_PLUGIN
from benchlib.timings import DEFAULT_BENCH, run_bench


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

    beside_plugin = args.plugin.resolve().parent.parent / "bin/attune-bench"
    with tempfile.TemporaryDirectory() as scratch:
        rows = run_bench(
            beside_plugin if beside_plugin.is_file() else DEFAULT_BENCH,
            Path(scratch, "timings.json"),
            args.module.absolute(),
            f"--after-O3={not args.optimized}",
            f"--load-pass-plugin={args.plugin.resolve()}",
            f"--pass=attune<{args.options}>",
            f"--pass={args.peer}",
            f"--repeat={args.repeat}",
            "--time-limit=86400",
            quiet=True,
        )
    for row in rows:
        if not row.done:
            sys.exit(f"error: {row.name} {row.figures['status']}: {row.figures['problem']}")

    ours, theirs = (row.figures["seconds"] for row in rows)
    width = max(len("attune"), len(args.peer))
    print(f"{'attune':{width}}  {ours:8.3f} s")
    print(f"{args.peer:{width}}  {theirs:8.3f} s")
    if ours:
        print(f"{args.peer} takes {theirs / ours:.1f} times as long")


if __name__ == "__main__":
    main()
