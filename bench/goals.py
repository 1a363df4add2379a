#!/usr/bin/env python3
"""Measures Attune's compile time and memory against its goals, and draws the plots.

Builds a release attune-bench, and what is missing of the corpus. Wants a quiet machine.
"""

import argparse
import os
import subprocess
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from benchlib.llvm_tools import ROOT, ToolFailure
from benchlib.text_table import align
from benchlib.timings import Row, run_bench
from plot_timings import plot
from quality import Compiler, build_missing

AMDGPU, NVPTX = CYCLES = ["cycles.all.amdgcn.O3", "cycles.all.nvptx.O3"]
PEERS = ["verify", "infer-address-spaces", "attributor-light", "attributor", "amdgpu-attributor"]
# The others must be solved in full.
MAY_MEET_A_BUDGET = {"clones"}


@dataclass
class Verdict:
    what: str
    measured: str
    goal: str
    met: bool


def ratio(what: str, rows: list[Row], of: Callable[..., Any], *,
          least: float | None = None, most: float | None = None) -> Verdict:
    """`of` is given the figures of each row."""
    goal = f"at least {least:g}" if least else f"at most {most:g}"
    for row in rows:
        if not row.done:
            return Verdict(what, f"{row.name} {row.figures['status']}", goal, False)
    value = of(*(row.figures for row in rows))
    return Verdict(what, f"{value:.2f}", goal, (least or 0) <= value <= (most or value))


def is_solved(row: Row) -> bool:
    return row.done and (row.module in MAY_MEET_A_BUDGET or not (
        row.figures["generic_after"] or row.figures["solver"]["out_of_budget"]))


def best_of(trials: Iterable[Row]) -> Row:
    """The fastest, unless one went wrong."""
    return min(trials, key=lambda row: row.figures["seconds"] if row.done else -1)


class Goals:
    def __init__(self, args: argparse.Namespace) -> None:
        self.args = args
        self.plotted: list[Row] = []

    def measure(self, name: str, passes: list[str], *arguments: str | Path,
                repeat: int | None = None) -> list[Row]:
        """In rounds, so that a busy spell of the machine does not hit every trial of one row."""
        rounds = [run_bench(self.args.bench, self.args.output / f"{name}.{number + 1}.json",
                            *arguments, *(f"--pass={each}" for each in passes), "--repeat=1")
                  for number in range(repeat or self.args.repeat)]
        return [best_of(trials) for trials in zip(*rounds)]

    def after_stock_o3(self, module: str) -> Path:
        """The quality report's copy, under a name that says what it is."""
        build_missing(self.args.corpus, [module])
        settings = argparse.Namespace(corpus=self.args.corpus, results=self.args.corpus / "results",
                                      amdgpu_features="")
        link: Path = self.args.output / module
        link.unlink(missing_ok=True)
        link.symlink_to(Compiler(settings).optimize(module, with_attune=False))
        return link

    def cycles(self) -> list[Verdict]:
        verdicts = []
        for module, peer, factor in ((AMDGPU, "amdgpu-attributor", 5), (NVPTX, "attributor", 50)):
            passes = ["attune", "attune-memory", "verify", peer]
            ours, memory, verifier, theirs = self.measure(
                module, passes, self.after_stock_o3(module))
            self.plotted.append(ours)
            verdicts.append(ratio(f"{module}: {peer} / Attune", [theirs, ours],
                                  lambda a, b: a["seconds"] / b["seconds"], least=factor))
            if module == AMDGPU:
                # All but the manifest, so that no time can hide between the stopwatches.
                verdicts.append(ratio(
                    f"{module}: seeding and solving / verifier", [memory, verifier],
                    lambda a, b: (a["seconds"] - a["solver"]["manifest_seconds"]) / b["seconds"],
                    most=1))
            verdicts.append(ratio(f"{module}: peak memory / the module's", [ours],
                                  lambda a: a["peak_bytes"] / a["module_bytes"], most=1.25))
        return verdicts

    def share(self) -> list[Verdict]:
        build_missing(self.args.corpus, CYCLES)
        rows = self.measure("share", ["attune-in-O3"], "--time-limit=3600",
                            *(self.args.corpus / f"{module}.bc" for module in CYCLES))
        return [ratio(f"{module}: percent of -O3", [row],
                      lambda a: 100 * a["seconds_in_attune"] / a["seconds"], most=3)
                for module, row in zip(CYCLES, rows)]

    def growth(self) -> list[Verdict]:
        both = self.measure("growth", ["attune", "verify"], "--sizes=1000,10000,100000")
        rows, verifier = ([row for row in both if row.name == name]
                          for name in ("attune", "verify"))
        self.plotted += rows
        verdicts = []
        for small, large, read_small, read_large in zip(rows[1::3], rows[2::3],
                                                        verifier[1::3], verifier[2::3]):
            # A module that outgrows the cache slows down whatever reads it.
            reading = (read_large.figures["seconds"] / read_small.figures["seconds"]
                       if read_large.done else 0)
            for what, figure, most in (("time", "seconds", max(14, round(reading, 1))),
                                       ("memory", "peak_bytes", 12)):
                verdicts.append(ratio(f"{small.module}: {what} at 100,000 / at 10,000",
                                      [large, small], lambda a, b: a[figure] / b[figure],
                                      most=most))
        unsolved = [row.label for row in rows if not is_solved(row)]
        return [*verdicts, Verdict("generators that are not solved in full",
                                   ", ".join(unsolved) or "none", "none", not unsolved)]

    def peers(self) -> list[Verdict]:
        """For the plot alone."""
        self.plotted += self.measure("peers", PEERS, "--sizes=1000,10000,100000",
                                     "--time-limit=1", repeat=1)
        return []

    def million(self) -> list[Verdict]:
        rows = self.measure("million", ["attune"], "chain", "forwarding",
                            "--sizes=1000000", "--time-limit=600", repeat=1)
        return [Verdict(f"{row.module}: a million functions",
                        f"{row.figures['seconds']:.1f} s" if row.done else row.figures["status"],
                        "solved", is_solved(row)) for row in rows]


PARTS = {part.__name__: part
         for part in (Goals.cycles, Goals.share, Goals.growth, Goals.peers, Goals.million)}


def build_release() -> Path:
    folder = ROOT / "build-release"
    configure = ["-S", str(ROOT), "-B", str(folder), "--log-level=WARNING",
                 "-DCMAKE_BUILD_TYPE=Release", "-DATTUNE_ASSERTIONS=OFF",
                 "-DATTUNE_BUILD_TESTS=OFF"]
    build = ["--build", str(folder), "--target", "attune-bench",
             "--parallel", str(len(os.sched_getaffinity(0)))]
    for arguments in (configure, build):
        if subprocess.run(["cmake", *arguments]).returncode:
            sys.exit("error: attune-bench did not build; scripts/setup installs what it needs")
    return folder / "bin/attune-bench"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("parts", nargs="*", metavar="PART", help=f"measure only these of: {', '.join(PARTS)}")
    add("--repeat", type=int, default=3, metavar="N", help="take the best of N (default: 3)")
    add("--bench", type=Path, metavar="FILE", help="use this attune-bench, and build none")
    add("--corpus", type=Path, default=os.environ.get("ATTUNE_CORPUS", ROOT / "build/corpus"),
        metavar="DIR", help="default: $ATTUNE_CORPUS, or build/corpus")
    add("--output", type=Path, default=ROOT / "build-release/goals", metavar="DIR",
        help="for the JSON files (default: build-release/goals)")
    add("--plots", type=Path, metavar="DIR", help="default: the output folder")
    args = parser.parse_args()
    if unknown := [part for part in args.parts if part not in PARTS]:
        parser.error(f"there is no part '{unknown[0]}'; choose from {', '.join(PARTS)}")
    if args.repeat < 1:
        parser.error("--repeat must be at least 1")
    args.bench = args.bench or build_release()
    args.output.mkdir(parents=True, exist_ok=True)

    goals = Goals(args)
    verdicts = [verdict for part in args.parts or PARTS for verdict in PARTS[part](goals)]
    print()
    print(align([["work", "measured", "goal", ""],
                 *([v.what, v.measured, v.goal, "met" if v.met else "MISSED"] for v in verdicts)]))
    for path in plot(goals.plotted, args.plots or args.output):
        print(f"Wrote {path}")
    return int(not all(verdict.met for verdict in verdicts))


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (OSError, ToolFailure) as error:
        sys.exit(f"error: {error}")
