#!/usr/bin/env python3
"""Draws growth.svg and convergence.svg from the JSON files of attune-bench."""

import argparse
import sys
from pathlib import Path

from benchlib.charts import Line, draw
from benchlib.timings import Row, read_rows

SHORTEST_MILLISECONDS = 0.1


def growth(rows: list[Row]) -> dict[str, list[Line]]:
    charts: dict[str, dict[str, Line]] = {}
    for row in sorted(rows, key=lambda row: row.size or 0):
        if row.size is None:
            continue
        line = charts.setdefault(row.module, {}).setdefault(row.name, Line(row.name, []))
        if row.done:
            milliseconds = max(row.figures["seconds"] * 1e3, SHORTEST_MILLISECONDS)
            line.points.append((row.size, milliseconds))
        else:
            line.cut_off = True
    drawn = {module: [line for line in lines.values() if line.points]
             for module, lines in charts.items()}
    return {module: lines for module, lines in drawn.items() if lines}


def convergence(rows: list[Row]) -> dict[str, list[Line]]:
    """Of each file, and of each generator at its largest size."""
    solved = [row for row in rows if row.name == "attune" and row.done]
    largest = {row.module: row for row in sorted(solved, key=lambda row: row.size or 0)}
    return {
        Path(row.label).name: [Line(row.name, [(x, y) for x, y in curve])]
        for row in largest.values()
        if (curve := row.figures["solver"]["curve"])
    }


def plot(rows: list[Row], folder: Path) -> list[Path]:
    plots = [
        ("growth.svg", growth(rows), True,
         "Milliseconds against size. After a cross, the pass timed out or crashed."),
        ("convergence.svg", convergence(rows), False,
         "Pending attributes against updates done. Each tooth is a solver run."),
    ]
    written = []
    for name, charts, logarithmic, caption in plots:
        if charts:
            folder.mkdir(parents=True, exist_ok=True)
            written.append(folder / name)
            written[-1].write_text(draw(caption, charts, logarithmic))
    return written


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, metavar="JSON")
    parser.add_argument("-o", "--output", type=Path, default=Path(), metavar="DIR",
                        help="default: the current folder")
    args = parser.parse_args()
    if not (written := plot(read_rows(*args.files), args.output)):
        sys.exit("error: there is nothing to draw: no generator, and no run of `attune`")
    print("Wrote", *written)


if __name__ == "__main__":
    try:
        main()
    except OSError as error:
        sys.exit(f"error: {error}")
