"""Assembles PTX for sm_90, and counts what the GPU would really run."""

import re
import shutil
import tempfile
from collections import Counter
from pathlib import Path

from benchlib.assembly import Figures, Kernel
from benchlib.llvm_tools import llvm, run

KINDS = {
    "LD": "generic", "ST": "generic", "ATOM": "generic",
    "LDL": "local", "STL": "local",
}
OPCODE = re.compile(r"^\s+/\*[0-9a-f]+\*/\s+(?:@!?U?P\w+\s+)?([A-Z]\w*)", re.M)
KERNEL = re.compile(
    r"entry function '(\S+)'.*?(\d+) bytes stack frame.*?Used (\d+) registers(.*?)$", re.S | re.M)

# One of a multiprocessor's four partitions.
REGISTERS_OF_A_LANE = 512
REGISTER_GRANULE = 8
MOST_WARPS = 16


def describe(ptx: Path) -> str:
    """What ptxas says of the code, its sections, and its opcodes if there is a disassembler."""
    flags = ["--verbose", "--gpu-name=sm_90"]
    # The driver supplies these; any other needs a link.
    if re.search(r"^\.extern \.func(?!.*\b(vprintf|malloc|free|__assertfail)\b)",
                 ptx.read_text(), re.M):
        flags.append("--compile-only")
    with tempfile.TemporaryDirectory() as scratch:
        cubin = Path(scratch, "code.cubin")
        text = run("ptxas", *flags, ptx, "--output-file", cubin).stderr
        text += run(llvm("llvm-size"), "--format=sysv", cubin).stdout
        if shutil.which("nvdisasm"):
            listing = run("nvdisasm", "--print-code", "--no-dataflow", cubin).stdout
            text += "".join(f"opcode {opcode} {count}\n"
                            for opcode, count in Counter(OPCODE.findall(listing)).items()
                            if opcode != "NOP")
    return text


def tool_versions() -> list[str]:
    return [run(tool, "--version").stdout for tool in ("ptxas", "nvdisasm") if shutil.which(tool)]


def warps_for(registers: int) -> int:
    granules = -(-registers // REGISTER_GRANULE)
    return min(MOST_WARPS, REGISTERS_OF_A_LANE // (max(granules, 1) * REGISTER_GRANULE))


def add_to(figures: Figures, description: str) -> None:
    """Adds what only the assembler knows, from the text that `describe` gave."""
    for name, frame, registers, rest in KERNEL.findall(description):
        kernel = figures.kernels.setdefault(name, Kernel(0))
        kernel.registers = int(registers)
        kernel.occupancy = warps_for(int(registers))
        cumulative = re.search(r"(\d+) bytes cumulative stack", rest)
        kernel.stack = int(cumulative[1] if cumulative else frame)
    figures.code_bytes = sum(map(int, re.findall(r"^\.text\S* +(\d+)", description, re.M)))
    if opcodes := re.findall(r"^opcode (\w+) (\d+)$", description, re.M):
        figures.sass = dict.fromkeys(("generic", "local", "instructions"), 0)
        for opcode, count in opcodes:
            figures.sass["instructions"] += int(count)
            if opcode in KINDS:
                figures.sass[KINDS[opcode]] += int(count)
