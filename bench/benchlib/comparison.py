"""Judges Attune's figures against stock LLVM's, and lays both out as a table."""

from collections.abc import Callable
from dataclasses import dataclass, field

from benchlib.assembly import Figures
from benchlib.text_table import align

GROWTH_ALLOWED = 0.02
SCRATCH_BYTES_ALLOWED = 16
COUNTS = ("generic", "global", "shared", "private", "vector_alu", "instructions")
RESOURCES: dict[str, Callable[[list[int]], int]] = {
    "scratch": max,
    "registers": max,
    "scalar_registers": max,
    "occupancy": min,
}


@dataclass
class Comparison:
    module: str
    stock: Figures | None = None
    attune: Figures | None = None
    failure: str | None = None
    regressions: list[str] = field(default_factory=list)


def worst(figures: Figures, resource: str) -> int | None:
    """The figure of the kernel that is worst off, if the target reports it."""
    values = [getattr(kernel, resource) for kernel in figures.kernels.values()]
    known = [value for value in values if value is not None]
    return RESOURCES[resource](known) if known else None


def find_regressions(stock: Figures, attune: Figures) -> list[str]:
    found = []
    before, after = stock.counts["instructions"], attune.counts["instructions"]
    if after > before * (1 + GROWTH_ALLOWED):
        found.append(f"grows by {after / before - 1:.1%}")

    before, after = worst(stock, "scratch") or 0, worst(attune, "scratch") or 0
    if after - before > max(before * GROWTH_ALLOWED, SCRATCH_BYTES_ALLOWED):
        found.append(f"gains {after - before} bytes of scratch")

    for name, kernel in stock.kernels.items():
        waves = attune.kernels.get(name, kernel).occupancy
        if kernel.occupancy and waves and waves < kernel.occupancy:
            found.append(f"loses occupancy in {name}: {kernel.occupancy} > {waves}")
    return found


def cell(values: list[int | None]) -> str:
    """Shows "stock > Attune", or one number where they agree."""
    return " > ".join(f"{value:,}" for value in dict.fromkeys(values) if value is not None) or "-"


def row(label: str, sides: list[Figures]) -> list[str]:
    counts = [cell([side.counts.get(kind, 0) for side in sides]) for kind in COUNTS]
    resources = [cell([worst(side, resource) for side in sides]) for resource in RESOURCES]
    return [label, *counts, cell([side.code_bytes for side in sides]), *resources]


def total(modules: list[Figures]) -> Figures:
    counts = {kind: sum(m.counts.get(kind, 0) for m in modules) for kind in COUNTS}
    sizes = [m.code_bytes for m in modules if m.code_bytes is not None]
    return Figures(counts, {}, sum(sizes) if len(sizes) == len(modules) else None)


def format_table(comparisons: list[Comparison]) -> str:
    """One row for each module that compiled, then their sums."""
    measured = {
        c.module: [side for side in (c.stock, c.attune) if side]
        for c in comparisons
        if not c.failure
    }
    rows = [["module", *COUNTS, "code_bytes", *RESOURCES]]
    rows += [row(module, sides) for module, sides in measured.items()]
    for label, target in (("sum, AMDGPU", ".amdgcn."), ("sum, NVPTX", ".nvptx."), ("sum", "")):
        group = [sides for module, sides in measured.items() if target in module]
        if group:
            rows.append(row(label, [total(list(side)) for side in zip(*group)]))
    return align(rows)
