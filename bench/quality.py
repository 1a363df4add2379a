#!/usr/bin/env python3
"""Compares the GPU code of stock LLVM with that of Attune in the default pipeline.

Builds what is missing of the corpus. docs/corpus.md explains the figures.
"""

import argparse
import csv
import json
import os
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from fnmatch import fnmatch
from pathlib import Path

from benchlib import assembly, sass
from benchlib.comparison import (
    COUNTS, Comparison, find_regressions, format_sass_table, format_table,
)
from benchlib.llvm_tools import DEFAULT_PLUGIN, ROOT, ToolFailure, llvm, run, target_flags
from benchlib.output_cache import OutputCache

JSON_VERSION = 1
CHIP_ATTRIBUTES = re.compile(r' "target-(cpu|features)"="[^"]*"')
QUICK = [
    "cycles.intersect.*.noinline",
    "darktable.filmic.*",
    "eigen.*",
    "hashcat.m13400.*.noinline",
    "rocrand.*",
]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("patterns", nargs="*", metavar="PATTERN",
        help="measure the modules whose names contain this; * and ? are wildcards")
    add("--exclude", action="append", default=[], metavar="PATTERN", help="leave these out")
    add("--quick", action="store_true", help="measure a few small modules")
    add("--unlisted", action="store_true",
        help="also consider GPU modules in the corpus folder that have no reference row")
    add("--options", default=os.environ.get("ATTUNE_OPTIONS", ""), metavar="PARAMETERS",
        help="pass parameters, as in 'no-clone;work-budget=9' (default: $ATTUNE_OPTIONS)")
    add("--amdgpu-features", default="", metavar="FEATURES",
        help="for both sides, as in --amdgpu-features=+enable-flat-scratch")
    add("--stock-only", action="store_true", help="measure stock LLVM alone")
    add("--amdgpu-chips", default="gfx90a,gfx942", metavar="CHIPS",
        help="compile each AMDGPU module for these (default: gfx90a,gfx942)")
    add("--ptxas", action="store_true",
        help="assemble the PTX, and count its SASS if nvdisasm is on PATH; nvcc's too, if it is")
    add("--plugin", type=Path, default=DEFAULT_PLUGIN, help="default: build/lib/AttunePlugin.so")
    add("--corpus", type=Path, default=os.environ.get("ATTUNE_CORPUS", ROOT / "build/corpus"),
        metavar="DIR", help="default: $ATTUNE_CORPUS, or build/corpus")
    add("--results", type=Path, metavar="DIR", help="default: results in the corpus folder")
    add("--json", type=Path, metavar="FILE", help="default: quality.json in the results folder")
    add("-j", "--jobs", type=int, default=len(os.sched_getaffinity(0)), metavar="N",
        help="modules to compile at once (default: one for each core)")
    args = parser.parse_args()

    if args.jobs < 1:
        parser.error("--jobs must be at least 1")
    if not args.stock_only and not args.plugin.is_file():
        parser.error(f"there is no plugin at {args.plugin}; build it or give --plugin")
    if args.ptxas and not shutil.which("ptxas"):
        parser.error("ptxas is not on PATH; it comes with the CUDA toolkit")
    args.results = args.results or args.corpus / "results"
    args.json = args.json or args.results / "quality.json"
    return args


def read_reference() -> dict[str, dict[str, int]]:
    """The modules to measure, with the counts that Debian's LLVM 22.1.8 gives."""
    with open(ROOT / "bench/corpus/stock-llvm-22.tsv", newline="") as table:
        rows = csv.DictReader(table, delimiter="\t")
        return {row["module"]: {kind: int(row[kind]) for kind in COUNTS} for row in rows}


def select_modules(args: argparse.Namespace, listed: set[str]) -> list[str]:
    def matching(patterns: list[str]) -> set[str]:
        return {name for name in names if any(fnmatch(name, f"*{p}*") for p in patterns)}

    names = set(listed)
    if args.unlisted:
        names |= {path.stem for path in args.corpus.glob("*.bc") if target_flags(path.stem)}
    for pattern in args.patterns:
        if not matching([pattern]):
            sys.exit(f"error: no module matches '{pattern}'; see bench/corpus/stock-llvm-22.tsv")
    patterns = args.patterns + (QUICK if args.quick else [])
    return sorted(matching(patterns or ["*"]) - matching(args.exclude))


def build_corpus(corpus: Path, projects: set[str], **settings: str) -> None:
    if projects:
        print(f"Building {', '.join(sorted(projects))} in {corpus}", file=sys.stderr)
        command = [str(ROOT / "bench/corpus/build.sh"), str(corpus), *sorted(projects)]
        if subprocess.run(command, stdout=sys.stderr, env=os.environ | settings).returncode:
            sys.exit("error: the corpus did not build")


def build_missing(corpus: Path, modules: list[str]) -> None:
    build_corpus(corpus, {name.partition(".")[0] for name in modules
                          if not (corpus / f"{name}.bc").exists()})


def nvcc_output(corpus: Path, module: str) -> Path | None:
    """Only the open flavour is all of a source file, as nvcc gets it."""
    source, _, flavour = module.rpartition(".")
    return corpus / f"{source}.nvcc.ptx" if flavour == "open" else None


def build_missing_nvcc(corpus: Path, modules: list[str]) -> None:
    build_corpus(corpus, {name.partition(".")[0] for name in modules
                          if (ptx := nvcc_output(corpus, name)) and not ptx.exists()},
                 FLAVOURS="nvcc")


def on_each_chip(modules: list[str], chips: list[str]) -> list[str]:
    """A module on another chip than the corpus's own is named MODULE@CHIP."""
    return [name if f"-mcpu={chip}" in target_flags(name) or "amdgcn" not in name
            else f"{name}@{chip}"
            for name in modules for chip in (chips if "amdgcn" in name else chips[:1])]


class Compiler:
    """Takes corpus modules to assembly, repeating no step whose inputs it has seen."""

    def __init__(self, args: argparse.Namespace) -> None:
        self.args = args
        self.version = run(llvm("llvm-config"), "--version").stdout.strip()
        self.cache = OutputCache(args.results / "cache", self.version)

    def retarget(self, source: Path, chip: str) -> Path:
        """Drops the chip that clang gave each function, so that -mcpu decides."""

        def write(to: Path) -> None:
            text = run(llvm("llvm-dis"), source, "-o", "-").stdout
            run(llvm("llvm-as"), "-o", to, stdin=CHIP_ATTRIBUTES.sub("", text))

        return self.cache.get(["retarget", source, chip], ".bc", write)

    def optimize(self, module: str, with_attune: bool) -> Path:
        name, _, chip = module.partition("@")
        source = self.args.corpus / f"{name}.bc"
        if chip:
            source = self.retarget(source, chip)
        level = {"noinline": "-O2", "Os": "-Os"}.get(name.rpartition(".")[2], "-O3")
        flags = [level, *target_flags(module)]
        if "amdgcn" in module and self.args.amdgpu_features:
            flags.append(f"-mattr={self.args.amdgpu_features}")
        inputs: list[str | Path] = ["opt", source, *flags]
        if with_attune:
            inputs += [self.args.plugin, self.args.options]
            flags.append(f"-load-pass-plugin={self.args.plugin.resolve()}")
            if self.args.options:
                flags.append(f"-attune-options={self.args.options}")
        # opt verifies the module before it writes it.
        return self.cache.get(inputs, ".bc", lambda to: run(llvm("opt"), *flags, source, "-o", to))

    def lower(self, module: str, bitcode: Path) -> Path:
        flags = target_flags(module)
        return self.cache.get(["llc", bitcode, *flags], ".s",
                              lambda to: run(llvm("llc"), *flags, bitcode, "-o", to))

    def assemble(self, ptx: Path, figures: assembly.Figures) -> None:
        log = self.cache.get([*sass.tool_versions(), ptx], ".sass",
                             lambda to: to.write_text(sass.describe(ptx)))
        sass.add_to(figures, log.read_text())

    def measure(self, module: str, side: str) -> assembly.Figures:
        links = self.args.results / module
        links.mkdir(exist_ok=True)
        for stale in links.glob(f"{side}.*"):
            stale.unlink()
        bitcode = self.optimize(module, with_attune=side == "attune")
        (links / f"{side}.bc").symlink_to(bitcode)
        code = self.lower(module, bitcode)
        (links / f"{side}.s").symlink_to(code)

        figures = assembly.measure(code.read_text())
        if self.args.ptxas and "nvptx" in module:
            self.assemble(code, figures)
        return figures

    def compare(self, module: str) -> Comparison:
        result = Comparison(module)
        try:
            result.stock = self.measure(module, "stock")
            if not self.args.stock_only:
                result.attune = self.measure(module, "attune")
                result.regressions = find_regressions(result.stock, result.attune)
            ptx = nvcc_output(self.args.corpus, module)
            if self.args.ptxas and ptx and ptx.exists():
                result.nvcc = assembly.measure(ptx.read_text())
                self.assemble(ptx, result.nvcc)
        except ToolFailure as failure:
            result.failure = f"with {'Attune' if result.stock else 'stock LLVM'}, {failure}"
        print(f"{module}: {result.failure or 'done'}", file=sys.stderr)
        return result


def print_findings(result: Comparison, reference: dict[str, int]) -> None:
    if result.failure:
        print(f"FAILED {result.module}: {result.failure}")
    for regression in result.regressions:
        print(f"WORSE {result.module} {regression}")
    if result.stock and any(result.stock.counts.get(k, 0) != n for k, n in reference.items()):
        print(f"NOTE {result.module}: stock LLVM's counts differ from the reference row")


def main() -> int:
    args = parse_arguments()
    reference = read_reference()
    modules = select_modules(args, set(reference))
    if not modules:
        sys.exit("error: every module is excluded")
    build_missing(args.corpus, modules)
    if args.ptxas and shutil.which("nvcc"):
        build_missing_nvcc(args.corpus, modules)

    # Small modules first, so that a failure shows early.
    modules.sort(key=lambda name: os.path.getsize(args.corpus / f"{name}.bc"))
    modules = on_each_chip(modules, args.amdgpu_chips.split(","))
    compiler = Compiler(args)
    with ThreadPoolExecutor(args.jobs) as pool:
        results = sorted(pool.map(compiler.compare, modules), key=lambda result: result.module)

    print(format_table(results), end="\n\n")
    if table := format_sass_table(results):
        print(table, end="\n\n")
    for result in results:
        print_findings(result, {} if args.amdgpu_features else reference.get(result.module, {}))
    report = {
        "version": JSON_VERSION,
        "llvm": compiler.version,
        "options": args.options,
        "amdgpu_features": args.amdgpu_features,
        "modules": [asdict(result) for result in results],
    }
    args.json.write_text(json.dumps(report, indent=2) + "\n")
    print(f"Bitcode and assembly are in {args.results}, all figures in {args.json}")
    return int(any(result.stock and result.failure for result in results))


if __name__ == "__main__":
    try:
        sys.exit(main())
    except OSError as error:
        sys.exit(f"error: {error}")
