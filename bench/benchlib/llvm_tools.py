"""Finds and runs LLVM's programs."""

import functools
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DEFAULT_PLUGIN = ROOT / "build/lib/AttunePlugin.so"


class ToolFailure(Exception):
    """A program ended with an error or crashed."""


@functools.cache
def llvm(name: str) -> str:
    """The path of an LLVM program: in $LLVM_BIN, or where llvm-config-22 says."""
    folder = os.environ.get("LLVM_BIN")
    if not folder and shutil.which("llvm-config-22"):
        folder = run("llvm-config-22", "--bindir").stdout.strip()
    if not folder or not Path(folder, name).exists():
        sys.exit(f"error: cannot find LLVM's {name}; run scripts/setup or set LLVM_BIN")
    return str(Path(folder, name))


def run(*command: str | Path, stdin: str = "") -> subprocess.CompletedProcess[str]:
    done = subprocess.run(command, input=stdin, capture_output=True, text=True, errors="replace")
    if done.returncode:
        lines = done.stderr.strip().splitlines() or [f"exit status {done.returncode}"]
        cause = next((line for line in lines if "error" in line.lower()), lines[0])
        raise ToolFailure(f"{Path(command[0]).name} failed: {cause[:200]}")
    return done


def target_flags(name: str) -> list[str]:
    """The GPU that the corpus is built for, given a triple or a module's name.

    A name that ends in @CHIP asks for another AMDGPU chip.
    """
    if "amdgcn" in name:
        return [f"-mcpu={name.partition('@')[2] or 'gfx90a'}"]
    if "nvptx" in name:
        return ["-mcpu=sm_90", "-mattr=+ptx80"]
    return []
