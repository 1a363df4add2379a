"""Runs attune-bench, and reads the JSON files that it writes."""

import json
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from benchlib.llvm_tools import ROOT

JSON_VERSION = 1
DEFAULT_BENCH = ROOT / "build/bin/attune-bench"


@dataclass(frozen=True)
class Row:
    """One pass on one module. docs/performance.md lists the figures."""

    module: str
    size: int | None  # None for a file.
    name: str  # Of the pass.
    figures: dict[str, Any]

    @property
    def done(self) -> bool:
        return bool(self.figures["status"] == "done")

    @property
    def label(self) -> str:
        return self.module if self.size is None else f"{self.module} {self.size}"


def read_rows(*paths: Path) -> list[Row]:
    rows = []
    for path in paths:
        try:
            file = json.loads(path.read_bytes())
            if file["version"] > JSON_VERSION:
                sys.exit(f"error: {path} is of version {file['version']}, which is too new")
            rows += [Row(r["module"], r["size"], r["pass"], r) for r in file["results"]]
        except OSError as error:
            sys.exit(f"error: cannot read {path}: {error.strerror}")
        except (ValueError, KeyError, TypeError):
            sys.exit(f"error: {path} is not a file from attune-bench --json")
    return rows


def run_bench(bench: Path, output: Path, *arguments: str | Path, quiet: bool = False) -> list[Row]:
    """A pass that went wrong is a row too. Only a run without any result is an error."""
    if not bench.is_file():
        sys.exit(f"error: there is no {bench}; install libbenchmark-dev and build again")
    output.unlink(missing_ok=True)
    subprocess.run([bench, f"--json={output}", *arguments],
                   stdout=subprocess.DEVNULL if quiet else None)
    if not output.exists():
        sys.exit("error: attune-bench measured nothing")
    return read_rows(output)
