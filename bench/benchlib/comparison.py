"""Judges Attune's figures against stock LLVM's, and lays both out as a table."""

from collections.abc import Callable
from dataclasses import dataclass, field

from benchlib.assembly import Figures
from benchlib.text_table import align

GROWTH_ALLOWED = 0.02
SCRATCH_BYTES_ALLOWED = 16
COUNTS = ("generic", "global", "shared", "private", "vector_alu", "instructions")
SASS_COUNTS = ("generic", "local", "instructions")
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
    nvcc: Figures | None = None


def worst(figures: Figures, resource: str) -> int | None:
    """The figure of the kernel that is worst off, if the target reports it."""
    values = [getattr(kernel, resource) for kernel in figures.kernels.values()]
    known = [value for value in values if value is not None]
    return RESOURCES.get(resource, max)(known) if known else None


def gains_stack(before: int, after: int) -> bool:
    return after - before > max(before * GROWTH_ALLOWED, SCRATCH_BYTES_ALLOWED)


def find_regressions(stock: Figures, attune: Figures) -> list[str]:
    found = []
    # PTX also holds the external functions that no kernel calls.
    before, after = ((side.sass or side.counts)["instructions"] for side in (stock, attune))
    if after > before * (1 + GROWTH_ALLOWED):
        found.append(f"grows by {after / before - 1:.1%}")

    before, after = worst(stock, "scratch") or 0, worst(attune, "scratch") or 0
    if gains_stack(before, after):
        found.append(f"gains {after - before} bytes of scratch")

    for name, kernel in stock.kernels.items():
        stack = attune.kernels.get(name, kernel).stack or 0
        if kernel.stack is not None and gains_stack(kernel.stack, stack):
            found.append(f"gains {stack - kernel.stack} bytes of stack in {name}")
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
    groups = [("sum, AMDGPU", ".amdgcn.", ""), ("sum, NVPTX", ".nvptx.", ""), ("sum", "", "")]
    chips = sorted({module.partition("@")[2] for module in measured} - {""})
    for label, target, chip in groups + [(f"sum, {chip}", "", chip) for chip in chips]:
        group = [sides for module, sides in measured.items()
                 if target in module and module.partition("@")[2] == chip]
        if group:
            rows.append(row(label, [total(list(side)) for side in zip(*group)]))
    return align(rows)


def format_sass_table(comparisons: list[Comparison]) -> str:
    """One row for each compiler of each module whose SASS was counted."""
    rows = [["SASS", *SASS_COUNTS, "registers", "stack"]]
    for c in comparisons:
        for name, side in (("stock", c.stock), ("Attune", c.attune), ("nvcc", c.nvcc)):
            if side and side.sass:
                figures = [side.sass[kind] for kind in SASS_COUNTS]
                rows.append([f"{c.module}, {name}", *(cell([figure]) for figure in figures),
                             cell([worst(side, "registers")]), cell([worst(side, "stack")])])
    return align(rows) if len(rows) > 1 else ""
