"""Counts instructions and resources in llc's AMDGPU or PTX assembly."""

import re
from collections import Counter
from dataclasses import dataclass

from benchlib.llvm_tools import llvm, run

AMDGPU_KINDS = {
    "flat_": "generic",
    "global_": "global",
    "ds_": "shared",
    "scratch_": "private",
    "buffer_load": "private",
    "buffer_store": "private",
    "v_": "vector_alu",
    "s_": "scalar",
}
PTX_SPACES = {
    ".param": "param",
    ".global": "global",
    ".shared": "shared",
    ".local": "private",
    ".const": "constant",
}
OPCODE = re.compile(r"^\s+(?:@!?%p\d+\s+)?([a-z][\w.:]*)[\s;]", re.M)
AMDGPU_KERNEL = re.compile(
    r"^\t\.amdhsa_kernel (\S+)$.*?^; TotalNumSgprs: ([^\n]+)$.*?"
    r"^; TotalNumVgprs: ([^\n]+)$.*?^; ScratchSize: ([^\n]+)$.*?^; Occupancy: ([^\n]+)$",
    re.M | re.S,
)
AMDGPU_CODE_BYTES = re.compile(r"^; codeLenInByte = (\d+)$", re.M)
PTX_DEFINITION = re.compile(
    r"\.(entry|func)\s+(?:\([^)]*\)\s*)?([\w$]+)[^;{]*^\{$(.*?)^\}$", re.M | re.S
)


@dataclass
class Kernel:
    """What one kernel needs, together with the functions that it calls."""

    scratch: int  # Bytes for each lane.
    registers: int | None = None
    occupancy: int | None = None  # Waves for each SIMD unit.
    scalar_registers: int | None = None
    stack: int | None = None  # As ptxas gives it: `scratch` and the spills.


@dataclass
class Figures:
    counts: dict[str, int]
    kernels: dict[str, Kernel]
    code_bytes: int | None = None  # Of machine code, which PTX is not.
    sass: dict[str, int] | None = None  # The counts of NVIDIA's machine code.


def is_ptx(assembly: str) -> bool:
    return re.search(r"^\.target sm_", assembly, re.M) is not None


def amdgpu_kind(opcode: str) -> str | None:
    return next((kind for start, kind in AMDGPU_KINDS.items() if opcode.startswith(start)), None)


def ptx_kind(opcode: str) -> str | None:
    if not opcode.startswith(("ld.", "st.", "atom.", "red.")):
        return None
    return next((kind for space, kind in PTX_SPACES.items() if space in opcode), "generic")


def count_instructions(assembly: str) -> dict[str, int]:
    """Static counts by kind. Waits and padding do no work and are left out."""
    kind_of = ptx_kind if is_ptx(assembly) else amdgpu_kind
    counts = Counter(generic=0)
    for opcode, count in Counter(OPCODE.findall(assembly)).items():
        if opcode.startswith(("s_waitcnt", "s_nop")):
            continue
        counts["instructions"] += count
        if kind := kind_of(opcode):
            counts[kind] += count
    return dict(counts)


def evaluate(expressions: list[str], assembly: str) -> list[int]:
    """Has the assembler fold the symbols that llc prints when it cannot yet see a callee."""
    if not all(expression.isdigit() for expression in expressions):
        lines = re.findall(r"^\t\.set .*", assembly, re.M)
        lines += [f".quad {expression}" for expression in expressions]
        folded = run(llvm("llvm-mc"), "-triple=amdgcn-amd-amdhsa", "-mcpu=gfx90a",
                     stdin="\n".join(lines) + "\n")
        expressions = re.findall(r"\.quad\s+(.*)", folded.stdout)
    return [int(expression) for expression in expressions]


def amdgpu_kernels(assembly: str) -> dict[str, Kernel]:
    found = AMDGPU_KERNEL.findall(assembly)
    values = iter(evaluate([figure for _, *figures in found for figure in figures], assembly))
    return {
        name: Kernel(scalar_registers=next(values), registers=next(values),
                     scratch=next(values), occupancy=next(values))
        for name, *_ in found
    }


def ptx_kernels(assembly: str) -> dict[str, Kernel]:
    """A kernel's scratch is the sum of the local depots on its deepest chain of direct calls."""
    definitions = PTX_DEFINITION.findall(assembly)
    bodies = {name: body for _, name, body in definitions}
    depths: dict[str, int] = {}

    def depth(name: str) -> int:
        if name not in depths:
            depths[name] = 0  # Counts a recursive cycle once.
            body = bodies.get(name, "")
            depot = re.search(r"__local_depot\d+\[(\d+)\]", body)
            callees = re.findall(r"\bcall(?:\.uni)?\s+(?:\(\w+\),\s*)?([\w$]+)", body)
            depths[name] = (int(depot[1]) if depot else 0) + max(map(depth, callees), default=0)
        return depths[name]

    return {name: Kernel(depth(name)) for kind, name, _ in definitions if kind == "entry"}


def measure(assembly: str) -> Figures:
    counts = count_instructions(assembly)
    if is_ptx(assembly):
        return Figures(counts, ptx_kernels(assembly))
    code_bytes = sum(map(int, AMDGPU_CODE_BYTES.findall(assembly)))
    return Figures(counts, amdgpu_kernels(assembly), code_bytes)
