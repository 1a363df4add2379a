"""Configures lit. Run it on the build's copy of a path: lit build/test/lit/tool

attune-opt and the programs of the build's LLVM are first on PATH. Load the plugin
through %opt or %clang, which also work in a sanitized build.

%{llvm} is that LLVM's release, and llvm-21, llvm-22 or llvm-23 is a feature. So is
the name of each defect that the table gives to it.
"""

import os
import re
import shlex
from pathlib import Path

import lit.formats

if not hasattr(config, "attune_build_dir"):
    lit_config.fatal("name the tests by their path under the build folder, as in build/test/lit")

source = Path(config.attune_source_dir)
build = Path(config.attune_build_dir)

config.name = "Attune"
config.test_format = lit.formats.ShTest()
config.test_source_root = str(source / "test/lit")
config.test_exec_root = str(build / "test/lit")
config.suffixes = [".ll", ".test", ".c", ".cpp", ".hip", ".cu", ".cl"]
config.excludes = ["Inputs"]

config.available_features.add(f"llvm-{config.llvm_release}")
defects = (source / "src/target/Defects.def").read_text()
for name, since, fixed_in in re.findall(r"^DEFECT\((\w+), [^,]*, (\d+), (\w+),", defects, re.M):
    is_fixed = fixed_in != "NotFixed" and int(fixed_in) <= config.llvm_release
    if int(since) <= config.llvm_release and not is_fixed:
        config.available_features.add(name)

config.environment["LLVM_BIN"] = config.llvm_bin_dir
config.environment["PATH"] = os.pathsep.join(
    [str(build / "bin"), config.llvm_bin_dir, config.environment["PATH"]]
)

preload = ""
if config.asan_runtime:
    config.available_features.add("sanitizers")
    config.environment["ASAN_OPTIONS"] = config.asan_options
    # opt and clang leak on purpose, to exit sooner.
    preload = (
        f"env LD_PRELOAD={shlex.quote(config.asan_runtime)} "
        f"ASAN_OPTIONS={config.asan_options}:detect_leaks=0 "
    )

plugin = shlex.quote(str(build / "lib/AttunePlugin.so"))
config.substitutions += [
    ("%opt", f"{preload}opt -load-pass-plugin={plugin}"),
    ("%clang", f"{preload}clang -fpass-plugin={plugin}"),
    ("%plugin", plugin),
    ("%python", shlex.quote(config.python)),
    ("%{root}", shlex.quote(str(source))),
    ("%{version}", config.attune_version),
    ("%{llvm}", str(config.llvm_release)),
    ("%{amdgpu}", "-mtriple=amdgcn-amd-amdhsa -mcpu=gfx90a"),
    ("%{spirv}", "-mtriple=spirv64-unknown-unknown"),
    ("%{nvptx}", "-mtriple=nvptx64-nvidia-cuda -mcpu=sm_90"),
]
