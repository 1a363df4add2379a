#!/usr/bin/env python3
"""Compiles the workloads of run.py to PTX, with and without Attune. Needs no GPU.

docs/gpu.md describes the workloads.
"""

import argparse
import os
import re
import shutil
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from fnmatch import fnmatch
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.append(str(HERE.parent))

import cycles  # noqa: E402
from benchlib.llvm_tools import (  # noqa: E402
    DEFAULT_PLUGIN, ROOT, ToolFailure, llvm, run, target_flags,
)
from benchlib.output_cache import OutputCache  # noqa: E402
from quality import build_missing  # noqa: E402

TARGET = target_flags("nvptx")
FLAVOURS = {"O3": "-O3", "noinline": "-O2"}
SOURCES = {"particles": ROOT / "examples/particles.cu", "small": HERE / "small.cu"}
PROJECTS = ["hashcat.m03200", "hashcat.m06211", "hashcat.m13400", "hashcat.m17200", "cycles.all"]
WORKLOADS = [*SOURCES, *(f"{project}.{flavour}" for project in PROJECTS for flavour in FLAVOURS)]
CYCLES_SOURCE = ".packages/blender-data/usr/share/blender/scripts/addons/cycles/source"


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("folder", type=Path, help="where to write the PTX")
    add("patterns", nargs="*", metavar="PATTERN",
        help="compile the workloads whose names contain this; * and ? are wildcards")
    add("--plugin", type=Path, default=DEFAULT_PLUGIN, help="default: build/lib/AttunePlugin.so")
    add("--options", default="", metavar="PARAMETERS", help="pass parameters, as in 'no-clone'")
    add("--corpus", type=Path, default=os.environ.get("ATTUNE_CORPUS", ROOT / "build/corpus"),
        metavar="DIR", help="default: $ATTUNE_CORPUS, or build/corpus")
    add("--cache", type=Path, default=ROOT / "build/gpu-cache", metavar="DIR",
        help="default: build/gpu-cache")
    add("--cuda", type=Path, default=os.environ.get("CUDA_HOME", "/usr/local/cuda"), metavar="DIR",
        help="the CUDA toolkit, for Cycles and --nvcc (default: $CUDA_HOME, or /usr/local/cuda)")
    add("--nvcc", action="store_true", help="also compile with nvcc, except hashcat")
    add("-j", "--jobs", type=int, default=len(os.sched_getaffinity(0)), metavar="N",
        help="workloads to compile at once (default: one for each core)")
    args = parser.parse_args()

    if args.jobs < 1:
        parser.error("--jobs must be at least 1")
    if not args.plugin.is_file():
        parser.error(f"there is no plugin at {args.plugin}; build it or give --plugin")
    for pattern in args.patterns:
        if not any(fnmatch(name, f"*{pattern}*") for name in WORKLOADS):
            parser.error(f"no workload matches '{pattern}'; there are {', '.join(WORKLOADS)}")
    args.workloads = [name for name in WORKLOADS
                      if any(fnmatch(name, f"*{p}*") for p in args.patterns or ["*"])]
    args.libdevice = args.cuda / "nvvm/libdevice/libdevice.10.bc"
    if any(name.startswith("cycles") for name in args.workloads) and not args.libdevice.is_file():
        parser.error(f"Cycles needs {args.libdevice}; give --cuda, or name other workloads")
    if args.nvcc and not (args.cuda / "bin/nvcc").is_file():
        parser.error(f"there is no nvcc in {args.cuda}; give --cuda")
    return args


def corpus_module(workload: str) -> str:
    project, _, flavour = workload.rpartition(".")
    return f"{project}.nvptx.{flavour}"


def keep_kernels(ptx: str, names: list[str]) -> str:
    """Drops the other kernels, on which ptxas would spend minutes."""
    return re.sub(r"^\.visible \.entry (\w+)\(.*?\n\n}$",
                  lambda kernel: kernel[0] if kernel[1] in names else "", ptx, flags=re.M | re.S)


class Builder:
    def __init__(self, args: argparse.Namespace) -> None:
        self.args = args
        self.cache = OutputCache(args.cache, run(llvm("llvm-config"), "--version").stdout)

    def step(self, suffix: str, *command: str | Path, reads: tuple[Path, ...] = ()) -> Path:
        """The output of `command`, which runs only if it or a file that it reads is new."""
        return self.cache.get([*command, *reads], suffix, lambda to: run(*command, "-o", to))

    def front_end(self, source: Path, *flags: str | Path) -> Path:
        """Unoptimized bitcode. No cache: clang is quick, and only it knows the headers."""
        with tempfile.TemporaryDirectory() as scratch:
            bitcode = Path(scratch, "source.bc")
            run(llvm("clang"), "-x", "cuda", "-std=c++17", "--offload-arch=sm_90", "-nogpuinc",
                "--cuda-device-only", "-nogpulib", f"--cuda-path={scratch}",
                "--cuda-feature=+ptx80", "-O3", "-Xclang", "-disable-llvm-passes", "-emit-llvm",
                "-c", *flags, source, "-o", bitcode)
            return self.cache.get([bitcode], ".bc", lambda to: shutil.copy(bitcode, to))

    def with_libdevice(self, bitcode: Path) -> Path:
        return self.step(".bc", llvm("llvm-link"), "--only-needed", "--internalize",
                         "--suppress-warnings", bitcode, self.args.libdevice)

    def compile(self, bitcode: Path, level: str, with_attune: bool) -> Path:
        plugin = self.args.plugin.resolve()
        flags = [f"-load-pass-plugin={plugin}", f"-attune-options={self.args.options}"]
        optimized = self.step(".bc", llvm("opt"), level, *TARGET, bitcode,
                              *(flags if with_attune else []),
                              reads=(plugin,) if with_attune else ())
        return self.step(".ptx", llvm("llc"), *TARGET, optimized)

    def both_sides(self, bitcode: Path, level: str) -> dict[str, Path]:
        return {"stock": self.compile(bitcode, level, with_attune=False),
                "attune": self.compile(bitcode, level, with_attune=True)}

    def nvcc(self, *flags: str | Path) -> Path:
        return self.step(".ptx", self.args.cuda / "bin/nvcc", "--ptx", "-std=c++17", "-w", *flags)

    def own_source(self, workload: str) -> dict[str, Path]:
        source, include = SOURCES[workload], f"-I{ROOT / 'examples'}"
        files = self.both_sides(self.front_end(source, include), "-O3")
        if self.args.nvcc:
            # nvcc has all that gpu.h declares.
            files["nvcc"] = self.nvcc("-arch=sm_90", include, "-DATTUNE_EXAMPLES_GPU_H", source)
        return files

    def hashcat(self, workload: str) -> dict[str, Path]:
        return self.both_sides(self.args.corpus / f"{corpus_module(workload)}.bc",
                               FLAVOURS[workload.rpartition(".")[2]])

    def cycles(self, workload: str) -> dict[str, Path]:
        flavour = workload.rpartition(".")[2]
        roots = ["kernel_params", *cycles.KERNELS]
        cut = self.step(".bc", llvm("opt"), "-passes=internalize,globaldce",
                        f"-internalize-public-api-list={','.join(roots)}",
                        self.args.corpus / f"{corpus_module(workload)}.bc")
        files = self.both_sides(self.with_libdevice(cut), FLAVOURS[flavour])

        source = self.args.corpus / CYCLES_SOURCE
        scene = self.front_end(HERE / "cycles-scene.cu", "-w", "-DNVCC", "-DSHIM_MATH",
                               f"-I{source}", "-include", ROOT / "bench/corpus/cuda-shim.h")
        files["scene"] = self.compile(self.with_libdevice(scene), "-O1", with_attune=False)
        if self.args.nvcc and flavour == "O3":
            # As in the corpus, with the launch bounds of sm_86: Cycles has none for sm_90.
            whole = self.nvcc("-arch=sm_86", "--use_fast_math", "-DNVCC", f"-I{source}",
                              source / "kernel/device/cuda/kernel.cu")
            files["nvcc"] = self.cache.get([whole, *cycles.KERNELS], ".ptx", lambda to: to.write_text(
                keep_kernels(whole.read_text(), cycles.KERNELS)))
        return files

    def build(self, workload: str) -> None:
        recipes: dict[str, Callable[[str], dict[str, Path]]] = {
            "hashcat": self.hashcat, "cycles": self.cycles}
        files = recipes.get(workload.partition(".")[0], self.own_source)(workload)
        folder = self.args.folder / workload
        folder.mkdir(parents=True, exist_ok=True)
        for stale in folder.glob("*.ptx"):
            stale.unlink()
        for name, ptx in files.items():
            shutil.copy(ptx, folder / f"{name}.ptx")
        print(f"{workload}: done", file=sys.stderr)


def main() -> None:
    args = parse_arguments()
    build_missing(args.corpus, [corpus_module(w) for w in args.workloads if w not in SOURCES])
    with ThreadPoolExecutor(args.jobs) as pool:
        list(pool.map(Builder(args).build, args.workloads))


if __name__ == "__main__":
    try:
        main()
    except (OSError, ToolFailure) as error:
        sys.exit(f"error: {error}")
