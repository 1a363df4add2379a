#!/usr/bin/env python3
"""Runs the NVPTX programs of attune-fuzz on a GPU, with and without Attune.

`build` needs LLVM and no GPU; `run` needs only Python and the CUDA driver.
"""

import argparse
import json
import multiprocessing
import shutil
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from multiprocessing.connection import Connection
from pathlib import Path

from assembler import image_of
from driver import Device, DriverError, Module
from outside import Program

sys.path.append(str(Path(__file__).resolve().parent.parent))

from benchlib.llvm_tools import (  # noqa: E402
    DEFAULT_PLUGIN, ROOT, ToolFailure, llvm, run, target_flags,
)

JSON_VERSION = 1
LAUNCHES_OF_A_KERNEL = 6
STACK_BYTES = 16384
SECONDS_FOR_A_PROGRAM = 30
SAME, UNCHANGED, STOCK_FAILS = "same results", "not changed by Attune", "fail without Attune"
DIFFERENT = "DIFFERENT"


@dataclass
class Plan:
    seed: int
    launches: dict[str, str]
    observed: list[str]


def compile_program(program: Program, plugin: Path | None) -> str:
    with tempfile.TemporaryDirectory() as scratch:
        inside, outside, whole = (Path(scratch, name) for name in ["in.ll", "out.ll", "whole.bc"])
        inside.write_text(program.inside())
        outside.write_text(program.outside())
        if plugin:
            options = "no-host-pointers-global" if program.host_passes_constants() else ""
            run(llvm("opt"), f"-load-pass-plugin={plugin.resolve()}", f"-passes=attune<{options}>",
                *target_flags("nvptx"), inside, "-o", inside)
        run(llvm("llvm-link"), inside, f"--override={outside}", "-o", whole)
        return run(llvm("llc"), *target_flags("nvptx"), whole, "-o", "-").stdout


def build(args: argparse.Namespace) -> int:
    if not args.plugin.is_file():
        sys.exit(f"error: there is no plugin at {args.plugin}; build it or give --plugin")
    if not shutil.which(args.fuzzer):
        sys.exit(f"error: there is no program {args.fuzzer}; build it or give --fuzzer")
    plans: list[Plan] = []
    rejected: Counter[str] = Counter()
    seed = args.seed - 1
    while len(plans) < args.count:
        seed += 1
        text = run(args.fuzzer, "print", f"--seed={seed}").stdout
        # Programs with several lanes count on one lane running after the other.
        if "nvptx64" not in text or (program := Program(text)).lanes() > 1:
            continue
        files = {}
        try:
            for side, plugin in [("stock", None), ("attune", args.plugin)]:
                files[side] = compile_program(program, plugin)
        except ToolFailure as failure:
            print(f"seed {seed}, with {side}: {failure}", file=sys.stderr)
            rejected[side] += 1
            if rejected.total() > 20 + len(plans):
                sys.exit("error: most programs do not compile")
            continue
        (args.folder / str(seed)).mkdir(parents=True, exist_ok=True)
        for side, ptx in files.items():
            (args.folder / f"{seed}/{side}.ptx").write_text(ptx)
        plans.append(Plan(seed, program.launches(), program.visible_numbers()))
    index = {"version": JSON_VERSION, "programs": [asdict(plan) for plan in plans]}
    (args.folder / "programs.json").write_text(json.dumps(index) + "\n")
    print(f"{len(plans)} programs from seeds {args.seed} to {seed}; "
          f"{rejected['stock']} more do not compile, and {rejected['attune']} only with Attune")
    return int(rejected["attune"] > 0)


def observe(device: Device, image: bytes, plan: Plan) -> list[bytes]:
    seen = []
    for table, kernel in plan.launches.items():
        for row in range(LAUNCHES_OF_A_KERNEL):
            # Loading anew gives each launch the variables' initial values.
            module = Module(device, image)
            rows = module.variable(table).read()
            start = row * len(rows) // LAUNCHES_OF_A_KERNEL
            module.launch(kernel, 1, 1, *module.split_arguments(kernel, rows[start:]))
            seen += [module.variable(name).read() for name in plan.observed]
            module.unload()
    return seen


def serve(pipe: Connection) -> None:
    device = Device()
    device.reserve_stack(STACK_BYTES)
    while True:
        try:
            pipe.send(observe(device, *pipe.recv()))
        except DriverError as error:
            pipe.send(str(error))


class Worker:
    """A process for the GPU. It is replaced after a fault, which would spoil all later launches."""

    def __init__(self) -> None:
        self.start()

    def start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, far_end = context.Pipe()
        self.process = context.Process(target=serve, args=(far_end,), daemon=True)
        self.process.start()

    def observe(self, image: bytes, plan: Plan) -> list[bytes]:
        self.pipe.send((image, plan))
        answer = self.pipe.recv() if self.pipe.poll(SECONDS_FOR_A_PROGRAM) else "no answer"
        if isinstance(answer, list):
            return answer
        self.process.kill()
        self.process.join()
        self.start()
        raise DriverError(answer)


def run_all(args: argparse.Namespace) -> int:
    index = json.loads((args.folder / "programs.json").read_text())
    if index["version"] != JSON_VERSION:
        sys.exit(f"error: {args.folder} was written by another version of this script")
    plans = [Plan(**fields) for fields in index["programs"]]
    architecture = Device().architecture()
    worker = Worker()

    def judge(plan: Plan) -> tuple[str, str]:
        stock, attune = images[plan.seed]
        try:
            expected = worker.observe(stock.result(), plan)
        except DriverError as error:
            return STOCK_FAILS, str(error)
        try:
            if attune.result() == stock.result():
                return UNCHANGED, ""
            same = worker.observe(attune.result(), plan) == expected
        except DriverError as error:
            return DIFFERENT, str(error)
        return (SAME, "") if same else (DIFFERENT, "other values in memory")

    verdicts: Counter[str] = Counter()
    with ThreadPoolExecutor() as pool:
        images = {plan.seed: [pool.submit(image_of, args.folder / f"{plan.seed}/{side}.ptx",
                                          architecture) for side in ["stock", "attune"]]
                  for plan in plans}
        for plan in plans:
            verdict, cause = judge(plan)
            verdicts[verdict] += 1
            if cause:
                print(f"seed {plan.seed}, {verdict}: {cause}", flush=True)
    print(", ".join(f"{count} {verdict}" for verdict, count in verdicts.most_common()))
    return int(verdicts[DIFFERENT] > 0 or verdicts[SAME] == 0)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    steps = parser.add_subparsers(dest="step", required=True)
    add = steps.add_parser("build", help="generate programs and compile them to PTX").add_argument
    add("folder", type=Path, help="where to write the PTX")
    add("--count", type=int, default=300, metavar="N", help="default: 300")
    add("--seed", type=int, default=1, metavar="S", help="the first seed (default: 1)")
    add("--plugin", type=Path, default=DEFAULT_PLUGIN, help="default: build/lib/AttunePlugin.so")
    add("--fuzzer", type=Path, default=ROOT / "build/bin/attune-fuzz",
        help="default: build/bin/attune-fuzz")
    add = steps.add_parser("run", help="compare the programs on the GPU").add_argument
    add("folder", type=Path, help="what build wrote")
    args = parser.parse_args()
    if args.step == "run":
        return run_all(args)
    if args.count < 1:
        parser.error("--count must be at least 1")
    return build(args)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (OSError, DriverError, ToolFailure) as error:
        sys.exit(f"error: {error}")
