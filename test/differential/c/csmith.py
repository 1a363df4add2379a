#!/usr/bin/env python3
"""Runs Csmith's programs before and after Attune: on the host, and as GPU kernels.

LLVM's programs, attune-opt and attune-fuzz must be first on PATH.
"""

import argparse
import itertools
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import host

RUNTIME = "-I/usr/include/csmith"
GPU_RUNTIME = f"-I{Path(__file__).parent / 'gpu'}"
GPUS = [
    (["--target=amdgcn-amd-amdhsa", "-mcpu=gfx90a", "-nogpulib"], "amdgpu_kernel"),
    (["--target=nvptx64-nvidia-cuda", "-march=sm_90", "--cuda-feature=+ptx80"], "ptx_kernel"),
]
LAUNCH = """
define {convention} void @kernel() {{
  call i32 @main()
  ret void
}}
@launches = addrspace(4) global [1 x {{}}] zeroinitializer "outside" "launches"="kernel"
"""


def generate(seed, folder):
    # A pointer to a member of a packed struct is misaligned.
    options = ["--no-argc", "--no-packed-struct", "--max-funcs", "6", "--max-block-depth", "3"]
    if seed % 3:
        options.append("--no-volatiles")
    host.run("csmith", "--seed", str(seed), *options, "-o", "program.c", cwd=folder)
    return folder / "program.c"


def check_on_host(source, level, tally):
    try:
        _, changed = host.compare(source, [RUNTIME, *level], source.parent, seconds=1)
    except host.TooSlow:
        tally["host: skipped, runs too long"] += 1
        return
    tally["host: passed"] += 1
    tally["host: changed by Attune"] += changed


def check_on_gpu(source, level, gpu, tally):
    flags, convention = gpu
    module = source.with_name("gpu.ll")
    code = host.run(
        "clang", "-w", "-ffreestanding", "-S", "-emit-llvm", *flags, *level,
        GPU_RUNTIME, RUNTIME, source, "-o", "-", text=True,
    )
    module.write_text(code + LAUNCH.format(convention=convention))
    # The back end would take ten times as long as all the rest.
    result = subprocess.run(
        ["attune-fuzz", "check", "--no-back-end", module], capture_output=True, text=True
    )
    if "in step input" in result.stderr:
        slow = "does not end" in result.stderr
        tally["gpu: skipped, " + ("runs too long" if slow else "traps without Attune")] += 1
        return
    if result.returncode != 0:
        raise host.Difference(f"attune-fuzz check gpu.ll\n{result.stderr}")
    tally["gpu: passed"] += 1
    tally["gpu: changed by Attune"] += bool(result.stdout)
    for line in result.stdout.splitlines():
        name, times = line.split(": ")
        tally[f"rewrite: {name}"] += int(times)


def check(seed, failures, tally):
    level = host.OPTIMIZED if seed // 2 % 2 else host.AS_WRITTEN
    with tempfile.TemporaryDirectory() as folder:
        source = generate(seed, Path(folder))
        try:
            check_on_host(source, level, tally)
            check_on_gpu(source, level, GPUS[seed % 2], tally)
        except host.Difference as difference:
            tally["failed"] += 1
            kept = failures / f"csmith-{seed}"
            shutil.copytree(folder, kept, dirs_exist_ok=True)
            print(f"FAILED: seed {seed}, kept in {kept}\n{difference}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="the first seed")
    limit = parser.add_mutually_exclusive_group()
    limit.add_argument("--count", type=int, default=1000)
    limit.add_argument("--minutes", type=float)
    parser.add_argument("--keep-going", action="store_true", help="go on after a failure")
    parser.add_argument("--failures", type=Path, default=Path("fuzz-failures"))
    args = parser.parse_args()

    tally = Counter(failed=0)
    start = last_report = time.monotonic()
    for done in itertools.count(1):
        check(args.seed + done - 1, args.failures, tally)
        now = time.monotonic()
        if now - last_report >= 10:
            last_report = now
            print(f"{now - start:.0f} s: {done} programs, {tally['failed']} failed", flush=True)
        finished = now - start >= 60 * args.minutes if args.minutes else done >= args.count
        if finished or (tally["failed"] and not args.keep_going):
            break

    print(f"\n{done} programs from seed {args.seed} in {now - start:.0f} s")
    for name, count in sorted(tally.items()):
        print(f"{count:>9}  {name}")
    if tally["failed"]:
        sys.exit("error: the campaign found a fault")
    if not tally["host: passed"] or not tally["gpu: changed by Attune"]:
        sys.exit("error: too few programs ran to show anything")


if __name__ == "__main__":
    main()
