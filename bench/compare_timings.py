#!/usr/bin/env python3
"""Compares two JSON files from attune-bench, row by row."""

import argparse
import sys
from pathlib import Path

from benchlib.text_table import align
from benchlib.timings import Row, read_rows


def change(before: float, after: float) -> str:
    if before == after:
        return "same"
    return f"{after / before - 1:+.1%}" if before else f"0 > {after}"


def achieved(row: Row) -> dict[str, int]:
    return {"generic_after": row.figures["generic_after"], **row.figures.get("rewrites", {})}


def compare(old: Row, new: Row) -> list[str]:
    if not old.done or not new.done:
        return [old.figures["status"], new.figures["status"], "-", "-", "-", "-"]
    before, after = old.figures, new.figures
    updates = [side["solver"]["updates"] for side in (before, after) if "solver" in side]
    results = [f"{kind} {count} > {achieved(new).get(kind)}"
               for kind, count in achieved(old).items() if achieved(new).get(kind) != count]
    return [
        f"{before['seconds'] * 1e3:.1f}",
        f"{after['seconds'] * 1e3:.1f}",
        change(before["seconds"], after["seconds"]),
        change(before["peak_bytes"], after["peak_bytes"]),
        change(*updates) if len(updates) == 2 else "-",
        ", ".join(results) or "same",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("old", type=Path)
    parser.add_argument("new", type=Path)
    args = parser.parse_args()
    old, new = ({(row.label, row.name): row for row in read_rows(path)}
                for path in (args.old, args.new))
    rows = [[*key, *compare(row, new[key])] for key, row in old.items() if key in new]
    if not rows:
        sys.exit("error: the two files have no module and pass in common")
    titles = ["module", "pass", "old ms", "new ms", "time", "memory", "updates", "achieved"]
    print(align([titles, *rows], labels=2))
    for path, own, other in ((args.old, old, new), (args.new, new, old)):
        if alone := len(own.keys() - other.keys()):
            print(f"Rows that are only in {path}: {alone}")


if __name__ == "__main__":
    main()
