"""Builds a host program with and without Attune, and compares what it prints.

LLVM's programs and attune-opt must be first on PATH.
"""

import subprocess
from pathlib import Path

# Enough optimization to put values in registers, with the calls left in place.
OPTIMIZED = ["-O1", "-fno-inline-functions"]
AS_WRITTEN = ["-O1", "-Xclang", "-disable-llvm-passes"]


class Difference(Exception):
    """Attune broke the program."""


class TooSlow(Exception):
    """The program does not end in time, even without Attune."""


def run(*command, **options):
    """Returns the output of a command that must succeed."""
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, **options).stdout


def output_of(module, stdin, seconds):
    program = module.with_suffix("")
    run("clang++", "-w", module, "-o", program)
    return run(program, input=stdin, timeout=seconds)


def compare(source, flags, folder, stdin=b"", seconds=60):
    """Returns the program's output, and whether Attune changed its code."""
    before, after = Path(folder, "before.ll"), Path(folder, "after.ll")
    run("clang", "-w", "-S", "-emit-llvm", *flags, source, "-o", before)
    try:
        expected = output_of(before, stdin, seconds)
    except subprocess.TimeoutExpired as error:
        raise TooSlow from error
    try:
        run("attune-opt", "-S", before, "-o", after)
        actual = output_of(after, stdin, 10 * seconds)
    except subprocess.SubprocessError as error:
        raise Difference(str(error)) from error
    if actual != expected:
        raise Difference(f"before: {expected[:200]!r}\nafter:  {actual[:200]!r}")
    changed = subprocess.run(["llvm-diff", before, after], capture_output=True).returncode != 0
    return expected, changed
