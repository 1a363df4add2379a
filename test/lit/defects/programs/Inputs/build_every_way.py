"""Builds a HIP or CUDA program in each way that users do, and judges the machine code.

usage: build_every_way.py PROGRAM PLUGIN FOLDER

Attune gets no option. The program's comments say what must hold:

  CHIPS: A B     instead of gfx942 or sm_90
  LINK: FILE     a second file, which needs -fgpu-rdc
  NEVER: REGEX   of the AMDGPU assembly or the PTX
  WANT: REGEX

AMDGPU code must never read an overwritten condition. If PTXAS names it, ptxas must accept the PTX.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from conditions import reads_overwritten_condition

HERE = Path(__file__).resolve().parent
program, plugin, folder = map(Path, sys.argv[1:])
AMDGPU_ELF = b"\x7fELF\x02\x01\x01\x40"
IN_LINK = ["-Xoffload-linker", f"--load-pass-plugin={plugin}"]

# The driver's flags, and the pipelines that follow on its bitcode.
WAYS = [
    ([], []),
    (["-save-temps"], []),
    (["-fgpu-rdc"], []),
    (["-fgpu-rdc", "-save-temps"], []),
    (["-fgpu-rdc", "-foffload-lto"], []),
    (["-fgpu-rdc", "-emit-llvm"], ["default<O2>"]),
    (["-emit-llvm"], ["default<O2>"]),
    (["-emit-llvm"], ["lto<O3>", "default<O2>"]),
]
HIP_WAYS = [
    (["--offload-new-driver"], []),
    (["-foffload-lto"], []),
    (["-fgpu-rdc", *IN_LINK], []),
    (["-fgpu-rdc", "-foffload-lto", *IN_LINK], []),
    (["--offload-new-driver", *IN_LINK], []),
    # Here clang optimizes nothing before the link.
    (["--offload-new-driver", "-save-temps", *IN_LINK], []),
]


def said(directive):
    return re.findall(rf"^// {directive}: (.*)", program.read_text(), re.M)


def run(*command):
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{' '.join(map(str, command))} exited with {done.returncode}\n{done.stderr}")
    return done.stdout


def clang(language, chip, *flags):
    # That folder has no toolkit, so an installed one is not used.
    toolkit = ["--cuda-feature=+ptx80", f"--cuda-path={folder}"] if language == "cuda" else []
    # The new driver links device code only on the way to a host object.
    side = ["-c"] if "--offload-new-driver" in flags else ["--offload-device-only"]
    # From clang 23 on, HIP has the new driver by default. A later flag overrides this one.
    driver = ["--no-offload-new-driver"] if language == "hip" else []
    run("clang++", "-x", language, f"--offload-arch={chip}", *side, *driver, "-nogpuinc",
        "-nogpulib", "--no-gpu-bundle-output", *toolkit, f"-I{HERE}", f"-I{HERE.parents[4]}/examples",
        "-w", "-O3", f"-fpass-plugin={plugin}", *flags)


def follow_up(modules, pipelines, chip):
    run("llvm-link", *modules, "-o", "whole.bc")
    for pipeline in pipelines:
        run("opt", f"-passes={pipeline}", "whole.bc", "-o", "whole.bc")
    return run("llc", "-O3", f"-mcpu={chip}", "whole.bc", "-o", "-")


def build_bitcode(language, chip, flags, pipelines, files):
    for file in files:
        clang(language, chip, *flags, "-c", file, "-o", f"{files.index(file)}.bc")
    return follow_up([f"{number}.bc" for number in range(len(files))], pipelines, chip)


def build_hip(chip, flags, files):
    clang("hip", chip, *flags, *files, "-o", "out")
    # The code object may lie inside a host object.
    image = (folder / "out").read_bytes()
    (folder / "out.elf").write_bytes(image[image.index(AMDGPU_ELF):])
    listing = run("llvm-objdump", "-d", "--no-show-raw-insn", "--no-leading-addr", "out.elf")
    return re.sub(r"\s*//.*", "", listing)


def build_cuda(chip, flags):
    clang("cuda", chip, *flags, "-S", program, "-o", "out")
    text = (folder / "out").read_text()
    return follow_up(["out"], ["lto<O3>"], chip) if "target triple" in text else text


def faults_of(code, chip):
    if not re.search(r"s_endpgm|\.entry", code):
        yield "there is no kernel"
    if reads_overwritten_condition(code):
        yield "a stack address overwrites a condition"
    yield from (f"it matches {pattern}" for pattern in said("NEVER") if re.search(pattern, code))
    yield from (f"it lacks {pattern}" for pattern in said("WANT") if not re.search(pattern, code))
    if chip.startswith("sm_") and "PTXAS" in os.environ:
        (folder / "out.ptx").write_text(code)
        run(os.environ["PTXAS"], f"-arch={chip}", "out.ptx", "-o", "out.cubin")


def main():
    is_hip = program.suffix == ".hip"
    files = [program, *(program.parent / name for name in said("LINK"))]
    chips = " ".join(said("CHIPS")).split() or ["gfx942" if is_hip else "sm_90"]
    faults = []
    for chip in chips:
        for flags, pipelines in WAYS + (HIP_WAYS if is_hip else []):
            if len(files) > 1 and "-fgpu-rdc" not in flags:
                continue
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir(parents=True)
            if pipelines:
                code = build_bitcode("hip" if is_hip else "cuda", chip, flags, pipelines, files)
            else:
                code = build_hip(chip, flags, files) if is_hip else build_cuda(chip, flags)
            way = " ".join([chip, *flags, *pipelines])
            faults += [f"{way}: {fault}" for fault in faults_of(code, chip)]
    sys.exit("\n".join(faults) or None)


main()
