#!/usr/bin/env python3
"""Runs the PTX of build.py on an NVIDIA GPU, and compares results and times.

Needs only Python and the CUDA driver. docs/gpu.md explains the figures.
"""

import argparse
import json
import multiprocessing
import os
import sys
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import asdict
from fnmatch import fnmatch
from pathlib import Path

import cycles
import hashcat
import synthetic
from assembler import image_of
from driver import Device, DriverError, Module, Stopwatch
from report import CONTROL, Result, Side, compare, format_report
from workload import Workload, WrongResult

JSON_VERSION = 1
WORKLOADS: dict[str, Callable[..., Workload]] = {
    "cycles.all": cycles.Render,
    "hashcat.m03200": hashcat.Bcrypt,
    "hashcat.m06211": hashcat.TrueCrypt,
    "hashcat.m13400": hashcat.KeePass,
    "hashcat.m17200": hashcat.Zip,
    "particles": synthetic.Particles,
    "small": synthetic.Small,
}


def project_of(workload: str) -> str:
    return workload.rsplit(".", 1)[0]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("folder", type=Path, help="what build.py wrote")
    add("patterns", nargs="*", metavar="PATTERN",
        help="run the workloads whose names contain this; * and ? are wildcards")
    add("--repeat", type=int, default=15, metavar="N", help="timed runs of each side (default: 15)")
    add("--json", type=Path, metavar="FILE", help="default: gpu.json in the folder")
    args = parser.parse_args()

    if args.repeat < 2:
        parser.error("--repeat must be at least 2")
    built = sorted(ptx.parent.name for ptx in args.folder.glob("*/attune.ptx")
                   if project_of(ptx.parent.name) in WORKLOADS)
    if not built:
        parser.error(f"there is no workload in {args.folder}; write some with build.py")
    for pattern in args.patterns:
        if not any(fnmatch(name, f"*{pattern}*") for name in built):
            parser.error(f"no workload matches '{pattern}'; there are {', '.join(built)}")
    args.workloads = [name for name in built
                      if any(fnmatch(name, f"*{p}*") for p in args.patterns or ["*"])]
    args.json = args.json or args.folder / "gpu.json"
    return args


def measure(name: str, images: dict[str, bytes], repeat: int) -> Result:
    device = Device()
    scene = [images.pop("scene")] if "scene" in images else []
    workload = WORKLOADS[project_of(name)](device, *scene)
    stopwatch = Stopwatch(device)
    images = {"stock": images["stock"], CONTROL: images["stock"], **images}
    modules = {side: Module(device, image, stopwatch) for side, image in images.items()}
    result = Result(name, {side: Side() for side in modules})

    def run(side: str) -> None:
        modules[side].milliseconds.clear()
        try:
            workload.run(modules[side])
        except (DriverError, WrongResult) as error:
            raise WrongResult(f"with {side}, {error}") from None

    # The runs that are compared also warm up.
    run("stock")
    expected = workload.output()
    for side in list(modules)[1:]:
        run(side)
        agrees, result.sides[side].output = compare(expected, workload.output(), workload.tolerance)
        if not agrees:
            result.failure = f"with {side}, {result.sides[side].output}"

    order = list(modules)
    for _ in range(repeat):
        order.append(order.pop(0))
        for side in order:
            run(side)
            for kernel, time in modules[side].milliseconds.items():
                result.sides[side].milliseconds.setdefault(kernel, []).append(time)
                result.sides[side].resources[kernel] = modules[side].resources(kernel)
    return result


def measure_apart(name: str, images: dict[str, Future[bytes]], repeat: int) -> Result:
    """In a process of its own, as a kernel that faults spoils the GPU for its process."""
    try:
        ready = {side: image.result() for side, image in images.items()}
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
            result = process.submit(measure, name, ready, repeat).result()
    except (DriverError, WrongResult) as error:
        result = Result(name, failure=str(error))
    print(f"{name}: {result.failure or 'done'}", file=sys.stderr)
    return result


def main() -> int:
    args = parse_arguments()
    device = Device()
    # Small ones first: they run while ptxas works on the others.
    args.workloads.sort(key=lambda name: (args.folder / name / "attune.ptx").stat().st_size)
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        images = {name: {ptx.stem: pool.submit(image_of, ptx, device.architecture())
                         for ptx in sorted((args.folder / name).glob("*.ptx"))}
                  for name in reversed(args.workloads)}
        results = [measure_apart(name, images[name], args.repeat) for name in args.workloads]

    results.sort(key=lambda result: result.workload)
    print(device.describe(), format_report(results), sep="\n")
    report = {"version": JSON_VERSION, "device": device.describe(),
              "workloads": [asdict(result) for result in results]}
    args.json.write_text(json.dumps(report, indent=2) + "\n")
    return int(any(result.failure for result in results))


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (OSError, DriverError) as error:
        sys.exit(f"error: {error}")
