"""Compares what the compilations of a workload computed, and tabulates their times."""

import math
from array import array
from dataclasses import dataclass, field
from statistics import median, quantiles

# Stock LLVM's code, loaded a second time. Its ratio shows what chance alone does.
CONTROL = "control"


@dataclass
class Side:
    """One compilation of a workload."""

    output: str = ""
    # By kernel. The times are one for each repeat.
    milliseconds: dict[str, list[float]] = field(default_factory=dict)
    resources: dict[str, dict[str, int]] = field(default_factory=dict)


@dataclass
class Result:
    workload: str
    sides: dict[str, Side] = field(default_factory=dict)
    failure: str = ""


def compare(expected: bytes, actual: bytes, tolerance: float) -> tuple[bool, str]:
    """Whether the outputs agree, and in what way."""
    if expected == actual:
        return True, "identical"
    if not tolerance:
        return False, f"{sum(a != b for a, b in zip(expected, actual)):,} bytes differ"
    left, right = array("f", expected), array("f", actual)
    total = sum(abs(a) for a in left)
    error = sum(abs(a - b) for a, b in zip(left, right)) / (total or math.nan)
    changed = sum(a != b for a, b in zip(left, right)) / len(left)
    return error <= tolerance, f"{changed:.2%} of the floats differ, by {error:.1e} of the sum"


def spread(times: list[float]) -> float:
    """The interquartile range, as a share of the median."""
    low, middle, high = quantiles(times, method="inclusive")
    return (high - low) / middle


def rows_of(result: Result) -> list[list[str]]:
    stock, attune = result.sides["stock"], result.sides["attune"]

    def row(label: str, kernels: list[str]) -> list[str]:
        times = {name: [sum(repeat) for repeat in zip(*(side.milliseconds[k] for k in kernels))]
                 for name, side in result.sides.items()}
        base = median(times["stock"])
        ratios = {name: f"{median(own) / base:.3f}" for name, own in times.items()}
        return [label, f"{base:.3f}", ratios["attune"], ratios[CONTROL], ratios.get("nvcc", ""),
                f"{max(map(spread, times.values())):.1%}"]

    def change(kernel: str, resource: str) -> str:
        before, after = stock.resources[kernel][resource], attune.resources[kernel][resource]
        return str(before) if before == after else f"{before} > {after}"

    return [[*row(result.workload, list(stock.milliseconds)), "", ""]] + [
        [*row("  " + kernel.removeprefix("kernel_gpu_"), [kernel]),
         change(kernel, "registers"), change(kernel, "local_bytes")]
        for kernel in stock.milliseconds]


def format_report(results: list[Result]) -> str:
    rows = [["", "stock ms", "attune", CONTROL, "nvcc", "spread", "registers", "local bytes"]]
    notes = ["", "Other times are ratios to stock LLVM's: below 1 is faster.", ""]
    for result in results:
        if result.failure:
            notes.append(f"FAILED {result.workload}: {result.failure}")
        if not result.sides:
            continue
        rows += rows_of(result)
        outputs = [f"{name}: {side.output}" for name, side in result.sides.items() if side.output]
        notes.append(f"{result.workload} output, {'; '.join(outputs)}")
    widths = [max(map(len, column)) for column in zip(*rows)]
    lines = ["  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]).rstrip()
             for row in rows]
    return "\n".join(lines + notes)
