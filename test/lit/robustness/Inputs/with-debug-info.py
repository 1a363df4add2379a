"""Optimizes generated programs with and without debug information, and compares.

usage: with-debug-info.py COUNT
"""

import subprocess
import sys


def pipe(text, *commands):
    for command in commands:
        result = subprocess.run(command.split(), input=text, capture_output=True, text=True)
        if result.returncode != 0 or result.stderr:
            sys.exit(f"seed {seed}: {command}: {result.stderr}")
        text = result.stdout
    return text


def instructions(text):
    return [line for line in text.splitlines() if line.startswith("  ") and "!" not in line]


ATTUNE, STRIP = "attune-opt -S", "opt -S -strip-debug"
for seed in range(1, int(sys.argv[1]) + 1):
    annotated = pipe("", f"attune-fuzz print --seed={seed}", "opt -S -passes=debugify")
    with_info = pipe(annotated, ATTUNE, STRIP)
    if instructions(with_info) != instructions(pipe(annotated, STRIP, ATTUNE, STRIP)):
        sys.exit(f"seed {seed}: debug information changes the code")
print(f"{seed} programs: the same code with debug information")
