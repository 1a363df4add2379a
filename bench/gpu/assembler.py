"""Assembles PTX ahead of a run, so that all cores share the work and it is done once."""

import hashlib
import shutil
import subprocess
from pathlib import Path

from driver import DriverError


def image_of(ptx: Path, architecture: str) -> bytes:
    """A cubin from ptxas. Without ptxas it is the PTX itself, which the driver then assembles."""
    text = ptx.read_bytes()
    if not shutil.which("ptxas"):
        return text
    version = subprocess.run(["ptxas", "--version"], capture_output=True).stdout
    key = hashlib.sha256(version + architecture.encode() + text).hexdigest()[:16]
    cubin = ptx.with_suffix(f".{key}.cubin")
    if not cubin.exists():
        partial = cubin.with_suffix(".partial")
        done = subprocess.run(["ptxas", f"--gpu-name={architecture}", str(ptx), "-o", str(partial)],
                              capture_output=True, text=True)
        if done.returncode:
            lines = done.stderr.splitlines() or [f"ptxas ended with status {done.returncode}"]
            raise DriverError(next((line for line in lines if "error" in line), lines[0]))
        partial.replace(cubin)
    return cubin.read_bytes()
