"""Checks one acceptance case: a known way to miss a rewrite or to miscompile.

usage: check_case.py CASE OPT_COMMAND...

The output must verify. GPU output must compile to legal assembly and a host
program must exit with 0, both as it is and after a further -O2. The case's
EXPECT line says what else holds:

  any, kept   its CHECK lines, which guard against a wrong rewrite
  optimized   its CHECK lines, which ask for a rewrite
  converted   no version of @callee has a pointer parameter left

ATTUNE_CORRECTNESS_ONLY in the environment waives the last two, and
ATTUNE_AMDGPU_CHIP replaces gfx90a.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

GPU_CPUS = {"amdgcn": os.environ.get("ATTUNE_AMDGPU_CHIP", "gfx90a"), "nvptx64": "sm_90"}
ILLEGAL_PTX = re.compile(r"\b(atom|red)[\w.]*\.(local|const)|\bst[\w.]*\.const")


class Shortfall(Exception):
    pass


def run(*command: str, stdin: str) -> str:
    done = subprocess.run(command, input=stdin, capture_output=True, text=True)
    if done.returncode:
        raise Shortfall(f"{' '.join(command)} exited with {done.returncode}\n{done.stderr}")
    return done.stdout


def compile_or_run(module: str, level: str, gpu: list[str]) -> None:
    module = run("opt", "-S", level, *gpu, stdin=module)
    if not gpu:
        run("lli", stdin=module)
    elif illegal := ILLEGAL_PTX.search(run("llc", *gpu, "-verify-machineinstrs", stdin=module)):
        raise Shortfall(f"PTX has no {illegal[0]}")


def works_untouched(source: str, level: str, gpu: list[str]) -> bool:
    """Tells a fault of ours from one that stock LLVM has alone."""
    try:
        compile_or_run(source, level, gpu)
    except Shortfall:
        return False
    return True


def check_converted(output: str) -> None:
    parameters = re.findall(r"^define .*@callee[\w.]*\((.*)", output, re.M)
    if not parameters or any(re.search(r"\bptr\b", text) for text in parameters):
        raise Shortfall("@callee was not converted")


def check(case: Path, opt_command: list[str]) -> None:
    source = case.read_text()
    expect = re.search(r"^; EXPECT: (any|kept|optimized|converted)$", source, re.M)
    if not expect:
        raise Shortfall("the case has no EXPECT line")
    gpu = [f"-mcpu={cpu}" for arch, cpu in GPU_CPUS.items() if f'triple = "{arch}' in source]
    output = run(*opt_command, "-S", *gpu, stdin=source)

    for level in ("-O0", "-O2"):
        try:
            compile_or_run(output, level, gpu)
        except Shortfall:
            if works_untouched(source, level, gpu):
                raise

    if expect[1] in ("optimized", "converted") and "ATTUNE_CORRECTNESS_ONLY" in os.environ:
        return
    if "; CHECK" in source:
        run("FileCheck", str(case), stdin=output)
    if expect[1] == "converted":
        check_converted(output)


if __name__ == "__main__":
    try:
        check(Path(sys.argv[1]), sys.argv[2:])
    except Shortfall as why:
        sys.exit(str(why))
